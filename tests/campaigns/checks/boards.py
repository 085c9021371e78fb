"""Whether each board shows what is stored."""

import re

from tests.campaigns.checks.claims import claims_in, face_up
from tests.campaigns.checks.stored import CONTESTS
from tests.campaigns.checks.violations import Broken, Violation
from tests.campaigns.players.duellists import CARDS_TAKEN
from tests.campaigns.players.screens import LOBBY, PAUSED, game_key, showing
from tests.support.table import read_board, right_cards


def check(crowd, stored):
    """It holds whenever the bot has caught up, also in the middle of games."""
    for run in stored.runs.values():
        if run["chat_id"] is None:
            continue  # a duel's clock, or an inline game whose rematch has the message now
        message = message_of(crowd.api, _shown_under(run, stored))
        if message is None or not _shows(message, run, stored.games.get(run["game_id"])):
            yield Violation(Broken.STALE, f"game {run['game_id']} is shown as {message}")


def check_results(crowd, stored):
    """A game has one result, which is the stored one from the moment when it is first seen."""
    for sitting in crowd.sittings:
        game = stored.game_of(sitting)
        is_live = game and game["kind"] not in (*CONTESTS, "room")
        if is_live and sitting.result and not _is_result(sitting.result, game):
            yield Violation(Broken.STALE, f"game {game['id']} ended as {sitting.result!r}")
        for rows in sitting.tables if game else ():
            shown = {(row["place"], row["who"]["id"], row["score"]) for row in rows}
            if shown != {(p["place"], p["id"], p["score"]) for p in game["players"]}:
                yield Violation(Broken.STALE, f"game {game['id']} ended on a device as {rows}")
    boards = {message_of(crowd.api, run) for run in stored.runs.values() if run["chat_id"]}
    for chat in crowd.api.chats.values():
        for message in chat.bot_messages:
            if message.text.startswith("Game over") and message not in boards:
                yield Violation(Broken.TWO_RESULTS, f"chat {chat.id}: {message}")


def message_of(api, run):
    if run["inline_id"]:
        return api.inline.find(run["inline_id"])
    return api.chats[run["chat"]].by_id.get(run["message_id"])


def _shown_under(run, stored):
    """A tournament's break is part of the result before it."""
    number = run["tournament_game"] or 0
    if number < 2 or run["phase"] != "waiting":
        return run
    return stored.runs_with(tournament_id=run["tournament_id"], tournament_game=number - 1)[0]


def _shows(message, run, game):
    if run["is_podium"]:
        return message.text.startswith("Tournament over")
    if run["phase"] == "over":
        if run["player_id"]:
            return game_key(message) is None and bool(re.search(CARDS_TAKEN, message.text))
        if run["status"] == "cancelled":
            return "lobby closed" in message.text
        return bool(game) and _is_result(message.text, game)
    if run["kind"] == "challenge" and not run["player_id"]:
        return "Challenge" in message.text
    if game_key(message) != run["id"]:
        return False
    if run["phase"] in ("waiting", "paused") or run["on_devices"]:
        return showing(message) in (LOBBY, PAUSED)
    return bool(game) and _shows_round(message, *_round_in_play(run, game))


def _is_result(text, game):
    scorers = [p for p in game["players"] if p["score"] > 0 or p["cards"]]
    lines = [f"{p['place']}. {p['name']}: {p['score']} " for p in scorers if "forgotten" not in p]
    if game.get("tournament"):  # whose results name the first three
        scores = sorted((p["score"] for p in scorers), reverse=True)
        named = [p for p in scorers if len(scores) <= 3 or p["score"] > scores[3]]
        lines = [f"{p['name']} {p['score']} " for p in named if "forgotten" not in p]
    text = text.replace("\n", " ") + " "
    return bool(game["ended_at"]) and text.startswith("Game over") and all(x in text for x in lines)


def _round_in_play(run, game):
    """With the cards that have been taken in it."""
    claims, rounds = claims_in(game), game["rounds"][-1:]
    if run["player_id"]:
        names = {player["id"]: player["name"] for player in game["players"]}
        claims = [claim for claim in claims if claim.name == names.get(run["player_id"])]
        rounds = game["rounds"]
    for round in rounds:
        made = [claim for claim in claims if claim.round == round["number"]]
        taken = {claim.card for claim in made if claim.verdict == "right"}
        if len(taken) == len(made) < len(right_cards(round["flip"], face_up(round))):
            break
    return round, taken


def _shows_round(message, round, taken):
    board = read_board(message)
    if board is None:
        return showing(message) == round["number"] + 0.5 and bool(round["claims"])
    same_cards = set(board.buttons) | taken == set(face_up(round))
    return same_cards and (board.round, board.flip) == (round["number"], round["flip"])
