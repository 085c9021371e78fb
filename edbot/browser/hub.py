"""This process's sessions. Each watches a venue, and is told what the database holds of it."""

import asyncio
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from aiohttp import web

from edbot.browser import channel, table, views
from edbot.browser import protocol as wire
from edbot.browser.sockets import Socket, TooFast, encode
from edbot.browser.table import Answer, Entrance, Visitor
from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable, translator
from edbot.rules.state import Verdict
from edbot.runtime import side_jobs
from edbot.service import names, rooms
from edbot.store.database import DatabaseAway
from edbot.writer.queue import Writer
from edbot.writer.transaction import PLAYER, RUN, VENUE, Need, Spot, Tx

T = TypeVar("T")

MAX_SOCKETS = 3000
MAX_ONLOOKERS = 1000
"""So that a crowd at the door cannot keep out the host, or a guest who reconnects."""
MAX_TABS = 4
HELLO_PATIENCE = 10.0
BEAT = 5.0
"""Seconds between pings, and between renewals of presence."""
_BEATS_EVERY = 0.1
_DOOR_EVERY = 0.2
_NOTABLY_SLOWER = 0.02

_FULL = translatable("Too many devices are connected. Try again in a moment.")


@dataclass(eq=False)
class _Session:
    socket: Socket
    t: Translator
    entrance: Entrance
    visitor: Visitor
    view: bytes = b""
    """The last that was sent, as are the next three."""
    progress: wire.Progress | None = None
    desk: wire.Desk | None = None
    guests: dict[int, wire.Guest] = field(default_factory=dict)
    allowance: float = 0.0
    """As stored."""


@dataclass(eq=False)
class _Watch:
    """All here who watch one venue."""

    venue_id: int
    entrance: Entrance
    by_player: dict[int | None, list[_Session]] = field(default_factory=dict)
    behind: set[_Session] = field(default_factory=set)
    """They need a view, though the others may not."""
    held: dict[tuple[int, wire.Touch], Translator] = field(default_factory=dict)
    run_id: int = 0
    cue: object = None
    revision: int | None = None
    door_at: float = 0.0
    door_waits: bool = False

    def sessions(self) -> list[_Session]:
        return [session for sessions in self.by_player.values() for session in sessions]

    def hosts(self) -> list[_Session]:
        return [session for session in self.by_player.get(None, ()) if session.visitor.is_host]


class _Question(NamedTuple):
    """A watch as it stands, for the writer's thread to read."""

    watch: _Watch
    visitors: dict[_Session, Visitor]
    behind: set[_Session]
    held: dict[tuple[int, wire.Touch], Translator]
    wants_door: bool


@dataclass
class _News:
    run_id: int = 0
    cue: object = None
    revision: int | None = None
    views: dict[_Session, wire.View] = field(default_factory=dict)
    judged: dict[tuple[int, wire.Touch], wire.Judged] = field(default_factory=dict)
    turned_out: dict[int, Refusal] = field(default_factory=dict)
    is_closed: bool = False
    progress: wire.Progress | None = None
    door: tuple[wire.Desk, list[wire.Guest]] | None = None


