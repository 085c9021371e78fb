"""The toast for an answer in a crowd. It is all that most players see of their own score."""

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules.state import Play, Ruling, Verdict
from edbot.service.people.names import mention
from edbot.telegram.views.figures import NAME_WIDTH


def answered(t: Translator, play: Play, player_id: int, ruling: Ruling) -> str | None:
    """None for a tap that is told as in any other game."""
    if ruling.verdict.scores:
        return f"✅ +{ruling.points} · {standing(t, play, player_id)}"
    if ruling.verdict is Verdict.WRONG and ruling.round:
        why = phrases.miss(t, ruling.card, ruling.round.flip)
        return f"❌ {why} +0 · {standing(t, play, player_id)}"
    if ruling.verdict is Verdict.REPEATED and ruling.round:
        first = next(claim for claim in ruling.round.claims if claim.player == player_id)
        if first.verdict is Verdict.LATE:
            return "⏱ " + t("Too late: round {number} is over.", number=ruling.round.number)
        return "⏱ " + t("One answer a round, and yours was {card}.", card=first.card.label)
    return None


def standing(t: Translator, play: Play, player_id: int) -> str:
    """Such as `412 · 7th, 12 behind Bo`."""
    mine = play.tallies[player_id].score
    others = {who: tally.score for who, tally in play.tallies.items() if who != player_id}
    if not others:
        return str(mine)
    ahead = [who for who, score in others.items() if score > mine]
    rival = min(ahead, key=others.__getitem__) if ahead else max(others, key=others.__getitem__)
    place, gap = ordinal(t, len(ahead) + 1), abs(others[rival] - mine)
    name = mention(rival, NAME_WIDTH)
    if ahead:
        said = t("{place}, {gap} behind {name}", place=place, gap=gap, name=name)
    elif others[rival] < mine:
        said = t("{place}, {gap} ahead of {name}", place=place, gap=gap, name=name)
    else:
        said = t("{place}, level with {name}", place=place, name=name)
    return f"{mine} · {said}"
