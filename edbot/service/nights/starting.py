"""What a night does by itself. It moves on in the commit that starts it, so it starts once."""

from sqlalchemy import select

from edbot.service.calls import quiet_hours
from edbot.service.nights import answers, cards, plans
from edbot.service.nights.cards import Shown
from edbot.service.play import control, runs
from edbot.service.series import tournaments
from edbot.store.models.games import Phase, Venue
from edbot.store.models.nights import Night
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Priority
from edbot.telegram import addresses
from edbot.telegram.delivery import outbox
from edbot.writer.transaction import Tx

_TOO_LATE = 15 * 60
_IDLE = 2 * 60
_PATIENCE = 10 * 60
_LOOK_AGAIN = 5
_MOST_EMPTY = 2

DUE = select(Night.chat_id, Night.due_at)


def step(tx: Tx, chat: Chat, night: Night) -> list[int]:
    """Do the next thing that is due, if any still is. Returns whom to call now."""
    if night.starts_at is None:
        night.due_at = None
        return []
    late = tx.now - night.starts_at
    if late >= _TOO_LATE:
        _give_up(tx, chat, night, Shown.BLOCKED if night.waiting_since else Shown.MISSED)
    elif answers.is_near(tx, night) and (uncalled := answers.take_uncalled(tx, night)):
        return uncalled
    elif late >= 0:
        _try_to_start(tx, chat, night)
    else:
        if night.announces_at and night.announces_at <= tx.now:
            _announce(tx, chat, night, night.starts_at)
        plans.schedule(tx, night)
    return []


def _announce(tx: Tx, chat: Chat, night: Night, starts_at: int) -> None:
    """In quiet hours it waits for the morning, unless that would leave no time to answer."""
    silent, morning = quiet_hours.manner(tx.now, chat, None, asked=False)
    if morning and morning < starts_at - answers.CALL_AHEAD:
        night.announces_at = morning
    else:
        night.announces_at = None
        cards.post(tx, night, night.topic, Priority.UNASKED, silent=silent or bool(morning))


def _try_to_start(tx: Tx, chat: Chat, night: Night) -> None:
    players = answers.players(tx, night)
    if not players:
        _give_up(tx, chat, night, Shown.EMPTY)
        return
    night.empty_nights = 0
    if _clear_the_table(tx, venue := addresses.venue_for(tx, chat, night.topic)):
        tournaments.start(tx, venue, plans.terms_of(night), players)
        cards.redraw(tx, night, Shown.BEGUN)
        night.message_id = None
        plans.go_on(tx, chat, night)
    elif night.waiting_since is None:
        night.waiting_since, night.due_at = tx.now, tx.now + _LOOK_AGAIN
        cards.redraw(tx, night)
    elif tx.now < night.waiting_since + _PATIENCE:
        night.due_at = min(tx.now + _LOOK_AGAIN, night.waiting_since + _PATIENCE)
    else:
        _give_up(tx, chat, night, Shown.BLOCKED)


def _clear_the_table(tx: Tx, venue: Venue) -> bool:
    """False if a game is in play there. A tournament's break counts as play."""
    run = runs.current_game(tx, venue)
    if run is None:
        return True
    is_lobby = run.phase is Phase.WAITING and not run.game.follows_a_game
    if not is_lobby and tx.now - (run.active_at or tx.now) < _IDLE:
        return False
    control.halt(tx, run)
    return True


def _give_up(tx: Tx, chat: Chat, night: Night, why: Shown) -> None:
    """The card moves on to the next time, and a message says what became of this one."""
    if why is Shown.EMPTY:
        night.empty_nights += 1
    cards.redraw(tx, night)
    silent = quiet_hours.manner(tx.now, chat, None, asked=True).silent or why is Shown.EMPTY
    notice = {cards.SHOWS: why}
    outbox.post(
        tx, chat, Action.SEND, notice, topic=night.topic, priority=Priority.UNASKED, silent=silent
    )
    if night.repeats and night.empty_nights >= _MOST_EMPTY:
        plans.move_to(tx, night, None)
    else:
        plans.go_on(tx, chat, night)
