"""What a player sees before and after a sprint or a duel. It names no card, so spoils nothing."""

from collections.abc import Sequence
from typing import Any

from edbot.language.i18n import Translator
from edbot.rules.places import Placed
from edbot.service import duels
from edbot.service.duels import ROUNDS
from edbot.service.names import mention
from edbot.service.play import games
from edbot.service.play.contests import attempts
from edbot.service.play.results import Split, splits
from edbot.service.play.runs import chat_of
from edbot.service.standings import rivalries
from edbot.service.standings.careers import HeadToHead
from edbot.store.models.games import Game, Kind, Run, Sprint
from edbot.telegram import buttons
from edbot.telegram.buttons import kind
from edbot.telegram.features.duels import views
from edbot.telegram.features.stats import views as stats_views
from edbot.telegram.screens import Button, Screen, button, paragraphs
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views.space import Space
from edbot.writer.transaction import Tx

DUEL_REMATCH = kind("vr") / buttons.LINK_CODE / buttons.PLAYER


def comparison(
    tx: Tx, t: Translator, game: Game, reader_id: int, other_id: int, badges: Sequence[str] = ()
) -> Screen:
    """Both have finished. If the rounds' times would not fit a phone, they get only signs."""
    pair = duels.table(tx.session, game, reader_id, other_id)
    name = mention(other_id, figures.NAME_WIDTH)
    mine, theirs = (splits(tx.session, game, who) for who in (reader_id, other_id))
    record = _overall_record(t, rivalries.between(tx.session, reader_id, other_id), None, other_id)
    space = Space(tx, t, None, rows=2)
    verdict = f"⚔️ <b>{_verdict(t, pair, reader_id, name)}</b>"
    head = space.take(verdict, *_totals(t, pair), *_why_drawn(t, pair))
    foot = space.take(record, *badges)
    key = space.take(t("<b>Round by round</b>: you | {name}", name=name))
    rounds = space.spare(
        *(_round(t, n, *both) for n, both in enumerate(zip(mine, theirs, strict=True), 1))
    ) or space.take(" | ".join(places.round_marks(tx, game, who) for who in (reader_id, other_id)))
    lines = [*head, *space.spare(""), *key, *rounds, *space.spare(""), *foot]
    code = duels.link_code(game)
    rematch = button(t("Rematch"), DUEL_REMATCH, code, other_id, style="primary")
    return Screen("\n".join(lines), [[rematch, views.opener(t, game)], [steps.go(t, "duel")]])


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
    close = first.place != second.place and len({views.score(t, run) for run in pair}) == 1
    return [
        f"{run.place}. {mention(run.player)}: {views.score(t, run, exactly=close)}" for run in pair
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


def under_race(tx: Tx, t: Translator, run: Run, seats: Sequence[Any]) -> list[str]:
    """It counts their duels too, which are no business of a group's."""
    people = [seat.player_id for seat in seats if seat.player_id != run.game.computer_id]
    if run.game.kind is not Kind.INLINE or len(people) != 2 or chat_of(tx, run).is_group:
        return []
    total = rivalries.between(tx.session, *people)
    return [_overall_record(t, total, *people)] if sum(total) > 1 else []


def _overall_record(t: Translator, total: HeadToHead, one_id: int | None, other_id: int) -> str:
    """Without `one_id`, the first of the two is the reader."""
    won, drawn, lost = total
    name = mention(other_id, figures.NAME_WIDTH)
    if one_id is None:
        wins = t("Overall record: you {won}, {name} {lost}", won=won, name=name, lost=lost)
    else:
        one = mention(one_id, figures.NAME_WIDTH)
        wins = t(
            "Overall record: {one} {won}, {other} {lost}", one=one, won=won, other=name, lost=lost
        )
    draws = t.plural("{n} draw", "{n} draws", drawn)
    return f"{wins} · {draws}" if drawn else wins


PASS_ON = kind("vp") / buttons.GAME


def introduction(tx: Tx, t: Translator, run: Run) -> str:
    """Above the terms and Deal. Whoever follows a link may never have seen the game."""
    game = run.game
    if game.kind is Kind.SPRINT:
        return t("⏱ <b>Sprint</b>: you against the clock.")
    other = duels.opponent(tx, game, run.player_id or 0)
    if other is None:
        lines = [t("⚔️ <b>Duel</b>: you play first, then pass on a link for a friend to beat.")]
    else:
        lines = [t("⚔️ <b>Duel with {name}</b>: you both get the same cards.", name=mention(other))]
    if run.player_id != game.host_id:
        lines.append(t("Each round sets a goal, such as lowest even. Tap the cards that meet it."))
    return "\n".join([*lines, views.who_sees(t)])


def outcome(tx: Tx, t: Translator, run: Run) -> Screen:
    game, player_id = run.game, run.player_id or 0
    if not duels.has_finished(tx.session, game, player_id):
        return _cut_short(tx, t, run)
    other = duels.opponent(tx, game, player_id)
    earned = stats_views.own_badges(t, games.find_seat(tx, game, player_id))
    if other is not None and duels.has_finished(tx.session, game, other):
        return comparison(tx, t, game, player_id, other, earned)
    return _alone(tx, t, run, other, earned)


def _alone(tx: Tx, t: Translator, run: Run, other: int | None, badges: Sequence[str]) -> Screen:
    """What to do next comes last, where the message that follows it leaves it on the screen."""
    game, player_id = run.game, run.player_id or 0
    sprinted = tx.session.get(Sprint, game.id)
    if sprinted:
        lines = _sprint_lines(tx, t, sprinted)
        last_row = [button(t("Again"), buttons.GO, "sprint", style="primary")]
    else:
        lines, last_row = _own_run(tx, t, game, player_id), [steps.go(t, "start")]
    if game.kind is Kind.SPRINT:
        friend = button(steps.label(t, "duel"), PASS_ON, game.id)
        return Screen(paragraphs([lines, badges]), [[*last_row, friend]])
    words, keyboard = _what_next(tx, t, run, other)
    *upper, lowest = keyboard or [[]]
    return Screen(paragraphs([[*lines, *badges], words]), [*upper, [*lowest, *last_row]])


def invitation(tx: Tx, t: Translator, game: Game, sender_id: int) -> Screen:
    (run,) = duels.table(tx.session, game, sender_id)
    lines = [
        t("⚔️ <b>{name} has played a rematch, and it is your turn</b>", name=mention(sender_id)),
        t("To beat: {score}", score=views.score(t, run)),
    ]
    accept = button(t("Beat my run"), buttons.ACCEPT_DUEL, duels.link_code(game), style="primary")
    return Screen("\n".join(lines), [[accept]])


def _own_run(tx: Tx, t: Translator, game: Game, player_id: int) -> list[str]:
    (own,) = duels.table(tx.session, game, player_id)
    heading = t("🏁 <b>Your run: {score}</b>", score=views.score(t, own))
    return [heading, places.round_marks(tx, game, player_id)]


def _what_next(
    tx: Tx, t: Translator, run: Run, awaited: int | None
) -> tuple[list[str], list[list[Button]]]:
    game = run.game
    if not attempts.is_open(tx, game):
        return [t("This duel has closed.")], [[views.opener(t, game), steps.go(t, "duel")]]
    if awaited is not None:
        turn = t("Now it is up to {name}. I will send you the result.", name=mention(awaited))
        return [turn], []
    words = [t("Forward the next message to a friend, or to many. I will tell you how they do.")]
    again = button(t("Get the link"), PASS_ON, game.id)
    code = button(t("QR code"), buttons.DUEL_POSTER, duels.link_code(game))
    return words, [[again, code], [views.opener(t, game), views.closer(t, game)]]


def _cut_short(tx: Tx, t: Translator, run: Run) -> Screen:
    game = run.game
    text = t("This game closed before you began.")
    if games.find_seat(tx, game, run.player_id):
        text = t("This game closed before you finished.")
    if game.kind is Kind.SPRINT:
        return Screen(text, [[steps.go(t, "sprint")]])
    return Screen(text, [[views.opener(t, game), steps.go(t, "duel")]])


_LEAST_SHOWN_MS = 50
"""A smaller gap would read as 0.0 s."""


def _sprint_lines(tx: Tx, t: Translator, sprint: Sprint) -> list[str]:
    verdict = _against(t, sprint, duels.best_before(tx.session, sprint))
    return [
        t("⏱ <b>Sprint</b>"),
        f"{_figures(t, sprint)} · {verdict}",
        places.round_marks(tx, tx.session.get_one(Game, sprint.game_id), sprint.player_id),
    ]


def _figures(t: Translator, sprint: Sprint) -> str:
    right = t("{number} of {total}", number=ROUNDS - sprint.misses, total=ROUNDS)
    return right if sprint.total_ms is None else f"{places.seconds(t, sprint.total_ms)} · {right}"


def _against(t: Translator, sprint: Sprint, best: Sprint | None) -> str:
    """A wrong card ends its round early, so times are compared only at equal misses."""
    if sprint.total_ms is None:
        return t("no time, since I could not clock every round")
    if best is None:
        return t("your first time to beat")
    if sprint.misses < best.misses:
        return t("your best yet")
    if sprint.misses > best.misses:
        return t("your best is {figures}", figures=_figures(t, best))
    gain = (best.total_ms or 0) - sprint.total_ms
    if abs(gain) <= _LEAST_SHOWN_MS:
        return t("level with your best")
    gap = places.seconds(t, abs(gain))
    return t("your best by {gap}", gap=gap) if gain > 0 else t("{gap} behind your best", gap=gap)
