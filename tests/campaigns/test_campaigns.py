"""Short runs, and proof that a broken bot does not get through them."""

import re

import pytest

from tests.campaigns import kills, replicas
from tests.campaigns.checker import KINDS
from tests.campaigns.checks.violations import Broken

pytestmark = pytest.mark.slow

SHORT = {
    "variants": (
        "rounds=6",
        "jokers minus dealer rounds=5",
        "declare rounds=3",
        "party rounds=1",
        "crowd teams rounds=1",
        "tournament: games=2 race rounds=1",
        "duel:",
        "inline: rounds=1",
    ),
    "kinds": [kind for kind in KINDS if kind != "game nights"],  # the soonest is a minute away
}
RACES = {"variants": ["rounds=15"], "kinds": []}


async def test_kills_lose_nothing(tmp_path):
    report = await kills.campaign(tmp_path, kills=8, seed=2, groups=8, **SHORT)
    assert not report.violations, str(report)
    assert report.faults.total() == 8
    assert report.figures["games and attempts finished"] >= 8
    assert report.figures["✅ toasts"] > 0


@pytest.mark.usefixtures("postgres")
async def test_a_fault_of_every_kind_loses_nothing(tmp_path):
    faults = len(replicas.KINDS)
    report = await replicas.campaign(tmp_path, faults, games=8, seed=2, **SHORT)
    assert not report.violations, str(report)
    assert list(report.faults.values()) == [1] * faults
    assert report.figures["games and attempts finished"] >= 8


async def test_a_dropped_commit_is_caught_between_kills(tmp_path):
    report = await kills.campaign(
        tmp_path, kills=1, seed=2, sabotage="dropped-commit", groups=8, patience=8, **RACES
    )
    assert report.broken[Broken.LOST], str(report)


async def test_a_campaign_fails_for_each_kind_that_was_never_played(tmp_path):
    report = await kills.campaign(tmp_path, kills=0, seed=2, groups=1, variants=["rounds=1"])
    assert report.violations == [(Broken.UNPLAYED, kind) for kind in KINDS if kind != "race games"]
    assert re.search(r"race games +[1-9].*\n  party games +0\n", str(report))


@pytest.mark.usefixtures("postgres")
@pytest.mark.parametrize(
    ("sabotage", "caught"), [("dropped-commit", Broken.LOST), ("no-lock", Broken.TWO_OWNERS)]
)
async def test_sabotaged_replicas_are_caught(tmp_path, sabotage, caught):
    # Unlocked replicas sometimes deadlock before they race, and are caught for stuck games instead.
    # A busy machine needs longer to get that far, so each try waits longer than the last.
    for seed in range(2, 8):
        patience = 4 * (seed - 1)
        folder = tmp_path / str(seed)
        folder.mkdir()
        report = await replicas.campaign(
            folder, faults=0, games=8, seed=seed, sabotage=sabotage, patience=patience, **RACES
        )
        if report.broken[caught]:
            break
    assert report.broken[caught], str(report)
    assert str(report).endswith("FAILED")
