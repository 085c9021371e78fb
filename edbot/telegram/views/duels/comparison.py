"""Two runs side by side. It names no card, so it spoils nothing for whoever is shown it."""

from collections.abc import Sequence

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service.duels import links, rivalry
from edbot.service.duels.rivalry import Split
from edbot.service.people.names import mention
from edbot.service.standings import rivalries
from edbot.store.models.games import Game
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views.duels import passing_on, rivals, table
from edbot.writer.transaction import Tx


def between(tx: Tx, t: Translator, game: Game, reader_id: int, other_id: int) -> Screen:
    """Both have finished."""
    pair = rivalry.table(tx.session, game, reader_id, other_id)
    name = mention(other_id, figures.NAME_WIDTH)
    mine, theirs = (rivalry.splits(tx.session, game, who) for who in (reader_id, other_id))
    lines = [
        f"⚔️ <b>{_verdict(t, pair, reader_id, name)}</b>",
        *_totals(t, pair),
        *_why_drawn(t, pair),
        "",
        t("<b>Round by round</b>: you | {name}", name=name),
        *(_round(t, n, *both) for n, both in enumerate(zip(mine, theirs, strict=True), 1)),
        "",
        rivals.line(t, rivalries.between(tx.session, reader_id, other_id), None, other_id),
    ]
    code = links.code(game)
    rematch = button(t("Rematch"), buttons.DUEL_REMATCH, code, other_id, style="primary")
    return Screen("\n".join(lines), [[rematch, table.opener(t, game)], [steps.go(t, "duel")]])


def marks(tx: Tx, game: Game, player_id: int) -> str:
    splits = rivalry.splits(tx.session, game, player_id)
    return "".join(places.ROUND_MARKS[split.cards > 0, split.missed] for split in splits)


def _verdict(t: Translator, pair: Sequence[Placed], reader_id: int, name: str) -> str:
    first, second = pair
    if first.place == second.place:
        return t("A draw with {name}!", name=name)
    if first.player == reader_id:
        return t("You beat {name}!", name=name)
    return t("{name} wins the duel!", name=name)


def _totals(t: Translator, pair: Sequence[Placed]) -> list[str]:
    """A win that tenths of a second would hide is shown to the millisecond."""
    first, second = pair
    close = first.place != second.place and len({passing_on.score(t, run) for run in pair}) == 1
    return [
        f"{run.place}. {mention(run.player)}: {passing_on.score(t, run, exactly=close)}"
        for run in pair
    ]


def _why_drawn(t: Translator, pair: Sequence[Placed]) -> list[str]:
    first, second = pair
    if first.place != second.place or None not in (first.total_ms, second.total_ms):
        return []
    return [t("I was restarted during a run and could not clock it, so only the cards count.")]


def _round(t: Translator, number: int, mine: Split, theirs: Split) -> str:
    return f"{number}. {_side(t, mine, theirs)} | {_side(t, theirs, mine)}"


def _side(t: Translator, split: Split, other: Split) -> str:
    cards = "✅" * split.cards + "❌" * split.missed
    if split.ms is None:
        return cards
    time = places.seconds(t, split.ms)
    is_faster = split.cards == other.cards > 0 and other.ms is not None and split.ms < other.ms
    return f"{cards} <b>{time}</b>" if is_faster or split.cards > other.cards else f"{cards} {time}"
