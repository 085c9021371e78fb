"""What a finished attempt at a duel sets off: a link to pass on, an invitation or a result."""

from edbot.rules.state import Ruling
from edbot.service.calls import consent, quiet_hours
from edbot.service.duels import digests, rematches, rivalry
from edbot.service.people import directory
from edbot.service.play import games
from edbot.store.models.calls import Call
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.store.models.people import Chat
from edbot.store.models.telegram import Action, Priority
from edbot.telegram import quiet
from edbot.telegram.context import Context
from edbot.telegram.delivery import outbox
from edbot.telegram.views.duels import comparison, passing_on, results, table
from edbot.writer.transaction import Tx

INVITATION, DIGEST = "invitation", "digest"


def follow_claim(context: Context, run: Run, ruling: Ruling) -> None:
    """Only the claim that ends an attempt is both logged and leaves it over, so this acts once."""
    if not (run.game.kind is Kind.DUEL and run.phase is Phase.OVER and ruling.logged):
        return
    tx, game, player_id = context.tx, run.game, context.player.id
    other_id = rematches.opponent(tx, game, player_id)
    if other_id is not None and rivalry.has_finished(tx.session, game, other_id):
        _tell_result(tx, game, player_id, other_id)
        return
    if other_id is not None and _is_coming(tx, game, player_id, other_id):
        return
    if player_id == game.host_id:
        rematches.give_up(tx, game)
        context.send(passing_on.message(tx, context.t, context.me, game, context.chat))


def take_back(tx: Tx, chat: Chat, game: Game, what: str) -> None:
    outbox.withdraw(tx, chat, 0, _subject(game, what))


def _is_coming(tx: Tx, game: Game, player_id: int, other_id: int) -> bool:
    """Invite the other to the rematch, unless they are at it already."""
    return games.find_seat(tx, game, other_id) is not None or quiet.call(
        tx,
        other_id,
        Call.DUEL,
        lambda t: results.invitation(tx, t, game, player_id),
        asked=False,
        subject=_subject(game, INVITATION),
    )


def _tell_result(tx: Tx, game: Game, player_id: int, other_id: int) -> None:
    chat = consent.private_chat(tx, other_id)
    if chat is None:
        return
    t, due = directory.language_of(chat), digests.due_for(tx, game, player_id)
    if due is None:
        quiet.post(tx, chat, comparison.between(tx, t, game, other_id, player_id), asked=True)
        return
    take_back(tx, chat, game, DIGEST)
    outbox.post(
        tx,
        chat,
        Action.SEND,
        table.digest(tx, t, game).stored(),
        priority=Priority.SPARE,
        silent=quiet_hours.manner(due, chat, None, asked=True).silent,
        not_before=due,
        subject=_subject(game, DIGEST),
    )


def _subject(game: Game, what: str) -> str:
    return f"duel:{game.id}:{what}"