class Hub:
    def __init__(self, writer: Writer, entrances: Mapping[str, Entrance]) -> None:
        self._writer, self._clock, self._entrances = writer, writer.clock, entrances
        self._sockets: dict[Socket, _Session | None] = {}
        self._onlookers: set[_Session] = set()
        self._watches: dict[int, _Watch] = {}
        self._changed: set[Spot] = set()
        self._stale: set[_Watch] = set()
        self._bell = asyncio.Event()
        writer.watchers.append(self._note)

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._writer.hear_replicas())
                for name, loop in (("telling pages", self._tell), ("pinging pages", self._beat)):
                    tasks.create_task(side_jobs.keep_trying(name, loop, self._clock))
        finally:
            for socket in self._sockets:
                socket.close()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if len(self._sockets) >= MAX_SOCKETS:
            raise web.HTTPServiceUnavailable(text=_FULL)
        socket = Socket(request, self._clock)
        try:
            await socket.response.prepare(request)
        except ConnectionError:  # the page has given up waiting
            return web.Response()
        self._sockets[socket] = None
        writing = asyncio.create_task(socket.write())
        try:
            await self._converse(socket)
            socket.close()
            await asyncio.wait([writing], timeout=BEAT)
            if not writing.done():
                socket.drop()
        finally:
            del self._sockets[socket]
            writing.cancel()
        return socket.response

    async def _converse(self, socket: Socket) -> None:
        session, t = None, translator()
        try:
            async with asyncio.timeout(HELLO_PATIENCE) as patience:
                async for request in socket.read():
                    if isinstance(request, wire.Sync):
                        socket.send(wire.Synced(request.sent, self._clock() * 1000))
                    elif isinstance(request, wire.Hello) and session is None:
                        patience.reschedule(None)
                        t = translator(request.language)
                        session = await self._admit(socket, t, request)
                        socket.ping()  # no sooner, or its answer would wait behind the sign-in
                    elif request and (session is None or isinstance(request, wire.Hello)):
                        raise Refusal("That could not be read. Reload the page.")
                    elif session and request:
                        await self._answer(session, request)
                    elif session and socket.allowance > session.allowance + _NOTABLY_SLOWER:
                        self._renew([session])
        except Refusal as refusal:
            socket.send(wire.Refused(refusal.text(t), final=not isinstance(refusal, TooFast)))
        except (TimeoutError, DatabaseAway):
            pass  # the page connects again, and repeats what got no answer
        finally:
            if session:
                self._unseat(session)

    async def _admit(self, socket: Socket, t: Translator, hello: wire.Hello) -> _Session:
        entrance = self._entrances.get(hello.entrance)
        if entrance is None:
            raise Refusal("That could not be read. Reload the page.")
        admit = partial(entrance.admit, hello=hello)
        visitor = await self._writer.submit(partial(_unless_refused, admit))
        if isinstance(visitor, Refusal):
            raise visitor
        if _role(visitor) == "onlooker" and len(self._onlookers) >= MAX_ONLOOKERS:
            raise TooFast(_FULL)
        session = _Session(
            socket, translator(visitor.language) if visitor.language else t, entrance, visitor
        )
        self._seat(session)
        return session

    async def _answer(self, session: _Session, request: wire.Request) -> None:
        entrance, visitor, t = session.entrance, session.visitor, session.t
        if isinstance(request, wire.Touch):
            self._touch(session, request)
            return

        def work(tx: Tx) -> Answer:
            if isinstance(request, wire.RoomRequest):
                return entrance.handle(tx, t, visitor, request)
            if isinstance(request, wire.TableRequest):
                entrance.require_open(tx, visitor)
                table.carry_out(tx, visitor, request)
            return Answer()

        def worded(tx: Tx) -> Answer:
            result = _unless_refused(work, tx)
            if isinstance(result, Refusal):
                venue = tx.find(VENUE, visitor.venue_id)
                told = names.fill(tx, t, result.text(t), chat_id=venue.chat_id if venue else None)
                return Answer([wire.Refused(told)])
            return result

        answer = await self._writer.submit(worded)
        for reply in answer.replies:
            session.socket.send(reply)
        if answer.visitor:
            self._become(session, answer.visitor, answer.token)
        elif not answer.replies:
            watch = self._watches[visitor.venue_id]
            own = watch.by_player.get(visitor.player_id, ()) if visitor.player_id else [session]
            watch.behind.update(own)
            self._refresh(watch)

    def _touch(self, session: _Session, touch: wire.Touch) -> None:
        """It is not waited for, so that the next is timed from its own arrival."""
        visitor, t, allowance = session.visitor, session.t, session.socket.allowance
        watch, player_id = self._watches[visitor.venue_id], visitor.player_id or 0

        def judge(tx: Tx) -> wire.Judged | None:
            ruling = table.touch(tx, visitor, touch, allowance)
            is_held = ruling.verdict is Verdict.HELD
            return None if is_held else views.judged(tx, t, touch, player_id, ruling)

        def tell(future: asyncio.Future[wire.Judged | Refusal | None]) -> None:
            if error := future.exception():
                if not isinstance(error, DatabaseAway):
                    side_jobs.report("judging a touch", error)
                session.socket.close()
            elif isinstance(told := future.result(), Refusal):
                facts = (touch.run, touch.round, touch.card, Verdict.VOID, told.text(t))
                session.socket.send(wire.Judged(*facts))
            elif told:
                _send_all(watch, player_id, told)
            else:
                watch.held[player_id, touch] = t
                self._refresh(watch)

        work = partial(_unless_refused, judge)
        self._writer.submit(work, [(RUN, touch.run), (PLAYER, player_id)]).add_done_callback(tell)

    def _become(self, session: _Session, visitor: Visitor, token: str = "") -> None:
        self._unseat(session)
        session.visitor, session.view = visitor, b""
        self._seat(session, token)

    def _seat(self, session: _Session, token: str = "") -> None:
        venue_id, player_id, *_ = visitor = session.visitor
        watch = self._watches.setdefault(venue_id, _Watch(venue_id, session.entrance))
        tabs = watch.by_player.setdefault(player_id, [])
        tabs.append(session)
        self._sockets[session.socket] = session
        alike = tabs if player_id else watch.hosts() if visitor.is_host else []
        for oldest in alike[:-MAX_TABS]:
            _dismiss(oldest, Refusal("This is open in too many tabs. Use the newest."))
        if _role(visitor) == "onlooker":
            self._onlookers.add(session)
        session.socket.send(wire.Welcome(_role(visitor), token, visitor.language))
        self._renew([session])
        if player_id:
            self._store(partial(channel.note_movement, venue_id=venue_id))
        watch.behind.add(session)
        self._refresh(watch)

    def _unseat(self, session: _Session) -> None:
        venue_id, player_id, *_ = session.visitor
        watch = self._watches[venue_id]
        self._sockets[session.socket] = None
        self._onlookers.discard(session)
        watch.behind.discard(session)
        watch.by_player[player_id].remove(session)
        if not watch.by_player[player_id]:
            del watch.by_player[player_id]
            if player_id:
                self._store(
                    lambda tx: channel.note_absence(tx, self._writer.name, venue_id, player_id)
                )
        if not watch.by_player:
            del self._watches[venue_id]

    def _renew(self, sessions: list[_Session]) -> None:
        present = []
        for session in sessions:
            venue_id, player_id, *_ = session.visitor
            session.allowance = session.socket.allowance
            if player_id:
                tabs = self._watches[venue_id].by_player[player_id]
                present.append((venue_id, player_id, max(tab.allowance for tab in tabs)))

        def note(tx: Tx) -> None:
            for each in present:
                channel.note_presence(tx, self._writer.name, *each)

        if present:
            self._store(note, [(VENUE, venue_id) for venue_id, _, _ in present])

    def _store(self, work: Callable[[Tx], None], needs: Sequence[Need] = ()) -> None:
        """For what the next beat puts right if it fails."""
        self._writer.submit(work, needs).add_done_callback(lambda future: future.exception())

    async def _beat(self) -> None:
        """Each socket keeps its own beat: all at once would hold up the touches."""
        while True:
            await self._clock.sleep(_BEATS_EVERY)
            by = self._clock() - BEAT
            due = [socket for socket in self._sockets if socket.pinged_at <= by]
            for socket in due:
                socket.ping()
            sessions = [session for socket in due if (session := self._sockets[socket])]
            self._renew(sessions)
            for session in sessions:
                if session.visitor.is_host:  # presences end unannounced if their replica dies
                    self._refresh(self._watches[session.visitor.venue_id])

    def _note(self, spots: set[Spot] | None) -> None:
        if self._watches:
            self._changed |= spots or {(venue_id, rooms.EVERYONE) for venue_id in self._watches}
            self._bell.set()

    def _refresh(self, watch: _Watch) -> None:
        self._stale.add(watch)
        self._bell.set()

    async def _tell(self) -> None:
        """What changes meanwhile is told together, the next time round."""
        self._note(None)  # a failure may have lost some news
        while True:
            await self._bell.wait()
            self._bell.clear()
            while self._changed:
                venue_id, player_id = self._changed.pop()
                if found := self._watches.get(venue_id):
                    found.behind.update(found.by_player.get(player_id, ()))
                    self._stale.add(found)
                    if player_id == rooms.EVERYONE:
                        found.cue = found.revision = None
            stale, self._stale = self._stale, set()
            questions = [self._question(watch) for watch in stale if watch.by_player]
            reading = (
                self._writer.keep_submitting(
                    partial(_unless_refused, partial(_read, question)),
                    [(RUN, question.watch.run_id)],
                )
                for question in questions
            )
            read = await asyncio.gather(*reading, return_exceptions=True)
            for question, news in zip(questions, read, strict=True):
                if isinstance(news, Refusal):
                    for session in question.visitors:
                        _dismiss(session, news)
                elif isinstance(news, BaseException):  # it must not hold up the other venues
                    side_jobs.report("telling pages", news, f"venue {question.watch.venue_id}")
                    question.watch.cue = None
                else:
                    self._deliver(question, news)

    def _question(self, watch: _Watch) -> _Question:
        behind, watch.behind = watch.behind, set()
        loop, wants_door = asyncio.get_running_loop(), bool(watch.hosts())
        if wants_door and loop.time() < watch.door_at:
            wants_door = False
            if not watch.door_waits:
                watch.door_waits = True
                loop.call_at(watch.door_at, self._open_door, watch)
        elif wants_door:
            watch.door_at = loop.time() + _DOOR_EVERY
        visitors = {session: session.visitor for session in watch.sessions()}
        return _Question(watch, visitors, behind, dict(watch.held), wants_door)

    def _open_door(self, watch: _Watch) -> None:
        watch.door_at, watch.door_waits = 0.0, False
        self._refresh(watch)

    def _deliver(self, question: _Question, news: _News) -> None:
        watch = question.watch
        watch.run_id, watch.cue, watch.revision = news.run_id, news.cue, news.revision
        for (player_id, touch), judged in news.judged.items():
            watch.held.pop((player_id, touch), None)
            _send_all(watch, player_id, judged)
        for player_id, refusal in news.turned_out.items():
            for session in list(watch.by_player.get(player_id, ())):
                if not watch.entrance.has_onlookers:
                    _dismiss(session, refusal)
                    continue
                if not news.is_closed:
                    session.socket.send(wire.Refused(refusal.text(session.t)))
                self._become(session, Visitor(watch.venue_id))
        for session, view in news.views.items():
            if session.visitor is question.visitors[session]:
                data = encode(view)
                if data != session.view:
                    session.socket.send_encoded(data)
                session.view = data
        for host in watch.hosts() if question.wants_door else ():
            _tell_host(host, news)


