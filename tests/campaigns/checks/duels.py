"""Duels: one attempt each, at the same rounds, and a comparison for both."""

from tests.campaigns.checks.claims import claims_in, face_up
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.duellists import COMPARISON, Duellists
from tests.campaigns.players.screens import saying
from tests.support.table import right_cards

_ROUNDS = 10


def check(crowd, stored):
    for duel in (duel for circle in crowd.those(Duellists) for duel in circle.duels):
        if game := duel.attempts and stored.game_of(duel.attempts[0]):
            found = [
                *((Broken.ATTEMPTS, detail) for detail in _attempts(duel, game, stored)),
                *((Broken.ROUNDS, detail) for detail in _same_rounds(duel, game)),
                *((Broken.COMPARISON, detail) for detail in _compared(crowd.api, duel, game)),
            ]
            yield from (Violation(kind, f"duel {game['id']}: {detail}") for kind, detail in found)


def _attempts(duel, game, stored):
    for user in (duel.owner, *duel.friends):
        played_in = [run["game_id"] for run in stored.runs_with(chat=user.id)]
        seats = [player for player in game["players"] if player["name"] == user.name]
        if played_in != [game["id"]] or len(seats) != 1:
            yield f"{user.name} has attempts at {played_in}, and the seats {seats}"
        theirs = [claim for claim in claims_in(game) if claim.name == user.name]
        for round in game["rounds"]:
            verdicts = [claim.verdict for claim in theirs if claim.round == round["number"]]
            right = len(right_cards(round["flip"], face_up(round)))
            endings = [["right"] * taken + ["wrong"] for taken in range(right)]
            if verdicts not in [*endings, ["right"] * right]:
                yield f"{user.name} played round {round['number']} as {verdicts}"


def _same_rounds(duel, game):
    dealt = [(round["number"], round["flip"], face_up(round)) for round in game["rounds"]]
    for attempt in duel.attempts:
        seen = [(board.round, board.flip, list(board.buttons)) for board in attempt.boards]
        if len(dealt) != _ROUNDS or seen != dealt:
            yield f"{attempt.users[0].name} saw {seen}, not {dealt}"


def _compared(api, duel, game):
    seats = {player["name"]: player for player in game["players"]}
    for friend in duel.friends:
        for reader, other in ((duel.owner, friend), (friend, duel.owner)):
            texts = [
                m.text for m in saying(api.private(reader), COMPARISON) if other.name in m.text
            ]
            if not (texts and {reader.name, other.name} <= seats.keys()):
                yield f"{reader.name} has none with {other.name}"
                continue
            wanted = _comparison(seats[reader.name], seats[other.name])
            yield from (
                f"{x!r} is not in {text!r}" for text in texts for x in wanted if x not in text
            )


def _comparison(mine, theirs):
    """Most cards wins, and then the least time, if both are known."""
    lead = mine["cards"] - theirs["cards"]
    if not lead and None not in (mine["total_ms"], theirs["total_ms"]):
        lead = theirs["total_ms"] - mine["total_ms"]
    name = theirs["name"]
    verdict = f"You beat {name}!" if lead > 0 else f"{name} wins the duel!"
    is_untimed = not lead and None in (mine["total_ms"], theirs["total_ms"])
    return [
        *["I was restarted"] * is_untimed,
        verdict if lead else f"A draw with {name}!",
        f"{1 + (lead < 0)}. {mine['name']}: {mine['cards']} card",
        f"{1 + (lead > 0)}. {name}: {theirs['cards']} card",
    ]
