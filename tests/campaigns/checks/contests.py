"""Challenges, and what a phone was told of them."""

from tests.campaigns.checks.claims import claims_in
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.entrants import Challengers


def check(crowd, stored):
    for circle in crowd.those(Challengers):
        for challenge in circle.challenges:
            if game := challenge.attempts and stored.game_of(challenge.attempts[0]):
                for kind, detail in _by_text(crowd.deployment.twilio, challenge, game):
                    yield Violation(kind, f"challenge {game['id']}: {detail}")


def _by_text(twilio, challenge, game):
    taken = [claim[:2] for claim in claims_in(game) if claim.name == challenge.texter]
    if sorted(taken) != sorted(challenge.texted):
        yield Broken.LOST, f"the phone was told of {challenge.texted}, and has {taken}"
    results = twilio.inbox(challenge.number, "rest")
    if len(results) != 1 or f"You took {len(taken)} card" not in results[0]:
        yield Broken.TEXTED, f"it took {len(taken)} cards, and was sent {results}"
