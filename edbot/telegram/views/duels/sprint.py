"""A sprint's result."""

from edbot.language.i18n import Translator
from edbot.service.duels import sprints
from edbot.service.duels.opening import ROUNDS
from edbot.store.models.duels import Sprint
from edbot.store.models.games import Game
from edbot.telegram import buttons
from edbot.telegram.screens import Button, button
from edbot.telegram.views import places
from edbot.telegram.views.duels import comparison
from edbot.writer.transaction import Tx

_LEAST_SHOWN_MS = 50
"""A smaller gap would read as 0.0 s."""


def lines(tx: Tx, t: Translator, sprint: Sprint) -> list[str]:
    verdict = _against(t, sprint, sprints.best_before(tx.session, sprint))
    return [
        t("⏱ <b>Sprint</b>"),
        f"{_figures(t, sprint)} · {verdict}",
        comparison.marks(tx, tx.session.get_one(Game, sprint.game_id), sprint.player_id),
    ]


def again(t: Translator) -> Button:
    return button(t("Again"), buttons.GO, "sprint", style="primary")


def _figures(t: Translator, sprint: Sprint) -> str:
    right = t("{number} of {total}", number=ROUNDS - sprint.misses, total=ROUNDS)
    return right if sprint.total_ms is None else f"{places.seconds(t, sprint.total_ms)} · {right}"


def _against(t: Translator, sprint: Sprint, best: Sprint | None) -> str:
    """A wrong card ends its round early, so times are compared only at equal misses."""
    if sprint.total_ms is None:
        return t("no time, since I could not clock every round")
    if best is None:
        return t("your first time to beat")
    if sprint.misses < best.misses:
        return t("your best yet")
    if sprint.misses > best.misses:
        return t("your best is {figures}", figures=_figures(t, best))
    gain = (best.total_ms or 0) - sprint.total_ms
    if abs(gain) <= _LEAST_SHOWN_MS:
        return t("level with your best")
    gap = places.seconds(t, abs(gain))
    return t("your best by {gap}", gap=gap) if gain > 0 else t("{gap} behind your best", gap=gap)
