"""`/stats` and `/badges`, and the line for each badge on the result that earns it."""

from collections.abc import Sequence
from statistics import median
from typing import Any

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules.flips import Flip
from edbot.service.badges import BADGES, Badge, Feat, Progress, Way, within_reach
from edbot.service.history import stats
from edbot.service.names import mention
from edbot.service.standings import leaderboards
from edbot.service.standings.careers import Figures
from edbot.store.models.people import Chat
from edbot.telegram.screens import Screen
from edbot.telegram.views import figures, steps
from edbot.writer.transaction import Tx


def career(tx: Tx, t: Translator, chat: Chat, player_id: int, asker: int | None) -> Screen:
    """In this group or, in private, everywhere. Another's comes with the asker's head-to-head."""
    own, name = player_id == asker, mention(player_id)
    group_id = chat.id if chat.is_group else None
    totals = stats.career(tx.session, player_id, group_id)
    if not totals.games:
        return no_games(t, own)
    if chat.is_group:
        lines = [t("📊 <b>{name}</b> in this group", name=figures.LEFT_TO_RIGHT + name)]
    else:
        lines = [t("📊 <b>Your games</b>, in all chats")]
    lines += ["", *_results(t, totals), *_rating(tx, t, chat, player_id)]
    has_a_past = totals.games > stats.RECENT_GAMES
    recent = stats.recent_times(tx.session, player_id, group_id) if has_a_past else ()
    lines += ["", *_claims(t, totals, recent), *_goals(t, totals, own)]
    if asker and not own:
        lines += ["", *_head_to_head(tx, t, chat, asker, player_id)]
    more = [steps.go(t, command) for command in ("chart", "badges", "history")]
    return Screen("\n".join(lines).strip(), [more])


def no_games(t: Translator, own: bool) -> Screen:
    text = t("You have no games here yet.") if own else t("They have no games here yet.")
    return Screen(text, [[steps.new_game(t), *([steps.go(t, "badges")] if own else [])]])


def _results(t: Translator, totals: Figures) -> list[str]:
    return [
        t("Games: {games} ({ranked} ranked)", games=totals.games, ranked=totals.ranked),
        t("Wins: {wins}", wins=totals.wins),
        t("Cards: {cards}", cards=totals.cards),
        t("Winning streak: {now} (best {best})", now=totals.streak, best=totals.longest_streak),
    ]


def _rating(tx: Tx, t: Translator, chat: Chat, player_id: int) -> list[str]:
    skill = leaderboards.skill(tx.session, chat.id, player_id)
    if skill is None:
        return []
    if skill.provisional:
        return [t("Rating: {rating} (provisional)", rating=skill.rating)]
    return [t("Rating: {rating}", rating=skill.rating)]


def _claims(t: Translator, totals: Figures, recent: Sequence[int]) -> list[str]:
    right, made = totals.claims()
    if not made:
        return [t("No claims yet.")]
    lines = [
        t("Accuracy: {share}", share=figures.share(t, right, made)),
        t("Most right in a row: {n}", n=totals.longest_run),
    ]
    middle, best = totals.median_ms(), totals.fastest_ms
    if middle is not None and best is not None:
        # The median is rounded, which must not take it below the best.
        lines += [
            t("Median response time: {time}", time=figures.response_time(t, max(middle, best))),
            t("Best response time: {time}", time=figures.response_time(t, best)),
            *_lately(t, recent),
            t("<i>Response time includes the network.</i>"),
        ]
    if touch := totals.fastest_touch_ms:
        lines.append(t("Best time in the app: {time}", time=figures.response_time(t, touch)))
    return lines


def _lately(t: Translator, times: Sequence[int]) -> list[str]:
    if not times:
        return []
    middle, best = (figures.response_time(t, pick(times)) for pick in (median, min))
    return [t("In recent games: median {median}, best {best}", median=middle, best=best)]


