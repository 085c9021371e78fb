"""`edbot owner`: making, listing and removing the bot's owners."""

import asyncio
import time

from sqlalchemy import select
from telegram.error import TelegramError

from edbot.cli.status import printable
from edbot.errors import HostError
from edbot.service import access
from edbot.settings import Settings
from edbot.store.database import Database
from edbot.store.models.owners import Owner
from edbot.store.models.people import Player
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.client import Client
from edbot.telegram.context import Identity
from edbot.telegram.features.owner.handlers import LINK
from edbot.writer.transaction import Tx


def invite(database: Database, settings: Settings) -> str:
    me = asyncio.run(_identity(settings))
    with database.writing() as session:
        code = access.new_owner_code(Tx(session, time.time()))
    return (
        "Open this link in Telegram, and tap Start, to become an owner.\n"
        "It works once, for an hour, while the bot is running.\n\n"
        + me.start_link(f"{LINK}-{code}")
    )


def listed(database: Database) -> str:
    with database.reading() as session:
        owners = session.scalars(select(Player).join(Owner).order_by(Owner.created_at))
        lines = [printable(f"{owner.telegram_id}  {owner.name}") for owner in owners]
    return "\n".join(lines) or "There is no owner. `edbot owner` makes one."


def remove(database: Database, telegram_id: int) -> str:
    with database.writing() as session:
        tx = Tx(session, time.time())
        player = tx.find(PLAYER_BY_TELEGRAM_ID, telegram_id)
        if player is None or player.id not in access.of(tx).owners:
            raise HostError(f"No owner has the id {telegram_id}. `edbot owner --list` shows them.")
        access.remove_owner(tx, player.id)
        return printable(f"{player.name} is no longer an owner.")


async def _identity(settings: Settings) -> Identity:
    client = Client(settings.bot_token(), settings.api_url)
    try:
        me = await client.get_me()
    except TelegramError:
        raise HostError("Telegram did not tell the bot's name. `edbot check` says why.") from None
    finally:
        await client.close_connections()
    return Identity(me.id, me.username or "")
