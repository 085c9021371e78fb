"""A phone's player and the contests that it plays, and linking it by a one-time code."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import delete, select

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.rules.state import Round
from edbot.service import directory, measures, notices, sms_budget
from edbot.service.play import endings, games
from edbot.service.play.contests import attempts, entries, opening
from edbot.service.play.runs import IS_OPEN
from edbot.store.models.games import Game, Kind, Phase, Run, Status
from edbot.store.models.notices import News
from edbot.store.models.people import Player
from edbot.store.models.sms import Alias, LinkCode, Phone, SmsEntry, SmsMeter
from edbot.writer.transaction import CHAT, PLAYER, Tx

Found = TypeVar("Found")


def find(tx: Tx, number: str) -> Phone | None:
    return tx.session.scalar(select(Phone).filter_by(number=number))


def rename(tx: Tx, phone: Phone, name: str, game: Game) -> None:
    """On joining that challenge. A linked player keeps their Telegram name."""
    player = tx.get(PLAYER, phone.player_id)
    if player.chat_id is None:
        directory.rename(tx, player, name)
        directory.sees(tx, tx.get(CHAT, game.chat_id), player)


def language(tx: Tx, player_id: int, game_id: int | None) -> Translator:
    """That of the challenge's group, or else of the player's own Telegram chat."""
    game = tx.session.get(Game, game_id) if game_id else None
    if game and game.chat_id is not None:
        return directory.language_of(tx.get(CHAT, game.chat_id))
    chat = directory.private_chat(tx, player_id)
    return directory.language_of(chat) if chat else translator()


def stop(tx: Tx, number: str, meter: SmsMeter, *, twilio_knows: bool) -> None:
    """Text it no more. Its cards still count."""
    meter.stopped_only_here = not twilio_knows and (meter.stopped_only_here or not meter.stopped)
    meter.stopped = True
    if phone := find(tx, number):
        notices.withdraw(tx, News.TEXTED_RESULT, player_id=phone.player_id)


def restart(meter: SmsMeter, *, twilio_knows: bool) -> None:
    """While Twilio blocks our replies, the number stays stopped, or it would play unseen."""
    if twilio_knows or meter.stopped_only_here:
        meter.stopped = meter.stopped_only_here = False


def detach(tx: Tx, phone: Phone) -> None:
    """Take the phone from its player, who keeps all that they have played."""
    measures.leave_marks(tx, tx.get(PLAYER, phone.player_id))
    notices.withdraw(tx, News.TEXTED_RESULT, player_id=phone.player_id)
    tx.session.execute(delete(SmsEntry).filter_by(player_id=phone.player_id))
    tx.session.delete(phone)
    tx.session.flush()


def challenge_for(tx: Tx, code: str) -> Game | None:
    return tx.session.scalar(select(Game).filter_by(join_code=code))


def enter(tx: Tx, number: str, meter: SmsMeter, game: Game) -> Run:
    """Turn the number's texts to this contest. A new number becomes a player with no name."""
    attempts.require_open(game, tx.now)
    phone = find(tx, number)
    phone = phone or tx.insert(Phone(player_id=tx.insert(Player(name="")).id, number=number))
    if game.chat_id is not None:
        measures.recognise(tx, tx.get(CHAT, game.chat_id), tx.get(PLAYER, phone.player_id), number)
    run = attempts.enter(tx, game, phone.player_id, meter.digest)
    phone.game_id = game.id
    tx.session.merge(SmsEntry(player_id=phone.player_id, game_id=game.id))
    return run


def leave(tx: Tx, phone: Phone) -> None:
    """No result will come. The attempt stays as it is, and joining again resumes it."""
    tx.session.execute(delete(SmsEntry).filter_by(player_id=phone.player_id, game_id=phone.game_id))
    phone.game_id = None


def current_run(tx: Tx, phone: Phone) -> Run | None:
    return tx.session.scalar(
        select(Run).filter_by(game_id=phone.game_id, player_id=phone.player_id)
    )


def show_round(tx: Tx, run: Run) -> Round:
    """The round under way, dealt now if it is the first. It is about to go out by text."""
    attempts.begin(tx, run)
    attempts.show_untimed(tx, run)
    round = games.play_of(run).round
    if entry := tx.session.get(SmsEntry, (run.player_id, run.game_id)):
        entry.round_texted = round.number
    return round


def round_texted(tx: Tx, run: Run) -> int | None:
    entry = tx.session.get(SmsEntry, (run.player_id, run.game_id))
    return entry.round_texted if entry else None


def is_playing(tx: Tx, phone: Phone) -> bool:
    """Whether it is in the middle of an attempt."""
    run = current_run(tx, phone)
    return run is not None and run.phase is Phase.PLAYING and attempts.is_open(tx, run.game)


def open_code(tx: Tx, phone: Phone) -> str | None:
    """That of the challenge which it has joined or left, while that can be played."""
    game = latest_challenge(tx, phone)
    return game.join_code if game and attempts.is_open(tx, game) else None


def game_to_resume(tx: Tx, phone: Phone) -> Game | None:
    """The current attempt's; or else the newest unfinished one's, be it begun in Telegram."""
    entered = select(SmsEntry.game_id).filter_by(player_id=phone.player_id)
    in_a_chat = Run.venue_id.is_not(None) & (Run.phase == Phase.PLAYING)
    takes_texts = (Game.kind == Kind.DAILY) | Game.join_code.is_not(None)
    within_reach = Run.game_id.in_(entered) | (in_a_chat & takes_texts)
    runs = select(Run).join(Game).where(Run.player_id == phone.player_id, IS_OPEN, within_reach)
    found = (current_run(tx, phone), *tx.session.scalars(runs.order_by(Run.id.desc())))
    return next((run.game for run in found if run and attempts.is_playable(tx, run)), None)


def latest_challenge(tx: Tx, phone: Phone) -> Game | None:
    """The current one, or else the newest that its player could have joined by text."""
    run = current_run(tx, phone)
    if run and run.game.kind is Kind.CHALLENGE:
        return run.game
    played = select(Game).join(Run).where(Run.player_id == phone.player_id)
    newest = played.where(Game.join_code.is_not(None)).order_by(Game.id.desc())
    return tx.session.scalar(newest.limit(1))


def look_up(tx: Tx, meter: SmsMeter, find: Callable[[], Found | None]) -> Found | None:
    """Try a code. Past the limit even a right one is refused, or guessing could go on."""

    def count_guess() -> None:
        meter.guesses += 1

    if meter.guesses >= sms_budget.GUESSES_PER_NUMBER:
        raise Refusal("Too many wrong codes. Try again tomorrow.")
    found = find()
    if found is None:
        tx.even_if_undone(count_guess)
    return found


CODE_MINUTES = 10


def new_link_code(tx: Tx, player_id: int) -> str:
    """It replaces the player's earlier one."""
    code = opening.new_code()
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
    phone, game_id = find(tx, number), None
    if phone and phone.player_id == player.id:
        return
    unlink(tx, player.id)
    if phone:
        if tx.get(PLAYER, phone.player_id).chat_id is None:
            measures.inherit(tx, player, tx.get(PLAYER, phone.player_id))
            game_id = _inherit(tx, phone, player.id)
        detach(tx, phone)
    tx.session.add(Phone(player_id=player.id, number=number, game_id=game_id))


def unlink(tx: Tx, player_id: int) -> bool:
    """Returns whether they had a phone."""
    phone = tx.session.get(Phone, player_id)
    if phone:
        detach(tx, phone)
    return phone is not None


def prune_codes(tx: Tx) -> None:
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
