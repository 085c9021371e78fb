"""`/challenge`, its buttons, and the personal link that leads to an attempt."""

import re

from edbot.errors import Refusal
from edbot.i18n import later
from edbot.rules.options import Options, meaning, split_words
from edbot.service import attempts, boards, contests, games
from edbot.service.names import shortened
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.telegram.handlers import options
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer
from edbot.telegram.seals import invitation_seal, matches
from edbot.telegram.visits import Said, Tap, Visit

routes = Routes()

_UNITS = {"m": 60, "h": 60 * 60, "d": 24 * 60 * 60}
_SHORTEST, _DEFAULT, _LONGEST = _UNITS["m"], _UNITS["d"], 7 * _UNITS["d"]
_DURATION = re.compile(
    r"(?<![^\s,;])(-?[0-9]{1,9}(?:[.,][0-9]{1,3})?) *"
    r"(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|s(?:ec(?:ond)?s?)?|w(?:eeks?)?)\b",
    re.IGNORECASE,
)


@routes.command("challenge", later("One deal for all, played in your own time"), Where.GROUP)
def challenge(said: Said) -> None:
    seconds = read_duration(said.text)
    words = split_words(_DURATION.sub(" ", said.text))
    sms = "sms" in words
    if sms and not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS, so leave out the word “sms”.")
    words = [word for word in words if word != "sms"]
    defaults = said.chat.defaults
    base = Options(size=defaults.size, jokers=defaults.jokers, rounds=contests.DEFAULT_ROUNDS)
    chosen = options.typed(base, words)
    for word in words:
        if word == "full" or meaning(word)[0] not in contests.OPTION_FIELDS:
            raise Refusal(
                "“{word}” is for live games. A challenge takes 6, 8, 12, jokers, rounds=N and sms.",
                word=word,
            )
    host_id = said.asker.player_id
    contests.open_challenge(said.tx, said.chat, said.topic, host_id, chosen, seconds, sms)


@routes.button("p", names_run=True)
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


@routes.button("a", names_run=True)
def begin(tap: Tap, run: Run) -> Answer:
    if run.phase is not Phase.WAITING or run.player_id is None:
        raise Refusal("⏱ That round has been dealt already.")
    attempts.begin(tap.tx, run)
    return Answer(tap.t("Dealing. Get ready!"))


@routes.button("x", names_run=True)
def close(tap: Tap, run: Run) -> Answer:
    _challenge_of(run)
    contests.close_early(tap.tx, run, tap.asker)
    return Answer(tap.t("Closed. The result is on its way."))


def show_attempt(visit: Visit, game: Game) -> None:
    """Bring the player's attempt to the bottom of their private chat, wherever it stands."""
    run = attempts.enter(visit.tx, game, visit.player.id)
    run.chat_id, run.topic = visit.chat.id, visit.topic
    if run.active_at is not None:
        run.active_at = visit.tx.now
    boards.repost(visit.tx, run)


def read_duration(text: str) -> float:
    found = list(_DURATION.finditer(text))
    if not found:
        return _DEFAULT
    if len(found) > 1:
        raise Refusal(
            "“{word}” conflicts with “{earlier}”. Keep just one of the two.",
            word=shortened(found[1][0], 40),
            earlier=shortened(found[0][0], 40),
        )
    typed, amount, unit = found[0][0], found[0][1], found[0][2]
    seconds = float(amount.replace(",", ".")) * _UNITS.get(unit[0].lower(), 0)
    if not _SHORTEST <= seconds <= _LONGEST:
        raise Refusal(
            "“{word}” won't do: a challenge lasts from 1 minute to 7 days, as in 30m, 24h or 7d.",
            word=shortened(typed, 40),
        )
    return seconds


def _challenge_of(run: Run) -> Game:
    if run.player_id is not None or run.game.kind is not Kind.CHALLENGE:
        raise StaleButton
    return run.game
