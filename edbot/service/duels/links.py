"""A duel's link, which is all that anyone needs to play it or to see its table."""

import re

from sqlalchemy import Select, select

from edbot.errors import Refusal
from edbot.service import notices
from edbot.service.play import seals
from edbot.service.play.contests import attempts, closing, finishes
from edbot.store.models.duels import Duel
from edbot.store.models.games import Game, Kind, Seat, Status
from edbot.store.models.notices import News
from edbot.writer.transaction import Tx


def code(game: Game) -> str:
    return f"{game.id}-{seals.link_seal(game)}"


def follow(tx: Tx, offered: str) -> Game:
    """The duel with that code, open or closed."""
    found = re.fullmatch(r"([0-9]{1,15})-(\w+)", offered)
    game = tx.session.get(Game, int(found[1])) if found else None
    if not (game and game.kind is Kind.DUEL and seals.matches(offered, code(game))):
        raise Refusal(
            "That link leads to no duel. It may have been cut short, so ask for it again."
        )
    return game


def latest(tx: Tx, player_id: int) -> Game | None:
    """Their newest duel that can be passed on: they have played it, and it is open."""
    played = select(Seat).where(Seat.game_id == Game.id, Seat.player_id == player_id)
    ready = open_duels(tx, player_id).where(played.where(Seat.ended_at.is_not(None)).exists())
    return tx.session.scalar(ready.limit(1))


def open_duels(tx: Tx, owner_id: int) -> Select[Game]:
    """The newest first."""
    return (
        select(Game)
        .join(Duel)
        .where(Duel.owner_id == owner_id, Duel.opened_at > tx.now - finishes.LINK_LIFE)
        .where(Game.status == Status.RUNNING, Game.swept_to.is_(None), Game.closes_at > tx.now)
        .order_by(Duel.opened_at.desc(), Duel.game_id.desc())
    )


def close(tx: Tx, game: Game) -> None:
    _withdraw_news(tx, game)
    closing.seal(tx, attempts.shared_run(tx, game))


def close_all(tx: Tx, owner_id: int) -> None:
    """They take no more play from now on. The timers do the rest, a few at a time."""
    for game in tx.session.scalars(open_duels(tx, owner_id)).all():
        _withdraw_news(tx, game)
        game.closes_at = attempts.shared_run(tx, game).deadline = tx.now


def _withdraw_news(tx: Tx, game: Game) -> None:
    notices.withdraw(tx, News.DUEL_LINK, News.DUEL_INVITATION, News.DUEL_DIGEST, subject_id=game.id)
