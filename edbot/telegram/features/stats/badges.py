"""`/badges`, and the line for each badge on the result that earns it."""

from collections.abc import Sequence
from typing import Any

from edbot.language.i18n import Translator, translatable
from edbot.service.badges.catalogue import BADGES, Badge, Measure, Progress, Way, within_reach
from edbot.service.people.names import mention
from edbot.telegram.screens import Screen
from edbot.telegram.views import figures, steps

_WAYS = {
    Way.SOLO: translatable("play a game by yourself"),
    Way.DAILY: translatable("play the daily game"),
    Way.SPRINT: translatable("play a sprint"),
    Way.DUEL: translatable("play a duel"),
    Way.INLINE: translatable("race a friend in any chat"),
    Way.LIVE: translatable("play a live game in a group"),
    Way.CHALLENGE: translatable("play a group's challenge"),
    Way.CROWD: translatable("play a Big group game"),
    Way.TOURNAMENT: translatable("play in a tournament"),
}


def own_lines(t: Translator, seat: Any) -> list[str]:
    """For a result that is one player's. They are plain text, so they can be shared."""
    return [
        t("🏅 New badge: {badge} ({task})", badge=t(badge.name), task=_task(t, badge))
        for badge in BADGES
        if seat and _has(seat, badge)
    ]


def shared_lines(t: Translator, seats: Sequence[Any]) -> list[str]:
    """For a result that several read."""
    noted = [seat for seat in seats if seat.badges]
    return [
        t("🏅 {badge} badge: {names}", badge=t(badge.name), names=figures.some_names(t, players))
        for badge in BADGES
        if (players := [seat.player_id for seat in noted if _has(seat, badge)])
    ]


def collection(t: Translator, player_id: int | None, progress: Progress) -> Screen:
    earned = [badge for badge in BADGES if badge.is_earned(progress)]
    heading = t("🏅 <b>Badges</b>: {count} of {all}", count=len(earned), all=len(BADGES))
    lines = [f"{heading} · {mention(player_id)}" if player_id else heading]
    lines += [f"✅ <b>{_name(t, badge)}</b>: {_task(t, badge)}" for badge in earned]
    if upcoming := within_reach(progress):
        lines += ["", t("<b>Next</b>")]
        lines += [f"▫️ {_name(t, b)}: {_task(t, b)}{_so_far(t, b, progress)}" for b in upcoming]
    return Screen("\n".join(lines), [[steps.new_game(t), steps.go(t, "daily")]])


def _has(seat: Any, badge: Badge) -> bool:
    return badge.key in (seat.badges or "").split()


def _name(t: Translator, badge: Badge) -> str:
    return t(badge.name)


def _task(t: Translator, badge: Badge) -> str:
    goal = badge.goal
    match badge.measure:
        case Measure.GAMES:
            return t.plural("play {n} game", "play {n} games", goal)
        case Measure.DAYS:
            return t.plural("a daily streak of {n} day", "a daily streak of {n} days", goal)
        case Measure.RUN:
            return t.plural("{n} right card in a row", "{n} right cards in a row", goal)
        case Measure.FASTEST:
            return t("a right card in under {time}", time=figures.response_time(t, goal))
        case Measure.WINS:
            return t.plural("win {n} game in a group", "win {n} games in groups", goal)
        case way:
            return t(_WAYS[way])


def _so_far(t: Translator, badge: Badge, progress: Progress) -> str:
    value = progress.get(badge.measure)
    if badge.measure is Measure.FASTEST:
        return " · " + t("best {time}", time=figures.response_time(t, value)) if value else ""
    return f" · {value or 0}/{badge.goal}" if badge.goal > 1 else ""