def _goals(t: Translator, totals: Figures, own: bool) -> list[str]:
    tried = {flip: totals.claims(flip) for flip in Flip if totals.claims(flip)[1]}
    lines = [
        f"{_goal_label(t, flip)}: {figures.share(t, *claims)}" for flip, claims in tried.items()
    ]
    if weakest := stats.weakest(totals):
        goal = phrases.goal(t, weakest)
        yours = t("💡 {goal} is your weakest.", goal=goal)
        lines.append(yours if own else t("💡 {goal} is their weakest.", goal=goal))
    return ["", t("<b>Accuracy by goal</b>"), *lines] if lines else []


def _goal_label(t: Translator, flip: Flip) -> str:
    """The joker's goal would not fit on the line."""
    return phrases.flip_and_goal(t, flip) if flip.suit else phrases.flip_label(t, flip)


def _head_to_head(tx: Tx, t: Translator, chat: Chat, asker: int, other: int) -> list[str]:
    ahead, level, behind = stats.head_to_head(tx.session, chat.id, asker, other)
    if not ahead + level + behind:
        return [t("You two have not played each other here yet.")]
    return [
        t("⚔️ <b>Head-to-head</b>"),
        t("{name} ahead: {n}", name=figures.LEFT_TO_RIGHT + mention(asker), n=ahead),
        t("{name} ahead: {n}", name=figures.LEFT_TO_RIGHT + mention(other), n=behind),
        t("Level: {n}", n=level),
    ]


_MOST_EXPLAINED = 2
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


def own_badges(t: Translator, seat: Any) -> list[str]:
    """For a result that is one player's. They are plain text, so they can be shared."""
    earned = [badge for badge in BADGES if seat and _has(seat, badge)]
    if len(earned) > _MOST_EXPLAINED:
        return [t("🏅 New badges: {badges}", badges=t.listed(t(badge.name) for badge in earned))]
    return [
        t("🏅 New badge: {badge} ({task})", badge=t(badge.name), task=_task(t, badge))
        for badge in earned
    ]


def shared_badges(t: Translator, seats: Sequence[Any]) -> list[str]:
    """For a result that several read."""
    noted = [seat for seat in seats if seat.badges]
    return [
        t("🏅 {badge} badge: {names}", badge=t(badge.name), names=figures.some_names(t, players))
        for badge in BADGES
        if (players := [seat.player_id for seat in noted if _has(seat, badge)])
    ]


def badge_collection(t: Translator, player_id: int | None, progress: Progress) -> Screen:
    earned = [badge for badge in BADGES if badge.is_earned(progress)]
    heading = t("🏅 <b>Badges</b>: {count} of {all}", count=len(earned), all=len(BADGES))
    lines = [f"{heading} · {mention(player_id)}" if player_id else heading]
    lines += ["✅ <b>" + t(badge.name) + f"</b>: {_task(t, badge)}" for badge in earned]
    if upcoming := within_reach(progress):
        lines += ["", t("<b>Next</b>")]
        lines += ["▫️ " + t(b.name) + f": {_task(t, b)}{_so_far(t, b, progress)}" for b in upcoming]
    return Screen("\n".join(lines), [[steps.new_game(t), steps.go(t, "daily")]])


def _has(seat: Any, badge: Badge) -> bool:
    return badge.key in (seat.badges or "").split()


def _task(t: Translator, badge: Badge) -> str:
    goal = badge.goal
    match badge.measure:
        case Feat.GAMES:
            return t.plural("play {n} game", "play {n} games", goal)
        case Feat.DAYS:
            return t.plural("a daily streak of {n} day", "a daily streak of {n} days", goal)
        case Feat.RUN:
            return t.plural("{n} right card in a row", "{n} right cards in a row", goal)
        case Feat.FASTEST:
            return t("a right card in under {time}", time=figures.response_time(t, goal))
        case Feat.WINS:
            return t.plural("win {n} game in a group", "win {n} games in groups", goal)
        case way:
            return t(_WAYS[way])


def _so_far(t: Translator, badge: Badge, progress: Progress) -> str:
    value = progress.get(badge.measure)
    if badge.measure is Feat.FASTEST:
        return " · " + t("best {time}", time=figures.response_time(t, value)) if value else ""
    return f" · {value or 0}/{badge.goal}" if badge.goal > 1 else ""
