"""A run's state is stored as the rules declare it, and every SMS entry knows its round"""

from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

RANKS = {str(rank): rank for rank in range(2, 11)} | {"J": 11, "Q": 12, "K": 13}
CARDS = {name + suit: (rank, suit) for name, rank in RANKS.items() for suit in "SHDC"} | {"-": None}
PAGE = sa.text(
    "SELECT id, play FROM runs WHERE id > :id AND play IS NOT NULL ORDER BY id LIMIT 2000"
)


def upgrade() -> None:
    connection, last = op.get_bind(), 0
    while page := connection.execute(PAGE, {"id": last}).all():
        rows = [{"id": id, "play": converted(play)} for id, play in page]
        connection.execute(sa.text("UPDATE runs SET play = :play WHERE id = :id"), rows)
        last = page[-1].id
    _date_sms_entries(connection)


def converted(stored: str) -> str:
    play = msgspec.json.decode(stored)
    play["deck"] = _cards(play["deck"])
    play["tallies"] = {player: tally for player, *tally in play["tallies"]}
    for round in filter(None, (play["round"], play["previous"])):
        round["table"] = _cards(round["table"])
        round["claims"] = [(who, CARDS[card], said) for who, card, said in round["claims"]]
        round["frozen_until"] = dict(round["frozen_until"])
    return msgspec.json.encode(play).decode()


def _cards(codes: str) -> list[Any]:
    return [CARDS[code] for code in codes.split()]


def _date_sms_entries(connection: sa.Connection) -> None:
    """The first release did not note which round a phone was sent, and took it for the newest."""
    number = "play::json -> 'round' ->> 'number'"
    if connection.dialect.name == "sqlite":
        number = "json_extract(play, '$.round.number')"
    op.execute(
        f"UPDATE sms_entries SET round_texted = coalesce((SELECT CAST({number} AS INTEGER)"
        " FROM runs WHERE game_id = sms_entries.game_id AND player_id = sms_entries.player_id), 0)"
        " WHERE round_texted IS NULL"
    )
    with op.batch_alter_table("sms_entries") as entries:
        entries.alter_column("round_texted", nullable=False)
