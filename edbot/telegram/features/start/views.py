"""First words: the home screen, the greeting and the rules."""

from collections.abc import Sequence

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules.flips import ACES, Flip
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Identity
from edbot.telegram.screens import Button, Screen, button
from edbot.telegram.views import steps


def home(t: Translator, me: Identity) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b> is a race to spot a card.\n"
        "Cards lie face up, and an ace sets the goal:\n{aces}\n"
        "The first to tap a right card takes it. Most cards wins.",
        aces=_goals(t, ACES),
    )
    timed = [steps.go(t, "sprint"), steps.go(t, "duel")]
    learn = [
        button(t("Learn"), buttons.LESSON, 0, None, None),
        button(t("Daily game"), buttons.PLAY_DAILY),
    ]
    more = [
        button(t("My results"), buttons.HELP, HelpPage.RESULTS),
        button(t("More"), buttons.HELP, HelpPage.OVERVIEW),
    ]
    return Screen(
        text,
        [
            solo_buttons(t),
            timed,
            learn,
            more,
            [*steps.race_anywhere(t, me), steps.add_to_group(t, me)],
        ],
    )


def description(t: Translator) -> str:
    """What Telegram shows before Start. Plain text."""
    return t(
        "Early Detection is a race to spot a card. An ace sets the goal, such as lowest even, and "
        "the first to tap a right card takes it.\n\n"
        "A game takes a minute. Play alone, race the computer, try the daily game, or add me to a "
        "group and race your friends."
    )


def short_description(t: Translator) -> str:
    return t("A one-minute race to spot the right card. Play alone, or in any group.")


def solo_buttons(t: Translator) -> list[Button]:
    return [
        button(t("Play solo"), buttons.DEFAULT_GAME, style="primary"),
        button(t("🤖 Race me"), buttons.RACE_COMPUTER),
    ]


def hello(t: Translator) -> Screen:
    text = t(
        "👋 Hello! I deal <b>Early Detection</b>, a race to spot the right card. "
        "A game takes a minute, and anyone can start one: tap New game, or send /newgame."
    )
    return Screen(text, [[steps.new_game(t), steps.go(t, "rules")]])


def rules(t: Translator) -> Screen:
    return Screen(
        t(
            "<b>The rules</b>\n"
            "Cards lie face up. Each round flips an ace, which sets the goal:\n{aces}\n{courts}\n\n"
            "The first to claim a right card takes it, for a point: tap it, or reply to the board "
            "with its name, like <code>2h</code>. Every card of the right rank counts, and the "
            "round waits 3 s for the next. A wrong card freezes you for 3 s; a late one costs "
            "nothing. When the cards run out, most points wins.\n\n"
            "<i>Early Detection is by the iGEM 2020 team SDU-Denmark, who worked on a test for "
            "finding prostate cancer early.</i>",
            aces=_goals(t, list(Flip)),
            courts=phrases.COURT_VALUES,
        ),
        [[steps.new_game(t), steps.go(t, "learn")]],
    )


def _goals(t: Translator, flips: Sequence[Flip]) -> str:
    return "\n".join(phrases.flip_and_goal(t, flip) for flip in flips)
