"""An inline message has one game at a time. What it ends as is checked with the other boards."""

from itertools import pairwise

from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.friends import Friends


def check(crowd, stored):
    for friends in crowd.those(Friends):
        for message, sittings in friends.posted.items():
            for detail in _one_at_a_time(sittings, stored.runs_with(inline_id=message.inline_id)):
                yield Violation(Broken.INLINE, f"{friends.name}, message {message.id}: {detail}")


def _one_at_a_time(sittings, runs):
    made, seen = [run["id"] for run in runs], [sitting.key for sitting in sittings]
    if made != seen:
        yield f"they saw {seen}, and it has had {made}"
    for earlier, later in pairwise(runs):
        if earlier["ended_at"] is None or later["created_at"] < earlier["ended_at"]:
            yield f"game {later['game_id']} was made while {earlier['game_id']} was on"
    drawn_there = [run["id"] for run in runs if run["chat_id"] is not None]
    if drawn_there != made[-1:]:
        yield f"of {made}, it is the board of {drawn_there}"
