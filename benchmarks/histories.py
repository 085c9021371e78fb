"""Stored games by the hundred thousand. A few hundred are played by the rules, and then copied."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, make_url, select
from sqlalchemy.orm import Session

from edbot.rules.cards import face_up, notation
from edbot.rules.live import LiveRules
from edbot.rules.options import Options
from edbot.rules.places import Placed
from edbot.rules.state import RULES_VERSION, Stage, Verdict
from edbot.service.play import live, lobbies, results
from edbot.service.play.games import MAX_PLAYERS, play_of, seat_again
from edbot.service.standings.recounts import rebuild
from edbot.store import schema
from edbot.store.batching import BatchSession
from edbot.store.database import Database
from edbot.store.models import metadata
from edbot.store.models.games import Game, Phase
from edbot.store.models.people import Member, Player
from edbot.telegram import addresses
from edbot.writer.transaction import Tx

FIRST_PLAYER = 7_000_000_000
"""The Telegram id of the first of the big group's players; the others follow on."""
PLAYERS = 30
OPTIONS = Options(rounds=6)

_FIRST_GROUP = -1_007_000_000_000
_SMALL_GROUP_GAMES, _SMALL_GROUP_PLAYERS = 200, 6
_BETWEEN_GAMES = 24 * 60 * 60 / 10
_PATTERNS = 300
_AT_ONCE = 5_000
_COLUMNS = {
    "games": "id, kind, status, chat_id, host_id, options, rules_version, seed, created_at, "
    "started_at, ended_at, rounds_played, seat_count, voided",
    "runs": "game_id, phase, version",
    "seats": "game_id, player_id, joined_at, cards, score, place, ended_at",
    "rounds": "game_id, number, flip, cards",
    "claims": "game_id, player_id, round, card, position, verdict, points, response_ms, at",
}

Row = tuple[Any, ...]


class _Pattern(NamedTuple):
    """A game whose players are numbered from 0."""

    standing: list[Placed]
    rounds: list[Row]
    claims: list[Row]


class _Fixture(NamedTuple):
    ended_at: float
    chat_id: int
    members: list[int]


def fill_history(
    database_url: str,
    games: int,
    in_one_group: int,
    chat_telegram_id: int,
    first_player: int = FIRST_PLAYER,
) -> None:
    """Add finished, ranked games with their rounds, claims and standings, ten a day up to now.

    `in_one_group` of them are among 30 players in that chat; the rest are in groups of six.
    A group's first player has played all of its games.
    """
    chance = Random(1)
    patterns = [_play(chance) for _ in range(_PATTERNS)]
    with closing(Database(database_url)) as database:
        schema.migrate(database)
        with database.writing() as session:
            planned = _fixtures(session, games, in_one_group, chat_telegram_id, first_player)
            fixtures = iter(sorted(planned))
        while some := list(islice(fixtures, _AT_ONCE)):
            with database.writing() as session:
                _store(session, some, patterns, chance)
        _analyse(database)
        rebuild(database)
        _analyse(database)


def swell_group(database_url: str, more: int, first_player: int = FIRST_PLAYER) -> None:
    """Give the big group more players, each with the totals of one that it has."""
    with closing(Database(database_url)) as database, database.writing() as session:
        first = session.scalars(select(Player.id).filter_by(telegram_id=first_player)).one()
        last = session.scalar(select(func.max(Player.id)))
        session.execute(
            insert(Player), [{"name": f"Player {PLAYERS + n}"} for n in range(1, more + 1)]
        )
        for name in ("standings", "ratings", "careers"):
            table = metadata().tables[name]
            columns = [Player.id if column.name == "player_id" else column for column in table.c]
            models = table.c.player_id == first + Player.id % PLAYERS
            rows = select(*columns).join_from(Player, table, models).where(Player.id > last)
            session.execute(insert(table).from_select(table.c.keys(), rows))


def play_full_game(database_url: str, chat_telegram_id: int) -> None:
    """With every seat taken, by the players who were stored first."""
    with closing(Database(database_url)) as database, database.writing() as session:
        tx, chance = Tx(session, time.time()), Random(1)
        chat = addresses.chat_for(tx, chat_telegram_id, is_group=True)
        players = session.scalars(select(Player.id).order_by(Player.id).limit(MAX_PLAYERS)).all()
        options = Options(rounds=5, crowd=True)
        run = lobbies.open_game(tx, addresses.venue_for(tx, chat, 0), None, options)
        seat_again(tx, run.game, players)
        lobbies.start(tx, run)
        while run.phase is Phase.PLAYING:
            round = play_of(run).round
            for player in players:
                live.grab(tx, run, player, chance.choice(face_up(round.table)), round.number)
            if run.phase is Phase.PLAYING and play_of(run).is_open(round.number):
                live.move_to(tx, run, live.rules_of(run).end_round(play_of(run)))


