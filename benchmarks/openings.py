"""Opening games by the thousand: through the service layer, in one transaction, with no bot."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import closing

from benchmarks.tables import Move, Table
from edbot.playground.botapi import BotApi
from edbot.playground.botapi.keyboards import Button, keyboard_json
from edbot.playground.botapi.methods import send_message
from edbot.rules.cards import DECK
from edbot.rules.options import Options
from edbot.service import directory
from edbot.service.play import games, live, lobbies
from edbot.store import schema
from edbot.store.database import Database
from edbot.store.models.games import Game, Kind, Phase, Run, Status
from edbot.store.models.people import Chat, Player
from edbot.telegram import addresses
from edbot.telegram.addresses import CHAT_BY_TELEGRAM_ID
from edbot.telegram.context import Identity
from edbot.telegram.delivery import outcomes, pacing
from edbot.telegram.delivery.channel import TelegramChannel
from edbot.telegram.delivery.outcomes import Fate, Outcome
from edbot.telegram.outbound.composing import compose
from edbot.telegram.outbound.writes import Write
from edbot.writer.transaction import CHAT, Tx

_PAGE = 500
_UNHURRIED = pacing.ChatPace(group_rate=float("inf"))


def open_games(api: BotApi, database_url: str, tables: Sequence[Table], under_way: int) -> None:
    """Deal a game at each table and show its board, leaving nothing for a bot to catch up on.

    The first `under_way` games are spread from their second round to their last, so that games end
    as often in a short run as in a long one. The rest are in their second round.
    """
    with closing(Database(database_url)) as database:
        schema.migrate(database)
        with database.writing() as session:
            for start in range(0, len(tables), _PAGE):
                tx = Tx(session, time.time(), channels=[TelegramChannel()])
                page = tables[start : start + _PAGE]
                known = zip(page, _chats(tx, page), _players(tx, page), strict=True)
                for number, (table, chat, players) in enumerate(known, start):
                    cards = number * len(DECK) // under_way if number < under_way else 0
                    # A first round has none before it to store, which would make its taps cheaper.
                    _play_on(tx, _deal(tx, chat, players), table, players, max(cards, 1))
                _show_boards(tx, api)


async def play_into_games(tables: Sequence[Table]) -> None:
    """What `open_games` comes to, by way of a running bot of any release."""

    async def make(table: Table, move: Move) -> None:
        await table.tap(move)

    async def play(table: Table, cards: int) -> None:
        await table.open_lobby()
        while table.told[0].total() < max(cards, 1):
            await table.take_turn(make, paused=lambda: False)

    spread = (number * len(DECK) // len(tables) for number in range(len(tables)))
    await asyncio.gather(*map(play, tables, spread))


def _chats(tx: Tx, tables: Sequence[Table]) -> list[Chat]:
    """A group that has a history is stored already."""
    tx.fetch(CHAT_BY_TELEGRAM_ID, [table.group.id for table in tables])
    chats = [
        tx.find(CHAT_BY_TELEGRAM_ID, table.group.id)
        or Chat(telegram_id=table.group.id, is_group=True, title=table.group.title)
        for table in tables
    ]
    for chat, table in zip(chats, tables, strict=True):
        chat.instance = table.group.instance  # as the taps in its lobby would have told
    tx.session.add_all(chats)
    tx.session.flush()
    tx.remember(CHAT, *chats)
    return chats


def _players(tx: Tx, tables: Sequence[Table]) -> list[list[Player]]:
    players = [
        [Player(telegram_id=user.id, name=user.name) for user in table.players] for table in tables
    ]
    tx.session.add_all(player for seated in players for player in seated)
    tx.session.flush()
    return players


def _deal(tx: Tx, chat: Chat, players: list[Player]) -> Run:
    host = players[0].id
    game = Game(
        kind=Kind.LIVE, status=Status.LOBBY, chat_id=chat.id, host_id=host, options=Options()
    )
    run = games.create(tx, game, Phase.WAITING, addresses.venue_for(tx, chat, 0).id)
    for player in players:
        games.seat(tx, game, player.id)
    lobbies.deal(tx, run, directory.Asker(host, is_admin=lambda: True))
    return run


def _play_on(tx: Tx, run: Run, table: Table, players: list[Player], cards: int) -> None:
    while table.told[0].total() < cards:
        play = games.play_of(run)
        met = play.round
        if len(met.right) == play.cards_left:
            return  # the last round is left to the players
        taker = players[met.number % len(players)]
        for card in met.right:
            table.told[0][taker.name or ""] += live.grab(tx, run, taker.id, card, met.number).points


def _show_boards(tx: Tx, api: BotApi) -> None:
    """What the sender does, less the network."""
    me = Identity(api.bot.id, api.username, None)
    for write in compose(tx, me, pacing.take(tx, _UNHURRIED, _PAGE).turns, {}):
        if not isinstance(write, Write):
            raise RuntimeError(f"The board of run {write.item_id} cannot be drawn")
        keyboard = [
            [Button(each.label, each.data, each.url, each.style) for each in row]
            for row in write.screen.keyboard
        ]
        params = {
            "chat_id": write.ticket.address,
            "text": write.screen.text,
            "parse_mode": "HTML",
            "reply_markup": keyboard_json(keyboard),
        }
        sent = Outcome(Fate.DONE, send_message(api, params)["message_id"])
        outcomes.record(tx, _UNHURRIED, write.ticket, sent, tx.now)
