"""Toasts, claims and scores, in a game of any kind."""

import re
from collections import Counter, defaultdict
from itertools import dropwhile
from math import inf
from typing import NamedTuple

from tests.campaigns.checks.stored import CONTESTS
from tests.campaigns.checks.violations import Broken
from tests.campaigns.players.pages import COUNTED
from tests.support.table import right_cards

SCORING = ("right", "shared")


class Claim(NamedTuple):
    round: int
    card: str
    name: str
    verdict: str
    points: int
    ms: int | None = None


def check(sitting, game):
    for rule in (_verdicts_kept, _verdicts_stand, _one_owner, _claims_founded):
        yield from rule(sitting, game)
    yield from scores(game)


def claims_in(game, by="name"):
    """Round by round, in the order of their arrival."""
    names = {player["id"]: player[by] for player in game["players"]}
    return [
        Claim(
            round["number"],
            claim["card"],
            names.get(claim["player"], "unseated" if by == "name" else claim["player"]),
            *(claim[field] for field in ("verdict", "points", "response_ms")),
        )
        for round in game["rounds"]
        for claim in round["claims"]
    ]


def took_part(game):
    """The ids of those who were right or wrong once, or late in three rounds."""
    claims = [(round["number"], claim) for round in game["rounds"] for claim in round["claims"]]
    rounds = Counter(player for _, player in {(n, claim["player"]) for n, claim in claims})
    in_time = {claim["player"] for _, claim in claims if claim["verdict"] != "late"}
    return in_time | {player for player, count in rounds.items() if count >= 3}


def toasts(sitting, before=inf):
    """Every ✅ and ❌ that the bot gave, even if Telegram refused it as a repeat or as too late.

    A crowd's ✅ does not say who was first, so it reads as `shared`.
    """
    for round, card, tap in sitting.grabs:
        for text in {answer.text for answer in tap.answers if answer.time < before}:
            if text.startswith("✅"):
                verdict = "right" if "yours" in text else "shared"
                points = int(re.search(r"\+(\d+)", text)[1])
                yield Claim(round, card, tap.user.name, verdict, points), text
            elif text.startswith("❌"):
                yield Claim(round, card, tap.user.name, "wrong", -("lose a point" in text)), text


def face_up(round):
    return [card for card in round["table"] if card]


def kept(game, by="name"):
    """What players are told of its claims. Who was first in a crowd is not, and can change."""
    claims = {claim._replace(ms=None) for claim in claims_in(game, by)} if game else set()
    return {_as_told(claim, game) for claim in claims if claim.verdict in COUNTED}


def unstored(sitting, game, before=inf):
    """The verdicts that were told `before` then, and that the game lacks."""
    stored = kept(game)
    for claim, text in (*toasts(sitting, before), *_judged(sitting, before)):
        if _as_told(claim, game) not in stored:
            yield claim, text


def _as_told(claim, game):
    is_first_of_many = game and "crowd" in game["options"] and claim.verdict == "right"
    return claim._replace(verdict="shared") if is_first_of_many else claim


def _judged(sitting, before=inf):
    for touch in sitting.touches:
        for verdict, points in {told[:2] for told in touch.verdicts if told.time < before}:
            if verdict in COUNTED:
                yield Claim(touch.round, touch.card, touch.name, verdict, points), verdict


def _verdicts_kept(sitting, game):
    claims = claims_in(game)
    for claim, text in unstored(sitting, game):
        yield Broken.LOST, f"{claim} was told as {text!r}, and is not stored"
    scored = {(claim.card, claim.name) for claim in claims if claim.verdict == "right"}
    for card, message in sitting.declarations:
        if message.reaction == "👍" and (card, message.sender.name) not in scored:
            yield Broken.LOST, f"{message} got 👍, and is not stored"


def _verdicts_stand(sitting, game):
    """A touch that was void or frozen can be made again. Any other verdict is for good."""
    for round, card, tap in sitting.grabs:
        if len({answer.text[:1] for answer in tap.answers}) > 1:
            yield Broken.TAKEN_BACK, f"one tap on {card} in round {round} got {tap.answers}"
    for touch in sitting.touches:
        told = dropwhile(lambda each: each.verdict in ("void", "frozen"), touch.verdicts)
        said = (Claim(0, "", "", each.verdict, each.points) for each in told)
        if len({_as_told(c, game) if c.verdict in COUNTED else None for c in said}) > 1:
            yield Broken.TAKEN_BACK, str(touch)
    owners = {claim[:3] for claim in claims_in(game, by="id") if claim.verdict == "right"}
    for taken in sitting.takers - owners:
        yield Broken.TAKEN_BACK, f"a view showed the round, card and owner {taken}"


def _one_owner(sitting, game):
    if game["kind"] in CONTESTS:
        return  # everyone has a table of their own
    told = (_as_told(claim, game) for claim, _ in (*toasts(sitting), *_judged(sitting)))
    claims = [*told, *claims_in(game)]
    taken = {claim[:3] for claim in claims if claim.verdict == "right"}
    for card, times in Counter(card for _, card, _ in taken).items():
        if times > 1:
            yield Broken.TWO_OWNERS, str(sorted(claim for claim in taken if claim[1] == card))


def _claims_founded(sitting, game):
    tapped = {(round, card, tap.user.name) for round, card, tap in sitting.grabs}
    tapped |= {(touch.round, touch.card, touch.name) for touch in sitting.touches}
    typed = {(card, message.sender.name) for card, message in sitting.declarations}
    right = {r["number"]: right_cards(r["flip"], face_up(r)) for r in game["rounds"]}
    for claim in claims_in(game):
        if game["kind"] in CONTESTS and claim.name != sitting.users[0].name:
            continue
        made = claim[:3] in tapped or claim[1:3] in typed
        is_right = claim.card in right[claim.round]
        if not made or (claim.verdict != "late" and is_right == (claim.verdict == "wrong")):
            yield Broken.UNFOUNDED, str(claim)


def scores(game):
    yield from _scores_add_up(game)
    yield from _all_took_part(game)


def _all_took_part(game):
    placed = {player["id"] for player in game["players"] if not player["computer"]}
    if game["ended_at"] and (onlookers := placed - took_part(game)):
        yield Broken.SCORE, f"players {onlookers} have a place, and took no part"


def _scores_add_up(game):
    """A crowd's points have a check of their own, and so have a contest's places."""
    options, by_player = game["options"], defaultdict(list)
    for claim in claims_in(game, by="id"):
        by_player[claim.name].append(claim)
    points = {"right": 1 + ("party" in options), "shared": 1, "wrong": -("minus" in options)}
    for player in game["players"]:
        theirs = by_player[player["id"]]
        score = sum(c.points if "crowd" in options else points.get(c.verdict, 0) for c in theirs)
        earned = {"cards": sum(claim.verdict == "right" for claim in theirs), "score": score}
        if game["kind"] not in CONTESTS:
            earned["place"] = 1 + sum(other["score"] > score for other in game["players"])
        if player | earned != player:
            yield Broken.SCORE, f"{player} has earned {earned}"
    cards = sum(player["cards"] for player in game["players"])
    if game["status"] == "finished" and "full" in options and cards != 48:
        yield Broken.SCORE, f"a full game gave {cards} cards"