def allow_sockets() -> None:
    """A Mac allows a program 256 open files unless it asks for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_SOCKETS + 1000
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most % 2**63), most))


def _role(visitor: Visitor) -> wire.Role:
    return "host" if visitor.is_host else "player" if visitor.player_id else "onlooker"


def _dismiss(session: _Session, refusal: Refusal) -> None:
    """Nothing that is sent after this reaches it."""
    session.socket.send(wire.Refused(refusal.text(session.t), final=True))
    session.socket.close()


def _send_all(watch: _Watch, player_id: int, message: wire.Message) -> None:
    for session in watch.by_player.get(player_id, ()):
        session.socket.send(message)


def _tell_host(host: _Session, news: _News) -> None:
    if news.progress and news.progress != host.progress:
        host.progress = news.progress
        host.socket.send(news.progress)
    if news.door is None:
        return
    desk, listed = news.door
    guests = {guest.id: guest for guest in listed}
    changed = [guest for guest in listed if guest != host.guests.get(guest.id)]
    gone = sorted(host.guests.keys() - guests.keys())
    if desk != host.desk:
        host.socket.send(desk)
    if changed or gone or host.desk is None:
        host.socket.send(wire.Guests(changed, gone))
    host.desk, host.guests = desk, guests


def _unless_refused(work: Callable[[Tx], T], tx: Tx) -> T | Refusal:
    try:
        with tx.undone_by(Refusal):
            return work(tx)
    except Refusal as refusal:
        return refusal


def _read(question: _Question, tx: Tx) -> _News:
    watch, visitors, behind, held, wants_door = question
    entrance, venue_id = watch.entrance, watch.venue_id
    room, revision = entrance.surroundings(tx, venue_id)
    news = _News(revision=revision, is_closed=bool(room and room.closed))
    for (player_id, touch), t in held.items():
        if ruling := table.outcome(tx, player_id, touch):
            news.judged[player_id, touch] = views.judged(tx, t, touch, player_id, ruling)
    if revision != watch.revision:
        players = {visitor.player_id for visitor in visitors.values() if visitor.player_id}
        news.turned_out = entrance.turned_out(tx, venue_id, players)
    if wants_door:
        news.door = entrance.door(tx, venue_id)
    run = table.on_show(tx, venue_id, tx.find(RUN, watch.run_id))
    news.run_id = run.id
    channel.send_ahead(tx, run, is_watched=True)
    news.cue = (views.cue(tx, run), revision)
    news.progress = views.progress(run) if wants_door else None
    if due := [s for s in visitors if news.cue != watch.cue or s in behind]:
        drawn = views.views(tx, run, entrance, room, [visitors[session] for session in due])
        news.views = dict(zip(due, drawn, strict=True))
    return news
