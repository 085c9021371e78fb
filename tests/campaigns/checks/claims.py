"""Toasts, claims and scores, in a game of any kind."""

import re
from collections import Counter
from typing import NamedTuple

from tests.campaigns.checks.violations import Broken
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
    for rule in (_verdicts_kept, _one_owner, _claims_founded, _scores_add_up, _all_took_part):
        yield from rule(sitting, game)


def claims_in(game):
    """Round by round, in the order of their arrival."""
    names = {player["id"]: player["name"] for player in game["players"]}
    return [
        Claim(
            round["number"],
            claim["card"],
            names.get(claim["player"], "unseated"),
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


def toasts(sitting):
    """Every ✅ and ❌ that the bot gave, even if Telegram refused it as a repeat or as too late.

    A crowd's ✅ does not say who was first, so it reads as `shared`.
    """
    for round, card, tap in sitting.grabs:
        for text in {answer.text for answer in tap.answers}:
            if text.startswith("✅"):
                verdict = "right" if "yours" in text else "shared"
                points = int(re.search(r"\+(\d+)", text)[1])
                yield Claim(round, card, tap.user.name, verdict, points), text
            elif text.startswith("❌"):
                yield Claim(round, card, tap.user.name, "wrong", -("lose a point" in text)), text


def face_up(round):
    return [card for card in round["table"] if card]


def _verdicts_kept(sitting, game):
    claims = claims_in(game)
    kept = {claim._replace(ms=None) for claim in claims}
    if "crowd" in game["options"]:
        kept = {c._replace(verdict="shared") if c.verdict == "right" else c for c in kept}
    for claim, text in toasts(sitting):
        if claim not in kept:
            yield Broken.LOST, f"{claim} was told as {text!r}, and is not stored"
    scored = {(claim.card, claim.name) for claim in claims if claim.verdict == "right"}
    for card, message in sitting.declarations:
        if message.reaction == "👍" and (card, message.sender.name) not in scored:
            yield Broken.LOST, f"{message} got 👍, and is not stored"
    for round, card, tap in sitting.grabs:
        if len({answer.text[:1] for answer in tap.answers}) > 1:
            yield Broken.LOST, f"one tap on {card} in round {round} got {tap.answers}"


def _one_owner(sitting, game):
    if game["kind"] == "duel":
        return  # everyone has a table of their own
    claims = [*(claim for claim, _ in toasts(sitting)), *claims_in(game)]
    taken = {claim[:3] for claim in claims if claim.verdict == "right"}
    for card, times in Counter(card for _, card, _ in taken).items():
        if times > 1:
            yield Broken.TWO_OWNERS, str(sorted(claim for claim in taken if claim[1] == card))


def _claims_founded(sitting, game):
    tapped = {(round, card, tap.user.name) for round, card, tap in sitting.grabs}
    typed = {(card, message.sender.name) for card, message in sitting.declarations}
    right = {r["number"]: right_cards(r["flip"], face_up(r)) for r in game["rounds"]}
    for claim in claims_in(game):
        if game["kind"] == "duel" and claim.name != sitting.users[0].name:
            continue
        made = claim[:3] in tapped or claim[1:3] in typed
        is_right = claim.card in right[claim.round]
        if not made or (claim.verdict != "late" and is_right == (claim.verdict == "wrong")):
            yield Broken.UNFOUNDED, str(claim)


def _all_took_part(_, game):
    placed = {player["id"] for player in game["players"] if not player["computer"]}
    if game["ended_at"] and (onlookers := placed - took_part(game)):
        yield Broken.SCORE, f"players {onlookers} have a place, and took no part"


def _scores_add_up(_, game):
    """A crowd's points have a check of their own, and so have a duel's places."""
    options, claims = game["options"], claims_in(game)
    points = {"right": 1 + ("party" in options), "shared": 1, "wrong": -("minus" in options)}
    for player in game["players"]:
        theirs = [claim for claim in claims if claim.name == player["name"]]
        score = sum(c.points if "crowd" in options else points.get(c.verdict, 0) for c in theirs)
        earned = {"cards": sum(claim.verdict == "right" for claim in theirs), "score": score}
        if game["kind"] != "duel":
            earned["place"] = 1 + sum(other["score"] > score for other in game["players"])
        if player | earned != player:
            yield Broken.SCORE, f"{player} has earned {earned}"
    cards = sum(player["cards"] for player in game["players"])
    if game["status"] == "finished" and "full" in options and cards != 48:
        yield Broken.SCORE, f"a full game gave {cards} cards"
