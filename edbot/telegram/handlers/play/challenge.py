"""`/challenge`, its buttons, and the personal link that leads to an attempt."""

import re

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules.options import CHOICES, Options, UnknownOption, meaning
from edbot.service.people.names import shortened
from edbot.service.play import attempts, boards, contests, games
from edbot.service.play.seals import account_seal, invitation_seal, matches
from edbot.service.traffic import receipts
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
    game, player_id = _challenge_of(run), tap.player.id
    attempts.require_open(game)
    if not games.find_seat(tap.tx, game, player_id):
        games.check_room(tap.tx, game)
    return Answer(url=tap.me.start_link(f"c-{game.id}-{invitation_seal(game, player_id)}"))


@routes.link("c")
def accept(said: Said) -> None:
    found = re.fullmatch(r"c-([0-9]{1,15})-(\w+)", said.text)
    game = said.tx.session.get(Game, int(found[1])) if found else None
    if not (found and game and matches(found[2], invitation_seal(game, said.player.id))):
        raise Refusal("That link is not yours. Tap Play in the group to get your own.")
    attempts.require_open(game)
    show_attempt(said, game)


@routes.button(buttons.BEGIN_ATTEMPT)
def begin(tap: Tap, run: Run) -> Answer:
    if run.phase is not Phase.WAITING or run.player_id is None:
        raise Refusal("⏱ That round has been dealt already.")
    attempts.require_open(run.game, tap.made_since)
    _require_first_attempt(tap, run.game)
    attempts.begin(tap.tx, run)
    return Answer(tap.t("Dealing. Get ready!"))


@routes.button(buttons.CLOSE_CHALLENGE)
def close(tap: Tap, run: Run) -> Answer:
    _challenge_of(run)
    contests.close_early(tap.tx, run, tap.asker)
    return Answer(tap.t("Closed. The result is on its way."))


def show_attempt(context: Context, game: Game) -> None:
    """Bring the player's attempt to the bottom of their private chat, wherever it stands."""
    if not attempts.find(context.tx, game, context.player.id):
        _require_first_attempt(context, game)
    run = attempts.enter(context.tx, game, context.player.id)
    run.chat_id, run.topic = context.chat.id, context.topic
    if run.active_at is not None:
        run.active_at = context.tx.now
    boards.repost(context.tx, run)


def remember_attempts(context: Context) -> None:
    """Being forgotten makes a new player, but not one who has never seen the deal."""
    for game in attempts.begun(context.tx, context.player.id):
        receipts.keep(
            context.tx, _attempt_key(context, game), (game.closes_at or 0) - context.tx.now
        )


def _require_first_attempt(context: Context, game: Game) -> None:
    if receipts.recall(context.tx, _attempt_key(context, game)):
        raise Refusal("You have had your attempt at this game.")


def _attempt_key(context: Context, game: Game) -> str:
    return f"attempt:{account_seal(game, context.player.telegram_id or 0)}"


def _challenge_of(run: Run) -> Game:
    if run.player_id is not None or run.game.kind is not Kind.CHALLENGE:
        raise StaleButton
    return run.game
