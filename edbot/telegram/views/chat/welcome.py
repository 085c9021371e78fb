"""First words: the greeting, the rules and the help."""

from collections.abc import Sequence

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules.flips import ACES, Flip
from edbot.telegram import buttons
from edbot.telegram.context import Identity
from edbot.telegram.screens import Button, Screen, button, escape, link
from edbot.telegram.views.options import all_words


def start(t: Translator, me: Identity) -> Screen:
    text = t(
        "🃏 <b>Early Detection</b> is a race to spot a card.\n"
        "Cards lie face up, and an ace sets the goal:\n{aces}\n"
        "The first to tap a right card takes it. Most cards wins.",
        aces=_goals(t, ACES),
    )
    learn = [
        button(t("Learn"), buttons.LESSON, 0, None, None),
        button(t("Daily game"), buttons.PLAY_DAILY),
    ]
    return Screen(text, [solo_buttons(t), learn, [add_to_group(t, me)]])


def solo_buttons(t: Translator) -> list[Button]:
    return [button(t("Play solo"), buttons.DEFAULT_GAME, style="primary"), race_button(t)]


def race_button(t: Translator) -> Button:
    return button(t("🤖 Race me"), buttons.RACE_COMPUTER)


def add_to_group(t: Translator, me: Identity) -> Button:
    return link(t("Add to a group"), f"https://t.me/{me.username}?startgroup=hello")


def hello(t: Translator) -> Screen:
    text = t(
        "👋 Hello! I deal <b>Early Detection</b>, a race to spot the right card. "
        "/newgame starts a game, and /rules explains it."
    )
    return Screen(text, [[button(t("New game"), buttons.DEFAULT_GAME, style="primary")]])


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
        )
    )


def help(t: Translator, menu: list[tuple[str, str]]) -> Screen:
    commands = "\n".join(f"/{name}: {escape(line)}" for name, line in menu)
    options = t(
        "<b>Options</b> follow /newgame, as in <code>/newgame 6 jokers rounds=10</code>. "
        "The first of each line is the default."
    )
    return Screen(f"{commands}\n\n{options}\n{all_words()}")


def _goals(t: Translator, flips: Sequence[Flip]) -> str:
    return "\n".join(phrases.flip_and_goal(t, flip) for flip in flips)
