"""Taking and undoing a measure against a player, with all that follows from it in the group."""

from sqlalchemy import select

from edbot.service import access, directory, measures, tournaments
from edbot.service.nights import schedule
from edbot.service.play import control, runs
from edbot.store.models.games import Game, Phase, Run, Seat, Venue
from edbot.store.models.nights import NightAnswer
from edbot.store.models.owners import Ban
from edbot.store.models.people import Chat, Measure, Player
from edbot.writer.transaction import PLAYER, Change, Tx


def taken(tx: Tx, chat: Chat, player_id: int) -> set[Measure]:
    return measures.of(tx, tx.get(PLAYER, player_id)).get(chat.id, set())


def set_measure(tx: Tx, chat: Chat, player_id: int, measure: Measure, holds: bool) -> bool:
    """Returns whether that changed anything."""
    before = taken(tx, chat, player_id)
    if holds == (measure in before):
        return False
    measures.store(tx, chat, tx.get(PLAYER, player_id), before ^ {measure})
    if measure is not Measure.BLOCKED:
        tournaments.show_latest_again(tx, chat, player_id)
        _show_again(tx, chat, player_id)
    elif holds:
        _turn_out(tx, chat, player_id)
    return True


def ban(tx: Tx, player: Player) -> Ban:
    """No game or night goes on keeping a seat for them."""
    met = select(directory.MET.c.chat_id).where(directory.MET.c.player_id == player.id)
    for chat in tx.session.scalars(select(Chat).where(Chat.id.in_(met))).all():
        _turn_out(tx, chat, player.id)
    return access.ban(tx, player)


def _show_again(tx: Tx, chat: Chat, player_id: int) -> None:
    """What is open, and their latest result. Redrawing all could flood the chat."""
    for run in _games_of(tx, chat, player_id):
        if run.is_shown or run.game.follows_a_game:
            runs.changed(tx, run, Change.REVISED)
    if (night := schedule.of(tx, chat)) and tx.session.get(NightAnswer, (chat.id, player_id)):
        schedule.changed(tx, night)


def _turn_out(tx: Tx, chat: Chat, player_id: int) -> None:
    """What they have taken so far stands."""
    for run in _games_of(tx, chat, player_id):
        is_live = run.phase is not Phase.OVER and not run.game.kind.is_contest
        if is_live and control.is_in(tx, run, player_id):
            control.leave(tx, run, player_id)
    night, answer = schedule.of(tx, chat), tx.session.get(NightAnswer, (chat.id, player_id))
    if night and night.starts_at and answer and answer.is_in is not False:
        schedule.answer(tx, chat, night.starts_at, player_id, is_in=False)


def _games_of(tx: Tx, chat: Chat, player_id: int) -> list[Run]:
    """The group's open games that they have a seat in, and the last of those that have ended."""
    theirs = (
        select(Run)
        .join(Venue)
        .join(Game, Game.id == Run.game_id)
        .join(Seat, Seat.game_id == Game.id)
        .where(Venue.chat_id == chat.id, Seat.player_id == player_id, ~Run.is_podium)
    )
    last = theirs.where(Game.ended_at.is_not(None)).order_by(Game.ended_at.desc()).limit(1)
    return [*tx.session.scalars(theirs.where(runs.IS_OPEN)), *tx.session.scalars(last)]
