"""python-telegram-bot's defaults, with one durable async ORM transaction a tap.

It judges nothing and draws no board, so it does less for a tap than any real game would.
"""

import sys
from typing import Any

from sqlalchemy import event
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from telegram import Update
from telegram.ext import ApplicationBuilder, CallbackQueryHandler, ContextTypes


class Base(DeclarativeBase):
    pass


class Score(Base):
    __tablename__ = "scores"

    chat_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)
    points: Mapped[int]


class Claim(Base):
    __tablename__ = "claims"

    id: Mapped[int] = mapped_column(primary_key=True)
    chat_id: Mapped[int]
    user_id: Mapped[int]
    button: Mapped[str | None]


async def open_database(application: Any) -> None:
    engine = create_async_engine("sqlite+aiosqlite:///textbook.db")

    @event.listens_for(engine.sync_engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    application.bot_data["sessions"] = async_sessionmaker(engine)


async def store_and_answer(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query, chat = update.callback_query, update.effective_chat
    if not (query and chat):
        return
    who = {"chat_id": chat.id, "user_id": query.from_user.id}
    async with context.bot_data["sessions"].begin() as session:
        score = await session.get(Score, who) or Score(**who, points=0)
        score.points += 1
        session.add_all([score, Claim(**who, button=query.data)])
    await query.answer("Got it!")


def main(api_url: str, token: str) -> None:
    builder = ApplicationBuilder().token(token).base_url(f"{api_url}/bot")
    application = builder.post_init(open_database).build()
    application.add_handler(CallbackQueryHandler(store_and_answer))
    application.run_polling()


if __name__ == "__main__":
    main(*sys.argv[1:])
