"""Each check notices the damage that it is there for."""

from copy import deepcopy
from math import inf

import pytest

from tests.campaigns import checker
from tests.campaigns.checks import backups, ratings, tournaments
from tests.campaigns.checks.violations import Broken
from tests.campaigns.players.screens import saying

pytestmark = pytest.mark.slow


def game(stored):
    return next(iter(stored.games.values()))


def taken(stored):
    claims = (claim for round in game(stored)["rounds"] for claim in round["claims"])
    return next(claim for claim in claims if claim["verdict"] == "right")


def beside_it(stored):
    return next(r["claims"] for r in game(stored)["rounds"] if taken(stored) in r["claims"])


def run(stored, **wanted):
    return stored.runs_with(**wanted)[-1]


def copy_run(**wanted):
    return lambda stored: stored.runs.update({999: run(stored, **wanted) | {"id": 999}})


def forget_a_claim(stored):
    beside_it(stored).remove(taken(stored))


def double_a_card(stored):
    other = next(p["id"] for p in game(stored)["players"] if p["id"] != taken(stored)["player"])
    beside_it(stored).append(taken(stored) | {"player": other})


def invent_a_claim(stored):
    first = game(stored)["rounds"][0]
    wrong = next(card for card in first["table"] if card not in first["right"])
    first["claims"].append(taken(stored) | {"card": wrong})


def add_a_point(stored):
    game(stored)["players"][0]["score"] += 1


def leave_it_running(stored):
    game(stored).update(status="running", ended_at=None)


def reword(message, old, new):
    assert old in message.text
    message.text = message.text.replace(old, new)


async def test_damage_to_a_stored_game_is_noticed(play):
    found = (await play("rounds=8")).found
    assert found(forget_a_claim) >= {Broken.LOST, Broken.SCORE}
    assert found(double_a_card) >= {Broken.TWO_OWNERS}
    assert found(invent_a_claim) >= {Broken.UNFOUNDED}
    assert found(add_a_point) >= {Broken.SCORE, Broken.STALE}
    assert found(leave_it_running) >= {Broken.STUCK, Broken.STALE}
    assert found(lambda stored: taken(stored).update(points=2)) == {Broken.LOST}
    assert found(lambda stored: stored.games.clear()) >= {Broken.LOST}
    assert found(lambda stored: run(stored).update(message_id=0)) >= {Broken.TWO_RESULTS}
    assert found(lambda stored: stored.waiting.append("a message")) == {Broken.STUCK}
    assert found(lambda stored: run(stored).update(stale_since=1)) == {Broken.STUCK}
    assert found(copy_run()) == {Broken.STUCK}


async def test_a_verdict_or_an_owner_that_changes_is_noticed(play):
    played = await play("rounds=2")
    (sitting,) = played.circle.sittings
    claim, tap = taken(played.stored), sitting.grabs[0].tap
    sitting.takers = {(1, claim["card"], claim["player"])}
    assert not played.found()
    sitting.takers = {(1, claim["card"], claim["player"] + 1)}
    assert played.found() == {Broken.TAKEN_BACK}
    sitting.takers, sitting.tables = set(), [[]]
    assert played.found() == {Broken.STALE}
    sitting.tables = []
    tap.answers.append(tap.toast._replace(text="Something went wrong."))
    assert played.found() == {Broken.TAKEN_BACK}


async def test_a_backup_that_is_no_moment_of_the_play_is_noticed(play):
    played = await play("rounds=2")
    whole, torn = played.stored, deepcopy(played.stored)
    forget_a_claim(torn)

    def found(saved, final, begun_at):
        return [kind for kind, _ in backups.compare(played.crowd, saved, final, begun_at)]

    assert found(whole, whole, inf) == []
    assert found(torn, whole, 0) == [Broken.BACKUP]  # its score has no claim
    assert found(torn, whole, inf) == [Broken.BACKUP] * 2  # and its ✅ was told by then
    assert found(whole, torn, inf) == [Broken.TAKEN_BACK]


async def test_a_stored_notice_without_a_subject_is_noticed(play):
    played = await play("rounds=1")
    usual = dict.fromkeys(("detail", "player_id", "name", "chat", "announced", "begun"))

    def found(news, **more):
        notice = usual | {"news": news, "subject_id": run(played.stored)["id"]} | more
        return played.found(lambda stored: stored.notices.append(notice))

    assert found("duel result", player_id=1, name="Ada") == set()
    assert found("duel result", player_id=1) == {Broken.OUTLIVED}
    for news in ("lobby", "night near", "announcement"):
        assert found(news) == {Broken.OUTLIVED}
    assert found("night near", begun="running") == set()
    assert found("night near", begun="stopped") == {Broken.OUTLIVED}


async def test_a_repeated_reply_is_counted_and_a_lost_one_noticed(play):
    played = await play("rounds=5")
    group = played.circle.group
    (reply,) = [message for message in group.bot_messages if message.reply_to]
    assert not checker.repeated_messages(played.crowd)
    group.by_id[0] = reply
    assert checker.repeated_messages(played.crowd) == {"replies": 1}
    reply.reply_to = None
    assert played.found() == {Broken.UNANSWERED}


@pytest.mark.parametrize("damage", ["games = games + 1", "mu = mu + 1", "streak = streak + 1"])
async def test_a_miscounted_rating_is_noticed(play, bot, database_url, damage):
    await play("rounds=5")
    assert not ratings.check(database_url)
    bot.transact(lambda tx: tx.session.connection().exec_driver_sql(f"UPDATE ratings SET {damage}"))
    assert {violation.kind for violation in ratings.check(database_url)} == {Broken.RATING}


