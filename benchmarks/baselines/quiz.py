"""A quiz server as python-socketio's manual has it: `quiz.py PORT orm`, or `nothing` to store."""

import sys

import socketio
from aiohttp import web
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Answer(Base):
    __tablename__ = "answers"

    id: Mapped[int] = mapped_column(primary_key=True)
    player: Mapped[str]
    card: Mapped[str]


def main(port: int, stores: bool) -> None:
    engine = create_async_engine("sqlite+aiosqlite:///quiz.db", pool_size=1, max_overflow=0)
    sessions = async_sessionmaker(engine)
    server, app = socketio.AsyncServer(async_mode="aiohttp"), web.Application()

    async def answer(player: str, touch: dict[str, str]) -> dict[str, str]:
        if stores:
            async with sessions.begin() as session:
                session.add(Answer(player=player, card=touch["card"]))
        return {"verdict": "right"}

    async def prepare(_: web.Application) -> None:
        async with engine.begin() as connection:
            await connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            await connection.run_sync(Base.metadata.create_all)

    server.on("answer", answer)
    server.attach(app)
    app.on_startup.append(prepare)
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, backlog=1024)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2] == "orm")
