"""One round of an ended game."""

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules import crowd
from edbot.rules.flips import right_cards
from edbot.rules.state import Verdict
from edbot.service.history.replays import Replay
from edbot.service.people.names import mention
from edbot.store.models.games import LoggedClaim
from edbot.telegram import buttons
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import figures
from edbot.telegram.views.play import board
from edbot.writer.transaction import Tx

_MOST_CLAIMS = 20
_MARKS = {Verdict.RIGHT: "✅", Verdict.SHARED: "☑️", Verdict.WRONG: "❌", Verdict.LATE: "⏱"}


def round_page(tx: Tx, t: Translator, replay: Replay, reader: int | None, top: int) -> Screen:
    dealt, last, claims = replay
    number, right = dealt.number, right_cards(dealt.cards, dealt.flip)
    labels = [card.label if card else "·" for card in dealt.cards]
    # In a crowd, the cards that were taken and the reader's own claims matter most.
    by_interest = sorted(claims, key=lambda c: (c.player_id != reader, c.verdict != Verdict.RIGHT))
    shown = set(by_interest[:_MOST_CLAIMS])
    lines = [
        t("⏪ <b>Round {number} of {total}</b>", number=number, total=last),
        f"<b>{phrases.flip_and_goal(t, dealt.flip)}</b>",
        "",
        *(figures.INDENT.join(row) for row in board.grid(labels)),
        "",
        t("Right: {cards}", cards=" ".join(card.label for card in right)),
        *(_claim(t, claim) for claim in claims if claim in shown),
    ]
    if more := len(claims) - len(shown):
        lines.append(t.plural("…and {n} more claim", "…and {n} more claims", more))
    if not claims:
        lines.append(t("No claims."))
    # Past either end it goes round, so that no button moves under a finger.
    steps = {"⏮": 1, "◀": (number - 2) % last + 1, "▶": number % last + 1, "⏭": last}
    turns = [button(label, buttons.REPLAY, dealt.game_id, to, top) for label, to in steps.items()]
    text = "\n".join(lines)
    return Screen(text, [turns, [button(t("Result"), buttons.PAST_GAME, dealt.game_id, top)]])


def _claim(t: Translator, claim: LoggedClaim) -> str:
    name = figures.LEFT_TO_RIGHT + mention(claim.player_id, figures.NAME_WIDTH)
    parts = [f"{_MARKS[claim.verdict]} {name} {claim.card.label}"]
    if claim.points >= crowd.LEAST:
        parts.append(f"+{claim.points}")
    if claim.response_ms is not None:
        parts.append(figures.response_time(t, claim.response_ms))
    if claim.verdict is Verdict.LATE:
        parts.append(t("late"))
    return " · ".join(parts)
