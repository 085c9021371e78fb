"""Joining a phone to a Telegram player, with a one-time code."""

from sqlalchemy import delete, select

from edbot.service.phones import callers
from edbot.service.play import endings, games
from edbot.service.play.contests import attempts, contests, entries
from edbot.store.models.games import Game, Run, Status
from edbot.store.models.people import Player
from edbot.store.models.sms import Alias, LinkCode, Phone, SmsEntry
from edbot.writer.lookups import PLAYER
from edbot.writer.transaction import Tx

CODE_MINUTES = 10


def new_code(tx: Tx, player_id: int) -> str:
    """It replaces the player's earlier one."""
    code = contests.new_code()
    tx.session.merge(
        LinkCode(player_id=player_id, code=code, expires_at=tx.now + CODE_MINUTES * 60)
    )
    return code


def redeem(tx: Tx, code: str) -> Player | None:
    """Use up the code, and return whose it was."""
    issued = tx.session.scalar(select(LinkCode).filter_by(code=code))
    if issued is None or issued.expires_at <= tx.now:
        return None
    tx.session.delete(issued)
    return tx.get(PLAYER, issued.player_id)


def attach(tx: Tx, number: str, player: Player) -> None:
    """A player has one phone and a phone one player, so this ends any other link of either."""
    phone, game_id = callers.find(tx, number), None
    if phone and phone.player_id == player.id:
        return
    unlink(tx, player.id)
    if phone:
        if tx.get(PLAYER, phone.player_id).chat_id is None:
            game_id = _inherit(tx, phone, player.id)
        callers.detach(tx, phone)
    tx.session.add(Phone(player_id=player.id, number=number, game_id=game_id))


def unlink(tx: Tx, player_id: int) -> bool:
    """Returns whether they had a phone."""
    phone = tx.session.get(Phone, player_id)
    if phone:
        callers.detach(tx, phone)
    return phone is not None


def prune(tx: Tx) -> None:
    tx.session.execute(delete(LinkCode).where(LinkCode.expires_at < tx.now))


def _inherit(tx: Tx, phone: Phone, heir_id: int) -> int | None:
    """Move the phone's attempts at open games. Returns its current game, if that has moved.

    Where both have begun, the phone's attempt ends as it stands, and keeps its place in the result.
    """
    tx.session.add(Alias(player_id=heir_id, former_id=phone.player_id))
    current = None
    theirs = select(Run).join(Game).where(Run.player_id == phone.player_id)
    for run in tx.session.scalars(theirs.where(Game.status == Status.RUNNING)).all():
        if entry := tx.session.get(SmsEntry, (phone.player_id, run.game_id)):
            seen = entry.round_texted
            tx.session.add(SmsEntry(player_id=heir_id, game_id=run.game_id, round_texted=seen))
        if not run.game.takes_play:  # its places are being worked out
            continue
        if games.find_seat(tx, run.game, heir_id) or entries.has_had_attempt(tx, run.game, heir_id):
            endings.close_run(tx, run)
            continue
        if run.game_id == phone.game_id:
            current = run.game_id
        attempts.hand_over(tx, run, heir_id)
    return current
