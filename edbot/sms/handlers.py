"""Handlers: each does what a text asks for, and returns the reply."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translator
from edbot.service import phones, privacy
from edbot.service.names import mention
from edbot.service.play import claims
from edbot.service.play.contests import attempts, daily, entries
from edbot.sms import views
from edbot.sms.gsm import for_texting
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
        return phones.find(self.tx, self.number)

    @property
    def t(self) -> Translator:
        return for_texting(self.own_language)

    @property
    def own_language(self) -> Translator:
        """What they may write in, though the replies may not."""
        phone = self.phone
        return phones.language(self.tx, phone.player_id, phone.game_id) if phone else translator()

    @property
    def open_code(self) -> str | None:
        phone = self.phone
        return phones.open_code(self.tx, phone) if phone else None


def _no_game(caller: Caller) -> Refusal:
    if code := caller.open_code:
        return Refusal("You are in no game. Text DAILY to play, or JOIN {code}", code=code)
    return Refusal("You are in no game. Text DAILY to play, or JOIN CODE Name.")


def reply_to(caller: Caller, request: Request) -> str:
    try:
        with caller.tx.undone_by(Refusal):
            return _handle(caller, request)
    except Refusal as refusal:
        return refusal.text(caller.t)


def _handle(caller: Caller, request: Request) -> str:
    match request:
        case Join():
            return _join(caller, request)
        case Link():
            return _link(caller, request)
        case Cards():
            return _answer(caller, request)
        case Word():
            return _BY_WORD[request](caller)
        case Refusal():
            raise request
        case _:
            return _hint(caller)


def _join(caller: Caller, join: Join) -> str:
    if not join.code and (code := caller.open_code):
        raise Refusal("Text JOIN {code} and then your name.", code=code)
    if not join.code:
        raise Refusal("Text JOIN, then the 8 characters of the challenge's code, then your name.")
    find = partial(phones.challenge_for, caller.tx, join.code)
    game = phones.look_up(caller.tx, caller.meter, find)
    if game is None:
        raise Refusal("No challenge has that code. Check it, and text JOIN CODE Name.")
    run = phones.enter(caller.tx, caller.number, caller.meter, game)
    if join.name:
        phones.rename(caller.tx, _phone(caller), join.name, game)
    if run.phase is Phase.WAITING:
        return views.welcome(caller.tx, caller.t, run)
    return _show(caller, run)


def _link(caller: Caller, link: Link) -> str:
    redeem = partial(phones.redeem, caller.tx, link.code)
    player = phones.look_up(caller.tx, caller.meter, redeem) if link.code else None
    if player is None:
        raise Refusal("That code is wrong or too old. Send /link to me in Telegram for a new one.")
    was_playing = caller.phone is not None and phones.is_playing(caller.tx, _phone(caller))
    phones.attach(caller.tx, caller.number, player)
    t = caller.t
    linked = t("Linked. This phone now plays as {name}.", name=mention(player.id))
    if not was_playing:
        return linked
    if phones.is_playing(caller.tx, _phone(caller)):
        return linked + "\n" + t("Your game goes on under that name. DEAL shows the round.")
    ended = t("Warning: the game that you were in has ended on this phone. Its cards still count.")
    return f"{linked}\n{ended}"


def _daily(caller: Caller) -> str:
    tx, phone = caller.tx, caller.phone
    game = daily.todays_game(tx, entries.zone_of(tx, phone.player_id) if phone else "UTC")
    run = phones.enter(tx, caller.number, caller.meter, game)
    if run.phase is Phase.OVER or phones.round_texted(tx, run):
        return _show(caller, run)
    how = caller.t(
        "Reply with all right cards in one text, like 2H 2S. STOP ends all texts. RULES explains."
    )
    return _show(caller, run, how)


def _deal(caller: Caller) -> str:
    if game := phones.game_to_resume(caller.tx, _phone(caller)):
        phones.enter(caller.tx, caller.number, caller.meter, game)
    return _show(caller, _run(caller))


def _answer(caller: Caller, cards: Cards) -> str:
    t, run = caller.t, _run(caller)
    texted = claims.Texted(cards.named, cards.round, phones.round_texted(caller.tx, run))
    try:
        ruling = claims.claim(caller.tx, run, _phone(caller).player_id, texted)
    except claims.NotJudged as reason:
        return _show(caller, run, reason.text(t))
    return _show(caller, run, views.verdict(t, ruling))


def _score(caller: Caller) -> str:
    return views.standing(caller.tx, caller.t, _run(caller))


def _top(caller: Caller) -> str:
    game = phones.latest_challenge(caller.tx, _phone(caller))
    if game is None:
        raise Refusal("TOP shows a challenge's result, and you have joined none.")
    return views.top(caller.tx, caller.t, game)


def _leave(caller: Caller) -> str:
    t, phone = caller.t, _phone(caller)
    if phone.game_id is None:
        raise _no_game(caller)
    phones.leave(caller.tx, phone)
    return t(
        "You have left that game, and will hear no more of it. Any cards you took still count."
    )


def _stop(caller: Caller) -> str:
    return caller.t("You will get no more texts. Text START to come back.")


def _forget(caller: Caller) -> str:
    t, phone = caller.t, caller.phone
    if phone is None:
        return t("This number is not stored, so there is nothing to erase.")
    if privacy.forget_phone(caller.tx, phone):
        return t("Your name and number are erased.")
    return t("Your number is erased. To erase the rest, send /forgetme to me in Telegram.")


def _hint(caller: Caller) -> str:
    t, phone = caller.t, caller.phone
    if phone and phones.is_playing(caller.tx, phone):
        hint = t("I cannot read that. Text cards like 2H 2S, or RULES.")
        return _show(caller, _run(caller), hint)
    return views.commands(t)


def _show(caller: Caller, run: Run, verdict: str = "") -> str:
    """The round to play, dealt now if it is the first; or how the attempt ended."""
    tx, t = caller.tx, caller.t
    if run.phase is Phase.OVER:
        return views.standing(tx, t, run, verdict)
    if not attempts.is_open(tx, run.game):
        raise Refusal("That game has closed.")
    return views.board(t, phones.show_round(tx, run), views.rounds_of(run.game), verdict)


def _phone(caller: Caller) -> Phone:
    if phone := caller.phone:
        return phone
    raise _no_game(caller)


def _run(caller: Caller) -> Run:
    if run := phones.current_run(caller.tx, _phone(caller)):
        return run
    raise _no_game(caller)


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
