"""`/player` and its card, and `/exclude` and `/include`, which do what one of its buttons does."""

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.service import measures, moderation, names
from edbot.service.names import mention, numbered
from edbot.service.standings import speed
from edbot.store.models.people import Measure
from edbot.telegram import buttons
from edbot.telegram.buttons import Field, HelpPage, kind
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.stats.handlers import meant, replied_to
from edbot.telegram.routes import Changes, Where, routes
from edbot.telegram.screens import LOCK, Answer, Screen, button, paragraphs, reserved, rows
from edbot.telegram.views import figures, steps
from edbot.writer.transaction import PLAYER

PLAYERS = kind("ml") / buttons.PAGE
CARD = kind("mc") / buttons.PLAYER
SET_MEASURE = kind("mm") / buttons.PLAYER / Field(Measure) / buttons.ON
CHECK_SPEED = kind("ms") / buttons.PLAYER

_PAGE = 8
_WORDS = {
    Measure.HIDDEN: (
        translatable("Hide name"),
        translatable("Show name"),
        translatable("name hidden"),
    ),
    Measure.EXCLUDED: (
        translatable("Leave out of the tables"),
        translatable("Put back on the tables"),
        translatable("excluded"),
    ),
    Measure.BLOCKED: (
        translatable("Block from playing"),
        translatable("Let them play again"),
        translatable("blocked from playing"),
    ),
}
"""The button that takes a measure, the one that undoes it, and what is said while it holds."""


@routes.command(
    "player",
    translatable("Hide a name, or block a player"),
    Where.GROUP,
    label=translatable("Players"),
    listed=(HelpPage.SET_UP, 2),
    changes=Changes.NOTHING,
)
def player(said: Said) -> None:
    said.require_admin()
    names_one = replied_to(said) or said.text
    said.reply(_card(said, _player_to_judge(said)) if names_one else _players(said, 0))


@routes.button(PLAYERS, Where.GROUP)
def turn_page(tap: Tap, page: int) -> None:
    _require_say(tap)
    tap.show(_players(tap, page))


@routes.button(CARD, Where.GROUP)
def open_card(tap: Tap, player_id: int) -> None:
    _require_say(tap, player_id)
    tap.show(_card(tap, player_id))


@routes.button(SET_MEASURE, Where.GROUP)
def set_measure(tap: Tap, player_id: int, measure: Measure, holds: bool) -> None:
    _require_say(tap, player_id)
    moderation.set_measure(tap.tx, tap.chat, player_id, measure, holds)
    tap.show(_card(tap, player_id))


@routes.button(CHECK_SPEED, Where.GROUP)
def check_speed(tap: Tap, player_id: int) -> Answer:
    """Every card has this button, and only the admin who taps it sees the answer."""
    _require_say(tap, player_id)
    t, found = tap.own_t, speed.in_group(tap.tx.session, player_id, tap.chat.id)
    if found.rounds < speed.FEWEST_ROUNDS:
        return Answer(t("They have played too few rounds here to tell."), alert=True)
    is_inhuman = speed.is_inhuman(found.rounds, found.quick)
    verdict = t("⚠️ Faster than people can be.") if is_inhuman else t("Within what people can do.")
    shown = t(
        "Right in under {limit}: {quick} of their last {rounds} rounds. Median: {median}.",
        limit=figures.response_time(t, found.limit_ms),
        quick=found.quick,
        rounds=found.rounds,
        median=figures.response_time(t, found.median_ms),
    )
    return Answer("\n".join([verdict, shown, t("Only you see this.")]), alert=True)


@routes.command(
    "exclude",
    translatable("Take a player off the tables"),
    Where.GROUP,
    listed=(HelpPage.SET_UP, 3),
)
def exclude(said: Said) -> None:
    player_id = _player_to_judge(said)
    if not moderation.set_measure(said.tx, said.chat, player_id, Measure.EXCLUDED, True):
        raise Refusal("{name} is excluded already. /include undoes it.", name=mention(player_id))
    text = said.t(
        "{name} is excluded from this group's tables and records, past and present. "
        "They can still play. /include undoes it.",
        name=mention(player_id),
    )
    more = reserved(button(said.t("More"), CARD, player_id))
    said.reply(Screen(text, [[steps.go(said.t, "leaderboard"), more]]))


@routes.command(
    "include",
    translatable("Put a player back on the tables"),
    Where.GROUP,
    listed=(HelpPage.SET_UP, 3),
)
def include(said: Said) -> None:
    player_id = _player_to_judge(said)
    if not moderation.set_measure(said.tx, said.chat, player_id, Measure.EXCLUDED, False):
        raise Refusal("{name} is not excluded.", name=mention(player_id))
    text = said.t("{name} is back on the tables, with all their games.", name=mention(player_id))
    said.reply(Screen(text, [[steps.go(said.t, "leaderboard")]]))


def _player_to_judge(said: Said) -> int:
    said.require_admin()
    if not (replied_to(said) or said.text):
        raise Refusal(
            "Send /{command} as a reply to one of the player's messages, or add their name.",
            command=said.command,
        )
    everyone = names.everyone(said.tx.session, said.chat.id)
    player_id = meant(said, everyone)
    if player_id is None:
        raise Refusal("They have no games here yet.")
    if player_id not in everyone:
        measures.introduce(said.chat, said.tx.get(PLAYER, player_id))
    return player_id


def _require_say(context: Context, player_id: int | None = None) -> None:
    """A button must not show a group the name of someone whom it has never met."""
    context.require_admin()
    if player_id not in (None, *names.everyone(context.tx.session, context.chat.id)):
        raise Refusal("They have no games here yet.")


def _card(context: Context, player_id: int) -> Screen:
    t, taken = context.t, moderation.taken(context.tx, context.chat, player_id)
    advice = t("Admins: each of these holds in this group only, and can be undone.")
    keyboard = [
        [
            button(
                t(undo) if one in taken else t(take), SET_MEASURE, player_id, one, one not in taken
            )
        ]
        for one, (take, undo, _) in _WORDS.items()
    ]
    last = [button(t("◀ Back"), PLAYERS, 0), button(t("Check speed"), CHECK_SPEED, player_id)]
    text = paragraphs([[f"👤 {_line(t, player_id, taken)}"], [f"{LOCK} {advice}"]])
    return Screen(text, [*keyboard, last])


def _players(context: Context, page: int) -> Screen:
    """For a name that cannot be typed, of someone who has left no message to reply to."""
    tx, t, chat = context.tx, context.t, context.chat
    pages = rows(names.everyone(tx.session, chat.id), _PAGE)
    if not pages:
        return Screen(t("Nobody has played here yet."), [[steps.new_game(t)]])
    shown = pages[page % len(pages)]
    lines = [_line(t, id, moderation.taken(tx, chat, id)) for id in shown]
    how = t("Tap a player's number, or send /player with a name or as a reply.")
    keyboard = rows((button(f"№{id}", CARD, id) for id in shown), 4)
    if len(pages) > 1:
        turns = {"◀": page - 1, "▶": page + 1}
        keyboard.append([button(way, PLAYERS, to % len(pages)) for way, to in turns.items()])
    return steps.for_admins(context, Screen(paragraphs([[how], lines]), keyboard))


def _line(t: Translator, player_id: int, taken: set[Measure]) -> str:
    name = mention(player_id) if Measure.HIDDEN in taken else numbered(player_id)
    states = [t(state) for one, (*_, state) in _WORDS.items() if one in taken]
    return " · ".join([f"<b>{figures.LEFT_TO_RIGHT}{name}</b>", *states])
