"""What the browser makes of a changed run or player, and noting who has a table open."""

from sqlalchemy import bindparam, func, select, update

from edbot.rules import pace
from edbot.rules.state import Stage
from edbot.service import rooms
from edbot.service.play import runs, tables
from edbot.store.models.browser import Presence
from edbot.store.models.games import Phase, Run, Venue
from edbot.store.models.people import Chat, Member, Player
from edbot.writer.transaction import VENUE, Change, Channel, Tx

PRESENCE_LASTS = 20.0
"""Seconds, unless it is renewed. So it ends by itself if its process dies."""

_SLOWEST = select(func.max(Presence.allowance)).where(tables.IS_HERE)
_END_PRESENCE = (
    update(Presence)
    .filter_by(venue_id=bindparam("venue"), player_id=bindparam("player"))
    .filter_by(holder=bindparam("process"))
    .values(until=0.0)
)


class BrowserChannel(Channel):
    has_devices = True

    def run_changed(self, tx: Tx, run: Run, change: Change) -> None:
        """Of a chat's game, pages need only hear that it has taken their table's place."""
        is_new = run.version == 1 and run.phase is Phase.WAITING and run.game.kind.traits.has_lobby
        if run.venue_id and (run.game.on_devices or is_new):
            tx.changed.add((run.venue_id, run.player_id or 0))
            send_ahead(tx, run)

    def access_changed(self, tx: Tx, whom: Player | Chat) -> None:
        concerned = Venue.chat_id == whom.id
        if isinstance(whom, Player):
            groups = select(Member.chat_id).filter_by(player_id=whom.id)
            concerned = Venue.chat_id.in_(groups) | (Presence.player_id == whom.id)
        tx.session.flush()
        watched = select(Venue.id).join(Presence).where(concerned, Presence.until > tx.now)
        tx.changed.update((venue_id, rooms.EVERYONE) for venue_id in tx.session.scalars(watched))

    def forget(self, tx: Tx, player: Player) -> None:
        self.access_changed(tx, player)


def send_ahead(tx: Tx, run: Run, *, is_watched: bool = False) -> None:
    """The moment of a round's showing is set as it is dealt. In the app it waits for a player."""
    play = run.play
    if not (play and run.phase is Phase.PLAYING):
        return
    showing = (play.round.number, play.stage)
    if play.stage is Stage.DEALING and play.offered_at is None:
        runs.shown(tx, run, showing, tx.now)
    elif play.stage is Stage.CLAIMING and play.round.shown_at is None:
        lag = tx.session.connection().scalar(_SLOWEST, {"venue": run.venue_id, "now": tx.now})
        if lag or is_watched or not run.game.options.app:
            tx.changed.add((run.venue_id or 0, run.player_id or 0))
            turns_at = tx.now + pace.pace_of(on_devices=True, relaxed=False).pause
            runs.shown(tx, run, showing, turns_at, lag=lag or pace.allowance(0.0))


def note_presence(tx: Tx, holder: int, venue_id: int, player_id: int, allowance: float) -> None:
    row = {"venue_id": venue_id, "player_id": player_id, "allowance": allowance, "holder": holder}
    if tx.find(VENUE, venue_id):  # or it was a room, and has just been erased
        tx.session.put(Presence, (venue_id, player_id), row | {"until": tx.now + PRESENCE_LASTS})


def note_absence(tx: Tx, holder: int, venue_id: int, player_id: int) -> None:
    """Unless they have come back at another process already."""
    theirs = {"venue": venue_id, "player": player_id, "process": holder}
    tx.session.connection_for(Presence).execute(_END_PRESENCE, theirs)
    note_movement(tx, venue_id)


def note_movement(tx: Tx, venue_id: int) -> None:
    """Someone has come or gone, which a lobby shows."""
    tx.changed.add((venue_id, 0))
    run = runs.current_game(tx, tx.find(VENUE, venue_id))
    if run and run.game.options.app and not run.is_under_way:
        runs.changed(tx, run)
