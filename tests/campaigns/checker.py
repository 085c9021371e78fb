"""All the checks of a campaign's end, and what it adds up."""

from collections import Counter
from traceback import format_exception

from tests.campaigns.checks import (
    big_groups,
    boards,
    claims,
    contests,
    duels,
    erasures,
    inline,
    notices,
    tournaments,
)
from tests.campaigns.checks.stored import CONTESTS
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.clubs import Club
from tests.campaigns.players.duellists import COMPARISON, Duellists
from tests.campaigns.players.entrants import Challengers
from tests.campaigns.players.leagues import League, NightOwls
from tests.campaigns.players.leavers import Ditherers
from tests.campaigns.players.owners import Owner
from tests.campaigns.players.screens import game_key, showing

KINDS = (
    "race games",
    "party games",
    "crowd games",
    "games with teams",
    "inline games",
    "tournaments",
    "game nights",
    "duels",
    "games in a room",
    "games in the app",
    "challenges",
    "daily attempts",
    "sprints",
    "erasures",
    "calls withdrawn",
    "announcements",
)
_CHECKS = (
    boards.check,
    boards.check_results,
    tournaments.check,
    duels.check,
    contests.check,
    inline.check,
    notices.check,
    erasures.check_screens,
)
_KINDS_BY_NAME = {
    "inline": "inline games",
    "room": "games in a room",
    "daily": "daily attempts",
    "sprint": "sprints",
}


def check_ending(crowd, stored):
    """It holds once the players have finished, and the bot has caught up."""
    yield from (Violation(Broken.STUCK, detail) for detail in _stuck(crowd, stored))
    for check in _CHECKS:
        yield from check(crowd, stored)
    for sitting in crowd.sittings:
        if game := stored.game_of(sitting):
            for kind, detail in (*claims.check(sitting, game), *big_groups.check(sitting, game)):
                yield Violation(kind, f"game {game['id']}: {detail}")
        elif sitting.grabs or sitting.touches:
            yield Violation(Broken.LOST, f"run {sitting.key} was played, and is not stored")
    for club in crowd.those(Club):
        for question in club.questions:
            if not club.replies(question):
                yield Violation(Broken.UNANSWERED, f"{club.name}: {question}")


def check_logs(bots):
    for bot in bots:
        if count := bot.log.read_text().count("Traceback (most recent call last)"):
            yield Violation(Broken.CRASH, f"{count} tracebacks in {bot.log}")


def check_played(played, kinds):
    return [Violation(Broken.UNPLAYED, kind) for kind in kinds if not played[kind]]


def played_to_the_end(crowd, stored):
    """How many of each kind. A game counts under its scoring, wherever it was played."""
    played = Counter(dict.fromkeys(KINDS, 0))
    for sitting in crowd.sittings:
        game = stored.game_of(sitting)
        if sitting.result and game and game["kind"] in _KINDS_BY_NAME:
            played[_KINDS_BY_NAME[game["kind"]]] += 1
        if sitting.result and game and game["status"] == "finished":
            scoring = next((word for word in ("party", "crowd") if word in game["options"]), "race")
            played[f"{scoring} games"] += 1
            played["games with teams"] += "teams" in game["options"]
            played["games in the app"] += game["kind"] == "live" and bool(sitting.touches)
    for league in crowd.those(League):
        kind = "game nights" if isinstance(league, NightOwls) else "tournaments"
        played[kind] += sum(bool(series.podium) for series in league.series)
    played["duels"] = sum(duel.over for circle in crowd.those(Duellists) for duel in circle.duels)
    for circle in crowd.those(Challengers):
        played["challenges"] += sum(bool(challenge.result) for challenge in circle.challenges)
    played["erasures"] = len(crowd.erasures)
    played["calls withdrawn"] = sum(len(circle.calls) for circle in crowd.those(Ditherers))
    played["announcements"] = sum(len(owner.announcements) for owner in crowd.those(Owner))
    return played


def repeated_messages(crowd):
    """Copies left in the chats, by kind. A send whose answer is lost has to be made again."""
    repeated, declared = Counter(), {c.group for c in crowd.those(Club) if "declare" in c.options}
    one_night = {owls.group for owls in crowd.those(NightOwls)}
    for chat in crowd.api.chats.values():
        seen = set()
        for message in chat.bot_messages:
            kind, identity = _identify(message, chat in declared, chat in one_night)
            repeated[kind] += identity is None or (kind, identity) in seen
            seen.add((kind, identity))
    return +repeated


def _identify(message, a_message_a_round, one_night):
    """Its kind, and what it shares with its copies; or None, if it is surely a spare one."""
    if message.text.endswith("…"):
        return "notices of a result", None
    if key := game_key(message):
        return "boards", (key, a_message_a_round and showing(message))
    if message.reply_to:
        return "replies", message.reply_to
    if "From this bot's host" in message.text:
        return "announcements", message.text
    if COMPARISON in message.text or "challenges you" in message.text:
        return "others", message.text
    is_card = one_night and message.text.startswith("🌙")
    return "others", "a night's card" if is_card else message


def _stuck(crowd, stored):
    for circle in crowd.circles:
        if circle.task.done() and not circle.task.cancelled():
            if error := circle.task.exception():
                yield f"{circle.name} is baffled: {''.join(format_exception(error))}"
        else:
            chats = [getattr(circle, "group", None), *(s.chat for s in circle.sittings[-1:])]
            last = [chat.messages[-2:] for chat in dict.fromkeys(chats) if chat]
            last += [circle.where, *getattr(circle, "pages", ())]
            yield f"{circle.name} ({type(circle).__name__}, {circle.options}) waits at {last}"
    seen_to_end = {sitting.key for sitting in crowd.sittings if sitting.result}
    for run in stored.runs.values():
        is_clock = run["kind"] in CONTESTS and run["player_id"] is None
        is_by_text = run["kind"] == "challenge" and run["chat_id"] is None
        has_ended = run["phase"] == "over" and (run["id"] in seen_to_end or is_by_text)
        if not (has_ended or is_clock or run["is_podium"]):
            yield f"nobody saw the end of {run}"
        if run["stale_since"] is not None:
            yield f"the bot has yet to draw {run}"
    for game in stored.games.values():
        if game["status"] != "finished" and game["kind"] not in ("duel", "daily"):
            yield f"game {game['id']} is {game['status']}"
    yield from (f"the bot has yet to deal with {work}" for work in stored.waiting)
