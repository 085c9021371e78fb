"""How the rules' values are stored. Released data is in these forms, so they may only grow."""

from typing import Any

import msgspec
from sqlalchemy import Dialect, Text, TypeDecorator

from edbot.rules.cards import BY_CODE, Card, Table, cards, notation, table
from edbot.rules.flips import Flip
from edbot.rules.options import Options, parse_options
from edbot.rules.state import Claim, Play, Round, Stage, Tally, Team, Verdict


class CardText(TypeDecorator[Card]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Card | None, dialect: Dialect) -> str | None:
        return None if value is None else value.code

    def process_result_value(self, value: str | None, dialect: Dialect) -> Card | None:
        return None if value is None else BY_CODE[value]


class TableText(TypeDecorator[Table]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Table | None, dialect: Dialect) -> str | None:
        return None if value is None else notation(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Table | None:
        return None if value is None else table(value)


class OptionWords(TypeDecorator[Options]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Options | None, dialect: Dialect) -> str | None:
        return None if value is None else " ".join(value.words())

    def process_result_value(self, value: str | None, dialect: Dialect) -> Options | None:
        return None if value is None else parse_options(value)


class PlayJson(TypeDecorator[Play]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Play | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        stored = {
            "stage": value.stage,
            "round": _dump_round(value.round),
            "previous": value.previous and _dump_round(value.previous),
            "deck": notation(value.deck),
            "tallies": [[player, *_dump_tally(tally)] for player, tally in value.tallies.items()],
            "closes_at": value.closes_at,
            "offered_at": value.offered_at,
        }
        return msgspec.json.encode(stored).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Play | None:
        if value is None:
            return None
        stored = msgspec.json.decode(value)
        return Play(
            stage=Stage(stored["stage"]),
            round=_load_round(stored["round"]),
            previous=stored["previous"] and _load_round(stored["previous"]),
            deck=cards(stored["deck"]),
            tallies={player: _load_tally(*tally) for player, *tally in stored["tallies"]},
            closes_at=stored["closes_at"],
            offered_at=stored["offered_at"],
        )


def _dump_tally(tally: Tally) -> tuple[Any, ...]:
    """With no team it is as released, for older replicas to read."""
    return tally if tally.team else tally[:-1]


def _load_tally(
    cards: int, score: int, last_round: int, left: bool, team: str | None = None
) -> Tally:
    return Tally(cards, score, last_round, left, Team(team) if team else None)


def _dump_round(round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        "flip": round.flip,
        "table": notation(round.table),
        "claims": [[player, card.code, verdict] for player, card, verdict in round.claims],
        "shown_at": round.shown_at,
        "timed": round.timed,
        "frozen_until": list(round.frozen_until.items()),
        "computer_woke_at": round.computer_woke_at,
        "accepted_at": round.accepted_at,
        **({} if round.awaited is None else {"awaited": sorted(round.awaited)}),
    }


def _load_round(stored: dict[str, Any]) -> Round:
    claims = [Claim(who, BY_CODE[card], Verdict(said)) for who, card, said in stored["claims"]]
    return Round(
        number=stored["number"],
        flip=Flip(stored["flip"]),
        table=table(stored["table"]),
        claims=tuple(claims),
        shown_at=stored["shown_at"],
        timed=stored["timed"],
        frozen_until=dict(stored["frozen_until"]),
        computer_woke_at=stored.get("computer_woke_at"),
        accepted_at=stored.get("accepted_at"),
        awaited=frozenset(stored["awaited"]) if "awaited" in stored else None,
    )
