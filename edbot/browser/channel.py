"""What the browser makes of a changed run, and who has a table open."""

from sqlalchemy import bindparam, func, select

from edbot.rules import pace
from edbot.rules.state import Stage
from edbot.service.play import runs
from edbot.store.models.browser import Presence
from edbot.store.models.games import Phase, Run
from edbot.writer.transaction import Change, Channel, Tx

PRESENCE_LASTS = 20.0
"""Seconds, unless it is renewed. So it ends by itself if its process dies."""

_IS_HERE = (Presence.venue_id == bindparam("venue")) & (Presence.until > bindparam("now"))
_HERE = select(Presence.player_id).where(_IS_HERE).order_by(Presence.player_id)
_SLOWEST = select(func.max(Presence.allowance)).where(_IS_HERE)


class BrowserChannel(Channel):
    def run_changed(self, tx: Tx, run: Run, change: Change) -> None:
        """A round is sent ahead, so the moment of its showing is set as it is dealt."""
        play = run.play
        if not (run.game.on_devices and play and run.phase is Phase.PLAYING):
            return
        showing = (play.round.number, play.stage)
        if play.stage is Stage.DEALING and play.offered_at is None:
            runs.shown(tx, run, showing, tx.now)
        elif play.stage is Stage.CLAIMING and play.round.shown_at is None:
            lag = tx.session.scalar(_SLOWEST, {"venue": run.venue_id, "now": tx.now})
            turns_at = tx.now + pace.pace_of(on_devices=True, relaxed=False).pause
            runs.shown(tx, run, showing, turns_at, lag=lag or pace.allowance(0.0))


def here(tx: Tx, venue_id: int) -> list[int]:
    tx.session.flush()
    return list(tx.session.scalars(_HERE, {"venue": venue_id, "now": tx.now}))


def note_presence(tx: Tx, venue_id: int, player_id: int, allowance: float | None) -> None:
    """With no allowance, they have gone."""
    until = 0.0 if allowance is None else tx.now + PRESENCE_LASTS
    row = {"venue_id": venue_id, "player_id": player_id, "allowance": allowance or 0.0}
    tx.session.put(Presence, (venue_id, player_id), row | {"until": until})
