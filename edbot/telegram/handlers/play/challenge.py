"""`/challenge`, its buttons, and the personal link that leads to an attempt."""

import re

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules.options import CHOICES, Options, UnknownOption, meaning
from edbot.service.people.names import shortened
from edbot.service.play import attempts, contests
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers import options
from edbot.telegram.handlers.play.durations import split_duration
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer

routes = Routes()

_WORDS = (*CHOICES["size"], *CHOICES["jokers"], "sms")


@routes.command("challenge", translatable("One deal for all, played in your own time"), Where.GROUP)
def challenge(said: Said) -> None:
    seconds, words = split_duration(said.text)
    sms = "sms" in words
    if sms and not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS, so leave out the word “sms”.")
    words = [word for word in words if word != "sms"]
    defaults = said.chat.defaults
    base = Options(size=defaults.size, jokers=defaults.jokers, rounds=contests.DEFAULT_ROUNDS)
    for word in words:
        _check_word(word)
    chosen, host_id = options.typed(base, words), said.asker.player_id
    contests.open_challenge(said.tx, said.chat, said.topic, host_id, chosen, seconds, sms)


def _check_word(word: str) -> None:
    if word in _WORDS or word.startswith("rounds="):
        return
    try:
        meaning(word)
    except UnknownOption as unknown:
        raise Refusal(
            "I don't know the option “{word}”. Did you mean “{nearest}”? "
            "A challenge takes a time like 2h, and 6, 8, 12, jokers, rounds=N and sms.",
            word=shortened(word, 40),
            nearest=unknown.nearest_of(_WORDS),
        ) from None
    raise Refusal(
        "“{word}” is for live games. A challenge takes 6, 8, 12, jokers, rounds=N and sms.",
        word=word,
    )


@routes.button(buttons.PLAY_CHALLENGE)
def invite(tap: Tap, run: Run) -> Answer:
    """Only someone who sees the group's message can tap it, so the link goes to members alone."""
    seal = contests.invite(tap.tx, _challenge_of(run), tap.player.id)
    return Answer(url=tap.me.start_link(f"c-{run.game_id}-{seal}"))


@routes.link("c")
def accept(said: Said) -> None:
    found = re.fullmatch(r"c-([0-9]{1,15})-(\w+)", said.text)
    game_id, seal = (int(found[1]), found[2]) if found else (0, "")
    show_attempt(said, contests.invited_to(said.tx, game_id, said.player.id, seal))


@routes.button(buttons.BEGIN_ATTEMPT)
def begin(tap: Tap, run: Run) -> Answer:
    if run.phase is not Phase.WAITING or run.player_id is None:
        raise Refusal("⏱ That round has been dealt already.")
    attempts.begin(tap.tx, run, tap.made_since)
    return Answer(tap.t("Dealing. Get ready!"))


@routes.button(buttons.CLOSE_CHALLENGE)
def close(tap: Tap, run: Run) -> Answer:
    _challenge_of(run)
    contests.close_early(tap.tx, run, tap.asker)
    return Answer(tap.t("Closed. The result is on its way."))


def show_attempt(context: Context, game: Game) -> None:
    attempts.enter_in_chat(context.tx, game, context.player.id, context.chat, context.topic)


def _challenge_of(run: Run) -> Game:
    if run.player_id is not None or run.game.kind is not Kind.CHALLENGE:
        raise StaleButton
    return run.game
