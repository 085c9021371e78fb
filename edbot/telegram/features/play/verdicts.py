"""The toast for a claim. Its first character tells the verdict."""

from math import ceil

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.language.phrases import ordinal
from edbot.rules.cards import Card
from edbot.rules.state import Play, Round, Ruling, Verdict
from edbot.service.names import mention
from edbot.service.play import claims, live
from edbot.store.models.games import Phase, Run
from edbot.telegram.screens import Screen
from edbot.telegram.views import places
from edbot.telegram.views.figures import NAME_WIDTH
from edbot.writer.transaction import Tx


def toast(tx: Tx, t: Translator, run: Run, player_id: int, ruling: Ruling, number: int) -> str:
    """It names the player's team, for which the board has no room."""
    told = _verdict(tx, t, run, player_id, ruling, number)
    tally = run.play.tallies.get(player_id) if run.play else None
    return f"{told} · {places.team_name(t, tally.team)}" if tally and tally.team else told


def _verdict(tx: Tx, t: Translator, run: Run, player_id: int, ruling: Ruling, number: int) -> str:
    card, round, play = ruling.card.label, ruling.round, run.play
    if run.game.options.crowd and play and (told := _in_a_crowd(t, play, player_id, ruling)):
        return told
    if ruling.verdict is Verdict.RIGHT:
        taken = "✅ " + t("{card} is yours! +{points}", card=card, points=ruling.points)
        # Alone, with no timer, a board that stays as it is would look like a fault.
        waits = run.player_id and claims.is_half_taken(run, number)
        return taken + " " + t("There is another.") if waits else taken
    if ruling.verdict is Verdict.WRONG and round:
        why = phrases.miss(t, ruling.card, round.flip)
        return " ".join(["❌", why, *_penalties(t, ruling, _frozen_for(tx, round, player_id))])
    if ruling.verdict is Verdict.FROZEN and round:
        seconds = _frozen_for(tx, round, player_id)
        return "⏱ " + t("You are frozen for {seconds} s more.", seconds=seconds)
    if ruling.verdict is Verdict.VOID:
        return too_soon(t)
    if ruling.verdict is Verdict.NOT_ON_TABLE:
        return "⏱ " + t("{card} is not on the table.", card=card)

    first = None if run.player_id or run.game.options.crowd else live.taker(tx, run, ruling, number)
    party = run.game.options.party
    if ruling.verdict is Verdict.SHARED and first:
        return "✅ " + t("Right, +1. {name} was first to {card}.", name=mention(first), card=card)
    if ruling.verdict is Verdict.REPEATED and first and first != player_id and not party:
        said = t(
            "You have tried that already. {name} was first to {card}.",
            name=mention(first),
            card=card,
        )
        return "⏱ " + said
    if ruling.verdict is Verdict.REPEATED or first == player_id:
        return "⏱ " + t("You have claimed {card} already.", card=card)
    if first:
        return "⏱ " + t("Too late: {name} was first to {card}.", name=mention(first), card=card)
    return "⏱ " + _too_late(t, run, round, number)


def too_soon(t: Translator) -> str:
    return "⏱ " + t("The cards had just changed, so that tap did not count.")


def one_left(t: Translator, card: Card) -> str:
    return "✅ " + t("{card} is yours. There is another right card left.", card=card.label)


def frozen(t: Translator, card: Card) -> str:
    said = t("{card} did not count: a wrong card had you frozen for 3 s.", card=card.label)
    return f"⏱ {said}"


def which_card(t: Translator) -> Screen:
    return Screen(t("Which card? Reply with its name, like 2h."), prompt=t("two of hearts"))


def _too_late(t: Translator, run: Run, round: Round | None, number: int) -> str:
    if run.phase is Phase.OVER:
        return t("Too late: this game is over.")
    if round and round.takers and not run.player_id and not run.game.options.crowd:
        name = mention(next(iter(round.takers.values())))
        return t("Too late: round {number} is over. {name} was first.", number=number, name=name)
    return t("Too late: round {number} is over.", number=number)


def _frozen_for(tx: Tx, round: Round, player_id: int) -> int:
    # Less a hair, or a float's last digit would turn 3 s into 4.
    return ceil(round.frozen_until.get(player_id, tx.now) - tx.now - 1e-6)


def _penalties(t: Translator, ruling: Ruling, frozen_for: int) -> list[str]:
    lost = [t("You lose a point.")] if ruling.points else []
    return [*lost, t("Frozen for {seconds} s.", seconds=frozen_for)] if frozen_for else lost


def _in_a_crowd(t: Translator, play: Play, player_id: int, ruling: Ruling) -> str | None:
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
