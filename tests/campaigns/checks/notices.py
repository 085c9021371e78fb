"""A notice goes with its subject, and an announcement reaches whom it should."""

from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.clubs import Group
from tests.campaigns.players.leavers import Ditherers
from tests.campaigns.players.owners import Owner
from tests.campaigns.players.screens import saying


def check(crowd, stored):
    yield from check_stored(stored)
    for circle in crowd.those(Ditherers):
        for call in circle.calls:
            for message in saying(call.chat, call.words):
                yield Violation(Broken.OUTLIVED, f"{circle.name} had called it off: {message}")
    for owner in crowd.those(Owner):
        for announcement in owner.announcements:
            for detail in _announced(crowd, announcement, stored):
                yield Violation(Broken.ANNOUNCEMENT, f"{announcement.text!r} {detail}")


def check_stored(stored):
    """It holds after every commit, and so in every backup."""
    for notice in stored.notices:
        if why := _why_outlived(notice, stored):
            yield Violation(Broken.OUTLIVED, f"{why}: {notice}")


def _why_outlived(notice, stored):
    news, subject = notice["news"], notice["subject_id"]
    if notice["player_id"] and notice["name"] is None:
        return "its reader is forgotten"
    if news == "lobby" and stored.runs.get(subject, {"phase": "over"})["phase"] == "over":
        return "the game is over"
    planned = {(night["chat_id"], night["starts_at"]) for night in stored.nights}
    if news == "night near" and notice["begun"]:  # one that starts late calls as it starts
        return None if notice["begun"] == "running" else "the night is over"
    if news in ("night near", "night warning") and (subject, notice["detail"]) not in planned:
        return "no night is planned for then"
    if news == "announcement" and notice["announced"] is None:
        return "nothing is announced"
    return None


def _announced(crowd, announcement, stored):
    """One that waits for the end of a game is looked at only once a minute, so it may wait."""
    text = announcement.text
    if announcement.owed_to is None:
        told = [c.name for c in crowd.those(Group) if saying(c.group, text)]
        yield from (f"was cancelled, and reached {name}" for name in told)
        return
    waiting = [notice["chat"] for notice in stored.notices if notice["announced"] == text]
    for group in announcement.owed_to:
        if not (saying(group, text) or group.id in waiting):
            yield f"never reached {group.title}"
        if waiting.count(group.id) > 1:
            yield f"waits twice for {group.title}"
