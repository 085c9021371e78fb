"""`edbot rebuild`: every total, from the stored games. It is safe while the bot runs."""

from collections.abc import Iterator, Sequence

from sqlalchemy import func, select, union

from edbot.service.standings import outcomes, rivalries
from edbot.service.standings.recounts import Recount, read_step
from edbot.store.database import Database
from edbot.store.models.games import Game, Seat
from edbot.store.models.people import Chat
from edbot.store.models.standings import NO_GROUP, Career

_PLAYERS_AT_ONCE = 200


def rebuild(database: Database) -> int:
    """Mend whatever differs, a group at a time. Returns how many games were counted."""
    for recount in _recounts(database):
        _carry_out(database, recount)
        if recount.players:
            _mend_rivalries(database, recount.players)
    with database.reading() as session:
        return session.scalar(select(func.count()).where(outcomes.COUNTS)) or 0


def _recounts(database: Database) -> Iterator[Recount]:
    played_alone = select(Seat.player_id).join(Game).where(Game.chat_id.is_(None))
    said_to_have = select(Career.player_id).where(Career.chat_id == NO_GROUP)
    with database.reading() as session:
        groups = session.scalars(select(Chat.id).where(Chat.is_group)).all()
        players = sorted(session.scalars(union(played_alone, said_to_have)))
    yield from map(Recount, groups)
    for start in range(0, len(players), _PLAYERS_AT_ONCE):
        yield Recount(NO_GROUP, players[start : start + _PLAYERS_AT_ONCE])


def _mend_rivalries(database: Database, players: Sequence[int]) -> None:
    with database.reading() as session:
        if rivalries.are_right(session, players):
            return
    with database.writing() as session:
        rivalries.recount(session, players)


def _carry_out(database: Database, recount: Recount) -> None:
    while True:
        while read_step(database, recount):
            pass
        if not recount.changes_anything:
            return
        with database.writing() as session:
            if recount.finish(session):
                return
