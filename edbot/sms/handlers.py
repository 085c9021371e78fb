"""Handlers: each does what a text asks for, and returns the reply."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable, translator
from edbot.service.people.names import mention
from edbot.service.phones import callers, linking
from edbot.service.play import attempts, claims, daily, games
from edbot.service.privacy import erasure
from edbot.sms import views
from edbot.sms.reading import Cards, Join, Link, Request, Word
from edbot.store.models.games import Phase, Run
from edbot.store.models.sms import Phone, SmsMeter
from edbot.writer.transaction import Tx


@dataclass(frozen=True, slots=True)
class Caller:
    """Whoever sent the text, inside the transaction. Only playing makes them a player."""

    tx: Tx
    number: str
    meter: SmsMeter

    @property
    def phone(self) -> Phone | None:
        return callers.find(self.tx, self.number)

    @property
    def t(self) -> Translator:
        phone = self.phone
        return callers.language(self.tx, phone.player_id, phone.game_id) if phone else translator()


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__(translatable("You are in no game. Text DAILY to play, or JOIN CODE Name."))


def reply_to(caller: Caller, request: Request) -> str:
    try:
        match request:
            case Join():
                return _join(caller, request)
            case Link():
                return _link(caller, request)
            case Cards():
                return _answer(caller, request)
            case Word():
                return _BY_WORD[request](caller)
            case _:
                return _hint(caller)
    except Refusal as refusal:
        return refusal.text(caller.t)


def _join(caller: Caller, join: Join) -> str:
    if not join.code:
        raise Refusal("Text JOIN, then the 8 characters of the challenge's code, then your name.")
    game = callers.look_up(caller.meter, partial(callers.challenge_for, caller.tx, join.code))
    if game is None:
        raise Refusal("No challenge has that code. Check it, and text JOIN CODE Name.")
    run = callers.enter(caller.tx, caller.number, caller.meter, game)
    if join.name:
        callers.rename(caller.tx, _phone(caller), join.name)
    if run.phase is Phase.WAITING:
        return views.welcome(caller.tx, caller.t, run)
    return _show(caller, run)


def _link(caller: Caller, link: Link) -> str:
    redeem = partial(linking.redeem, caller.tx, link.code)
    player = callers.look_up(caller.meter, redeem) if link.code else None
    if player is None:
        raise Refusal("That code is wrong or too old. Send /link to me in Telegram for a new one.")
    linking.attach(caller.tx, caller.number, player)
    return caller.t("Linked. This phone now plays as {name}.", name=mention(player.id))


def _daily(caller: Caller) -> str:
    game = daily.todays_game(caller.tx)
    return _show(caller, callers.enter(caller.tx, caller.number, caller.meter, game))


def _deal(caller: Caller) -> str:
    if game := callers.game_to_resume(caller.tx, _phone(caller)):
        callers.enter(caller.tx, caller.number, caller.meter, game)
    return _show(caller, _run(caller))


def _answer(caller: Caller, cards: Cards) -> str:
    t, run = caller.t, _run(caller)
    try:
        ruling = claims.claim(caller.tx, run, _phone(caller).player_id, claims.Texted(*cards))
    except claims.NotJudged as reason:
        return _show(caller, run, reason.text(t))
    return _show(caller, run, views.verdict(t, ruling))


def _score(caller: Caller) -> str:
    return views.standing(caller.tx, caller.t, _run(caller))


def _top(caller: Caller) -> str:
    game = callers.latest_challenge(caller.tx, _phone(caller))
    if game is None:
        raise Refusal("TOP shows a challenge's result, and you have joined none.")
    return views.top(caller.tx, caller.t, game)


def _leave(caller: Caller) -> str:
    t, phone = caller.t, _phone(caller)
    if phone.game_id is None:
        raise NoGame
    callers.leave(caller.tx, phone)
    return t(
        "You have left that game, and will hear no more of it. Any cards you took still count."
    )


def _stop(caller: Caller) -> str:
    callers.stop(caller.tx, caller.number, caller.meter)
    return caller.t("You will get no more texts. Text START to come back.")


def _forget(caller: Caller) -> str:
    t, phone = caller.t, caller.phone
    if phone is None:
        return t("This number is not stored, so there is nothing to erase.")
    if erasure.forget_phone(caller.tx, phone):
        return t("Your name and number are erased.")
    return t("Your number is erased. To erase the rest, send /forgetme to me in Telegram.")


def _hint(caller: Caller) -> str:
    t, phone = caller.t, caller.phone
    run = callers.current_run(caller.tx, phone) if phone else None
    if run and run.phase is Phase.PLAYING and attempts.is_open(caller.tx, run.game):
        return _show(caller, run, t("I cannot read that. Text cards like 2H 2S, or RULES."))
    return views.commands(t)


def _show(caller: Caller, run: Run, verdict: str = "") -> str:
    """The round to play, dealt now if it is the first; or how the attempt ended."""
    tx, t = caller.tx, caller.t
    if run.phase is Phase.OVER:
        return views.standing(tx, t, run, verdict)
    if not attempts.is_open(tx, run.game):
        raise Refusal("That game has closed.")
    attempts.begin(tx, run)
    attempts.show_untimed(tx, run)
    return views.board(t, games.play_of(run).round, views.rounds_of(run.game), verdict)


def _phone(caller: Caller) -> Phone:
    if phone := caller.phone:
        return phone
    raise NoGame


def _run(caller: Caller) -> Run:
    if run := callers.current_run(caller.tx, _phone(caller)):
        return run
    raise NoGame


_BY_WORD: dict[Word, Callable[[Caller], str]] = {
    Word.DEAL: _deal,
    Word.DAILY: _daily,
    Word.SCORE: _score,
    Word.TOP: _top,
    Word.LEAVE: _leave,
    Word.STOP: _stop,
    Word.FORGET: _forget,
    Word.START: lambda caller: views.commands(caller.t),
    Word.RULES: lambda caller: views.rules(caller.t),
    Word.HELP: lambda caller: views.commands(caller.t),
}
