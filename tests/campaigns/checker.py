"""Comparing what players were told with what is stored. The rules are stated afresh here."""

from collections import Counter, defaultdict
from contextlib import closing
from enum import StrEnum
from typing import NamedTuple

from edbot.service.history.export import exported_games
from edbot.store.database import Database
from tests.campaigns.players import showing
from tests.support.table import read_board, right_cards


class Broken(StrEnum):
    LOST = "verdict lost"
    TWO_OWNERS = "card with two owners"
    UNFOUNDED = "unfounded claim"
    SCORE = "wrong score"
    STUCK = "game stuck"
    STALE = "stale board"
    TWO_RESULTS = "two results"
    UNANSWERED = "reply lost"
    RATING = "rating miscounted"
    CRASH = "bot crashed"


class Violation(NamedTuple):
    kind: Broken
    detail: str


class Claim(NamedTuple):
    round: int
    card: str
    name: str
    verdict: str


def read_games(database_url):
    """The export, by chat, with each game's `board`: the id of the message that shows it."""
    by_chat = defaultdict(list)
    with closing(Database(database_url)) as database, database.reading() as session:
        runs = session.connection().exec_driver_sql("SELECT game_id, message_id FROM runs")
        boards = dict(runs.all())
        for game in exported_games(session):
            by_chat[game["chat_id"]].append(game | {"board": boards[game["id"]]})
    return by_chat


def check_boards(clubs, games):
    """It holds whenever the bot has caught up, also in the middle of games."""
    for club in clubs:
        for game in games[club.group.id]:
            message = club.group.by_id.get(game["board"])
            if message is None or not _shows(message, game):
                yield Violation(Broken.STALE, f"game {game['id']} is shown as {message}")


def check_ending(clubs, games):
    """It holds once the players have finished."""
    yield from check_boards(clubs, games)
    for club in clubs:
        stored = games[club.group.id]
        running = [game["id"] for game in stored if game["status"] != "finished"]
        seen_to_end = sum(sitting.over for sitting in club.sittings)
        if running or not club.done or seen_to_end != len(stored):
            yield Violation(Broken.STUCK, f"{club.group.title}: {club.group.bot_messages[-1:]}")
        for sitting, game in zip(club.sittings, stored, strict=False):
            results = [m for m in club.copies(sitting) if m.text.startswith("Game over")]
            if results[1:]:
                yield Violation(Broken.TWO_RESULTS, f"game {game['id']}: {results}")
            for check in (_verdicts_kept, _one_owner, _claims_founded, _scores_add_up):
                for kind, detail in check(sitting, game):
                    yield Violation(kind, f"game {game['id']}: {detail}")
        for question in club.questions:
            if not _replies(club, question):
                yield Violation(Broken.UNANSWERED, f"{club.group.title}: {question}")


def check_logs(bots):
    for bot in bots:
        if count := bot.log.read_text().count("Traceback (most recent call last)"):
            yield Violation(Broken.CRASH, f"{count} tracebacks in {bot.log}")


def repeated_messages(clubs):
    """Copies left in the chats. A send whose answer is lost has to be made again."""
    boards = [copies for club in clubs for copies in _boards(club)]
    notices = sum("Counting" in m.text for club in clubs for m in club.group.bot_messages)
    replies = [_replies(club, question) for club in clubs for question in club.questions]
    return notices + sum(len(copies[1:]) for copies in (*boards, *replies))


def _boards(club):
    """Each game's messages; or each round's, where every round has one of its own."""
    for sitting in club.sittings:
        by_round = defaultdict(list)
        for message in club.copies(sitting):
            by_round["declare" in club.options and showing(message)].append(message)
        yield from by_round.values()


def told(sitting):
    """Every ✅ and ❌ that the bot gave, even if Telegram refused it as a repeat or as too late."""
    for round, card, tap in sitting.grabs:
        for text in {answer.text for answer in tap.answers}:
            if text.startswith("✅"):
                yield Claim(round, card, tap.user.name, "right" if "yours" in text else "shared")
            elif text.startswith("❌"):
                yield Claim(round, card, tap.user.name, "wrong")


def _claims(game):
    names = {player["id"]: player["name"] for player in game["players"]}
    return [
        Claim(
            round["number"], claim["card"], names.get(claim["player"], "unseated"), claim["verdict"]
        )
        for round in game["rounds"]
        for claim in round["claims"]
    ]


def _verdicts_kept(sitting, game):
    claims = _claims(game)
    for claim in set(told(sitting)) - set(claims):
        yield Broken.LOST, f"{claim} was told, and is not stored"
    scored = {(claim.card, claim.name) for claim in claims if claim.verdict == "right"}
    for card, message in sitting.declarations:
        if message.reaction == "👍" and (card, message.sender.name) not in scored:
            yield Broken.LOST, f"{message} got 👍, and is not stored"
    for round, card, tap in sitting.grabs:
        if len({answer.text[:1] for answer in tap.answers}) > 1:
            yield Broken.LOST, f"one tap on {card} in round {round} got {tap.answers}"


def _one_owner(sitting, game):
    taken = {claim for claim in (*told(sitting), *_claims(game)) if claim.verdict == "right"}
    for card, times in Counter(claim.card for claim in taken).items():
        if times > 1:
            yield Broken.TWO_OWNERS, str(sorted(claim for claim in taken if claim.card == card))


def _claims_founded(sitting, game):
    tapped = {(round, card, tap.user.name) for round, card, tap in sitting.grabs}
    typed = {(card, message.sender.name) for card, message in sitting.declarations}
    right = {r["number"]: right_cards(r["flip"], _face_up(r)) for r in game["rounds"]}
    for claim in _claims(game):
        made = claim[:3] in tapped or claim[1:3] in typed
        is_right = claim.card in right[claim.round]
        if not made or (claim.verdict != "late" and is_right == (claim.verdict == "wrong")):
            yield Broken.UNFOUNDED, str(claim)


def _scores_add_up(_, game):
    options, claims = game["options"], _claims(game)
    points = {"right": 1 + ("party" in options), "shared": 1, "wrong": -("minus" in options)}
    for player in game["players"]:
        verdicts = [claim.verdict for claim in claims if claim.name == player["name"]]
        score = sum(points.get(verdict, 0) for verdict in verdicts)
        place = 1 + sum(other["score"] > score for other in game["players"])
        earned = {"cards": verdicts.count("right"), "score": score, "place": place}
        if player | earned != player:
            yield Broken.SCORE, f"{player} has earned {earned}"
    cards = sum(player["cards"] for player in game["players"])
    if game["status"] == "finished" and "full" in options and cards != 48:
        yield Broken.SCORE, f"a full game gave {cards} cards"


def _shows(message, game):
    if game["ended_at"]:
        scorers = [p for p in game["players"] if p["score"] > 0 or p["cards"]]
        lines = [f"{p['place']}. {p['name']}: {p['score']} " for p in scorers]
        text = message.text.replace("\n", " ") + " "
        return text.startswith("Game over") and all(line in text for line in lines)
    round = game["rounds"][-1]
    taken = {claim["card"] for claim in round["claims"] if claim["verdict"] == "right"}
    board = read_board(message)
    if board is None:
        return bool(taken) and showing(message) == round["number"] + 0.5
    same_cards = set(board.buttons) | taken == set(_face_up(round))
    return same_cards and (board.round, board.flip) == (round["number"], round["flip"])


def _face_up(round):
    return [card for card in round["table"] if card]


def _replies(club, question):
    return [message for message in club.group.bot_messages if message.reply_to is question]