async def test_wrong_crowd_points_and_teams_are_noticed(play):
    def answer_twice(stored):
        beside_it(stored).append(taken(stored) | {"verdict": "late", "points": 0})

    def swap_the_teams(stored):
        for player in game(stored)["players"]:
            player["team"] = "owls" if player["team"] == "foxes" else "foxes"

    played = await play("crowd teams rounds=2")
    found, (sitting,) = played.found, played.circle.sittings
    assert found(lambda stored: taken(stored).update(response_ms=7000)) == {Broken.CROWD}
    assert found(lambda stored: taken(stored).update(response_ms=None)) == {Broken.CROWD}
    assert found(lambda stored: taken(stored).update(verdict="shared")) >= {Broken.CROWD}
    assert found(answer_twice) == {Broken.CROWD}
    assert found(forget_a_claim) >= {Broken.LOST, Broken.CROWD, Broken.SCORE}
    assert found(swap_the_teams) == {Broken.TEAMS}
    assert found(lambda stored: game(stored)["players"][0].pop("team")) == {Broken.TEAMS}
    sitting.result = sitting.result.replace("win!", "").replace("are level", "")
    assert found() == {Broken.TEAMS}


async def test_damage_to_a_tournament_is_noticed(play):
    played = await play("tournament: games=2 race rounds=2")
    found, group, (series,) = played.found, played.circle.group, played.circle.series
    assert found(lambda s: run(s, is_podium=False).update(tournament_game=1)) == {Broken.DEALS}
    assert found(copy_run(is_podium=False)) >= {Broken.DEALS}
    assert found(copy_run(is_podium=True)) == {Broken.PODIUM}
    assert found(lambda s: s.runs.pop(run(s, is_podium=True)["id"])) == {Broken.PODIUM}
    assert found(lambda s: s.tournaments[0].update(status="running")) == {Broken.PODIUM}
    assert found(lambda s: game(s)["players"][0].update(score=-9)) >= {Broken.TABLE}

    in_the_break, series.tables[1] = series.tables[1], series.podium
    assert found() == {Broken.TABLE}
    series.tables[1] = in_the_break
    (podium,) = saying(group, "Tournament over")
    reword(podium, "\n1. ", "\n2. ")
    assert found() == {Broken.TABLE}
    group.by_id[0] = podium
    assert found() == {Broken.TABLE, Broken.PODIUM}


def test_the_checkers_table_shares_places_and_drops_the_worst_of_five():
    def scored(**scores):
        return {"players": [{"name": name, "score": score} for name, score in scores.items()]}

    games = [scored(a=2, b=1, c=0), scored(a=1, b=2, c=0), scored(a=1, b=1), scored(a=1, b=1, c=0)]
    assert tournaments.table_of(games) == {(1, "a", 5), (1, "b", 5)}
    last = scored(b=1, c=2)
    assert tournaments.table_of([*games, last]) == {(1, "a", 5), (1, "b", 5), (3, "c", 1)}
    assert tournaments.table_of([games[0]] * 5) == {(1, "a", 8), (2, "b", 4)}


async def test_a_night_that_does_not_start_exactly_once_is_noticed(play):
    played = await play("night: games=2 race rounds=1")
    found, group = played.found, played.circle.group
    assert checker.played_to_the_end(played.crowd, played.stored)["game nights"] == 1
    assert found(lambda s: s.tournaments.append(s.tournaments[0] | {"id": 9})) >= {Broken.NIGHT}
    assert found(lambda stored: stored.tournaments.clear()) >= {Broken.NIGHT}
    assert found(lambda stored: stored.nights.append({"chat": group.id})) == {Broken.NIGHT}
    assert found(lambda stored: run(stored).update(created_at=0)) == {Broken.NIGHT}
    reword(*saying(group, "is over"), "is over", "is planned")
    assert found() == {Broken.NIGHT}


async def test_damage_to_a_duel_is_noticed(play, api):
    def play_a_round_twice(stored):
        beside_it(stored).append(taken(stored))

    played = await play("duel:")
    found, (duel,) = played.found, played.circle.duels
    assert found(copy_run(chat=duel.friends[0].id)) >= {Broken.ATTEMPTS}
    assert found(play_a_round_twice) >= {Broken.ATTEMPTS}
    assert found(forget_a_claim) >= {Broken.LOST, Broken.ATTEMPTS}
    assert found(lambda stored: game(stored)["rounds"][3]["table"].reverse()) == {Broken.ROUNDS}
    assert found(lambda s: game(s)["players"][0].update(cards=99)) >= {Broken.COMPARISON}
    assert found(lambda stored: run(stored).update(phase="playing")) >= {Broken.STALE, Broken.STUCK}
    for reader in (duel.owner, duel.friends[0]):
        comparison = saying(api.private(reader), "Round by round")[0]
        reword(comparison, "Round by round", "Your run:")
        assert found() == {Broken.COMPARISON}
        reword(comparison, "Your run:", "Round by round")


async def test_damage_to_an_inline_message_is_noticed(play):
    played = await play("inline: rounds=2")
    found, (message,) = played.found, played.circle.posted
    first = played.circle.sittings[0]
    assert found(copy_run()) >= {Broken.INLINE}
    assert found(lambda stored: run(stored).update(created_at=0)) == {Broken.INLINE}
    assert found(lambda stored: stored.runs[first.key].update(chat_id=1)) >= {Broken.INLINE}
    assert found(add_a_point) >= {Broken.STALE}
    reword(message, "Game over", "Round 2")
    assert found() == {Broken.STALE}
