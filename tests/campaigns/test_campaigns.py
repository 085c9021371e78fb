"""Short runs, and proof that a broken bot does not get through them."""

import re

import pytest

from tests.campaigns import kills, replicas, soak
from tests.campaigns.checker import KINDS
from tests.campaigns.checks.violations import Broken

pytestmark = pytest.mark.slow

IN_CHATS = (
    "rounds=6",
    "jokers minus dealer rounds=5",
    "declare rounds=3",
    "party rounds=1",
    "crowd teams rounds=1",
    "tournament: games=2 race rounds=1",
    "duel:",
    "inline: rounds=1",
)
ON_DEVICES = ("room: race rounds=2", "app: crowd rounds=2")
AROUND_GAMES = ("leavers: rounds=3", "ditherers:", "challenge: rounds=2")
SELDOM = ("alone: daily", "alone: sprint", "owner:")
RACES = {"variants": ["rounds=15"], "kinds": [], "backups": False}


async def test_kills_lose_nothing(tmp_path):
    variants = (*IN_CHATS, *ON_DEVICES, *AROUND_GAMES, *SELDOM)
    kinds = [kind for kind in KINDS if kind != "game nights"]  # the soonest is a minute away
    report = await kills.campaign(
        tmp_path, kills=6, seed=2, groups=len(variants), variants=variants, kinds=kinds
    )
    assert not report.violations, str(report)
    assert sum(times for fault, times in report.faults.items() if "kill" in fault) == 6
    assert report.figures["✅ toasts"] > 0
    assert report.figures["backups restored"] > 0


@pytest.mark.usefixtures("postgres")
async def test_a_fault_of_every_kind_loses_nothing(tmp_path):
    faults = len(replicas.KINDS)
    variants, kinds = (*IN_CHATS[:2], *ON_DEVICES, *AROUND_GAMES), ["erasures", "games in a room"]
    report = await replicas.campaign(tmp_path, faults, 7, seed=2, variants=variants, kinds=kinds)
    assert not report.violations, str(report)
    assert list(report.faults.values()) == [1] * faults
    assert report.figures["games and attempts finished"] >= 7


async def test_a_dropped_commit_is_caught_between_kills(tmp_path):
    report = await kills.campaign(
        tmp_path, kills=1, seed=2, sabotage="dropped-commit", groups=4, patience=4, **RACES
    )
    assert report.broken[Broken.LOST], str(report)


async def sabotaged(folder, sabotage, *variants):
    return await kills.campaign(
        folder, 0, 2, sabotage, len(variants), variants, kinds=[], backups=False
    )


async def test_a_verdict_that_is_taken_back_is_caught(tmp_path):
    report = await sabotaged(tmp_path, "judged-afresh", "room: race rounds=1")
    assert report.broken.keys() == {Broken.TAKEN_BACK}, str(report)


async def test_a_call_that_outlives_its_lobby_or_its_night_is_caught(tmp_path):
    report = await sabotaged(tmp_path, "kept-notice", "ditherers:")
    assert report.broken == {Broken.OUTLIVED: 2}, str(report)


async def test_a_name_that_is_kept_is_caught_on_a_screen_and_in_a_table(tmp_path):
    report = await sabotaged(tmp_path, "kept-name", "leavers: rounds=3")
    found = [detail for kind, detail in report.violations if kind is Broken.REMEMBERED]
    for place in ("Player 0-0a is shown in", "Player 0-0a is in players"):
        assert any(detail.startswith(place) for detail in found), str(report)


async def test_a_lost_announcement_and_a_doubled_text_are_caught(tmp_path):
    report = await sabotaged(tmp_path, "mislaid-news", "challenge: rounds=1", "rounds=1", "owner:")
    assert report.broken.keys() == {Broken.ANNOUNCEMENT, Broken.TEXTED}, str(report)


def test_memory_is_flat_unless_it_grows_by_over_two_percent_in_the_second_half():
    warming_up = [50 + step for step in range(50)]
    for growth, is_flat in ((0, True), (1.9, True), (2.1, False)):
        sizes = warming_up + [100 + growth * step / 50 for step in range(50)]
        assert [kind for kind, _ in soak.check_flat(sizes)] == ([] if is_flat else [Broken.MEMORY])


async def test_a_soak_samples_the_bot_while_people_play(tmp_path):
    report = await soak.campaign(
        tmp_path, 0.02, seed=2, variants=["rounds=1"], kinds=["race games"]
    )
    assert report.broken.keys() <= {Broken.MEMORY}, str(report)  # a second warms nothing up
    assert min(report.figures["most MB resident, in each sixth"]) > 20


async def test_a_campaign_fails_for_each_kind_that_was_never_played(tmp_path):
    report = await kills.campaign(
        tmp_path, kills=0, seed=2, groups=1, variants=["rounds=1"], backups=False
    )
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
