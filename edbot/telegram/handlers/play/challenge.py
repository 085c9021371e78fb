"""`/challenge`, its buttons, and the personal link that leads to an attempt."""

import re

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.service.play.own_time import attempts, contests
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.telegram import buttons
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.handlers.play.challenge_terms import read_terms
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, Screen

routes = Routes()


@routes.command("challenge", translatable("One deal for all, played in your own time"), Where.GROUP)
def challenge(said: Said) -> None:
    terms = read_terms(said.t, said.text, said.chat.defaults)
    if terms.sms and not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS, so leave out <code>sms</code>.")
    where = (said.tx, said.venue)
    contests.open_challenge(*where, said.asker.player_id, terms.options, terms.seconds, terms.sms)
    if terms.is_preset_cut:
        note = said.t(
            "The challenge has that game type's cards. Hints, penalties and playing out the whole "
            "deck are for live games."
        )
        said.reply(Screen(note))


@routes.button(buttons.PLAY_CHALLENGE)
def invite(tap: Tap, run: Run) -> Answer:
    """Only someone who sees the group's message can tap it, so the link goes to members alone."""
    _require_challenge(run)
    seal = contests.invite(tap.tx, run.game, tap.player.id)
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
    return Answer(tap.own_t("Dealing. Get ready!"))


@routes.button(buttons.ASK_TO_CLOSE)
def ask_to_close(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    _ask(tap, run, asking=True)
    return Answer(tap.own_t("Nobody can play once it is closed. Tap Close now if you are sure."))


@routes.button(buttons.KEEP_OPEN)
def keep_open(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    _ask(tap, run, asking=False)
    return Answer(tap.own_t("It stays open."))


@routes.button(buttons.CLOSE_CHALLENGE)
def close(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    contests.close_early(tap.tx, run, tap.asker)
    return Answer(tap.own_t("Closed. The result is on its way."))


def show_attempt(context: Context, game: Game) -> None:
    attempts.enter_at(context.tx, game, context.player.id, context.venue)


def _ask(tap: Tap, run: Run, *, asking: bool) -> None:
    """Put the question on the announcement, or take it off."""
    contests.require_say(run, tap.asker)
    board = boards.of(tap.tx, run)
    if (board.panel is not None) != asking:
        board.panel = 0 if asking else None
        boards.redraw(tap.tx, board)


def _require_challenge(run: Run) -> None:
    if run.player_id is not None or run.game.kind is not Kind.CHALLENGE:
        raise StaleButton