def copy_games(from_url: str, to_url: str) -> None:
    """Into the SQLite file of any release, whose totals must then be rebuilt.

    A column that only that release requires is filled with 0.
    """
    with closing(sqlite3.connect(make_url(to_url).database or "")) as theirs, theirs:
        theirs.execute("ATTACH ? AS ours", [make_url(from_url).database])
        for table in ("chats", "players", "members", *_COLUMNS):
            ours = {name for _, name, *_ in theirs.execute(f"PRAGMA ours.table_info({table})")}
            values = {
                name: name if name in ours else "0"
                for _, name, _, required, *_ in theirs.execute(f"PRAGMA main.table_info({table})")
                if required or name in ours
            }
            rows = f"SELECT {', '.join(values.values())} FROM ours.{table}"
            theirs.execute(f"INSERT INTO main.{table} ({', '.join(values)}) {rows}")


def _play(chance: Random) -> _Pattern:
    rules, players = LiveRules(OPTIONS, str(chance.random())), list(range(chance.randint(2, 5)))
    play, rounds, claims = rules.start(players), [], []
    while play.stage is not Stage.OVER:
        round = play.round
        rounds.append((round.number, round.flip.value, notation(round.table)))
        guesses = [chance.choice(face_up(round.table))] if chance.random() < 0.3 else []
        times = sorted(int(chance.lognormvariate(7.4, 0.5)) for _ in (*guesses, *round.right))
        for card, ms in zip((*guesses, *round.right), times, strict=True):
            # Each of the first rounds goes to another player, so that the game is ranked.
            who = round.number - 1 if round.number <= 2 else chance.choice(players)
            play, ruling = rules.claim(play, who, card, round.number, 0.0)
            if ruling.logged and ruling.round and ruling.verdict is not Verdict.LATE:
                verdict = (len(ruling.round.claims), ruling.verdict.value, ruling.points)
                claims.append((who, round.number, card.code, *verdict, ms))
        if play.is_open(round.number):
            play = rules.end_round(play)
    return _Pattern(results.standing(play), rounds, claims)


def _fixtures(
    session: BatchSession, games: int, in_one_group: int, chat_telegram_id: int, next_player: int
) -> Iterator[_Fixture]:
    tx, rest = Tx(session, time.time()), games - in_one_group
    groups = [(chat_telegram_id, in_one_group, PLAYERS)] + [
        (_FIRST_GROUP - start, min(_SMALL_GROUP_GAMES, rest - start), _SMALL_GROUP_PLAYERS)
        for start in range(0, rest, _SMALL_GROUP_GAMES)
    ]
    for telegram_id, count, size in groups:
        chat = addresses.chat_for(tx, telegram_id, is_group=True)
        chat.title = chat.title or f"Group {chat.id}"
        members = [Player(telegram_id=next_player + n, name=f"Player {n + 1}") for n in range(size)]
        next_player += size
        session.add_all(members)
        session.flush()
        ids = [player.id for player in members]
        session.add_all(Member(chat_id=chat.id, player_id=id) for id in ids)
        yield from (_Fixture(tx.now - 1 - n * _BETWEEN_GAMES, chat.id, ids) for n in range(count))


def _store(
    session: Session, fixtures: list[_Fixture], patterns: list[_Pattern], chance: Random
) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    options = " ".join(OPTIONS.words())
    last_id = session.scalar(select(func.max(Game.id))) or 0
    for id, (end, chat, members) in enumerate(fixtures, last_id + 1):
        standing, rounds, claims = chance.choice(patterns)
        who, start = [members[0], *chance.sample(members[1:], len(standing) - 1)], end - 60
        chance.shuffle(who)
        terms = ("live", "finished", chat, who[0], options, RULES_VERSION, f"{id:032x}")
        rows["games"].append((id, *terms, start, start, end, len(rounds), len(who), False))
        rows["runs"].append((id, "over", 0))
        rows["seats"] += [
            (id, who[p.player], start, p.cards, p.score, p.place, end) for p in standing
        ]
        rows["rounds"] += [(id, *round) for round in rounds]
        rows["claims"] += [(id, who[n], *claim, start + 10 * claim[0]) for n, *claim in claims]
    for table in _COLUMNS:
        _insert(session.connection(), table, rows[table])
    if session.connection().dialect.name == "postgresql":
        session.execute(select(func.setval("games_id_seq", last_id + len(fixtures))))


def _insert(connection: Connection, table: str, rows: list[Row]) -> None:
    target = f"{table} ({_COLUMNS[table]})"
    if connection.dialect.name == "sqlite":
        marks = ", ".join("?" * len(rows[0]))
        connection.exec_driver_sql(f"INSERT INTO {target} VALUES ({marks})", rows)
        return
    with connection.connection.cursor().copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _analyse(database: Database) -> None:
    """What PostgreSQL would have done by itself, had the games come one at a time."""
    if database.path is None:
        with database.writing() as session:
            session.connection().exec_driver_sql("ANALYZE")
