"""People who play on their devices: guests in a room, and a group in the app."""

import asyncio
import json
import re
import time
from contextlib import suppress
from functools import partial

from tests.campaigns.players.circle import Circle, Sitting
from tests.campaigns.players.clubs import Group
from tests.campaigns.players.pages import Page
from tests.campaigns.players.screens import saying
from tests.support.apps import table_of
from tests.support.table import right_cards

_QUICKEST, _SLOWEST = 0.3, 0.9


class AtDevices(Circle):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pages = {}
        """Those that are open, each with its task."""

    async def play(self):
        try:
            await super().play()
        finally:
            await self._close(*self.pages)

    def _open(self, **hello):
        page = Page(self._crowd.deployment, self._random, **hello)
        self.pages[page] = asyncio.create_task(page.run())
        return page

    async def _close(self, *pages):
        for task in [self.pages.pop(page) for page in pages]:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def _play_on(self, pages, sitting):
        async with asyncio.TaskGroup() as together:
            for page in pages:
                together.create_task(self._play_at(page, sitting))

    async def _play_at(self, page, sitting):
        def is_over():
            return (page.table.get("run"), page.table.get("phase")) == (sitting.key, "over")

        page.on_view = partial(self._note_takers, sitting)
        while True:
            await page.until(lambda: is_over() or self._cards_to_touch(page, sitting))
            if is_over():
                break
            round = page.table["round"]
            turns_at = round["turns_at"] / 1000
            thought = self._random.uniform(_QUICKEST, _SLOWEST)
            await asyncio.sleep(max(turns_at - time.time(), 0) + thought)
            await self._crowd.go.wait()
            if (cards := self._cards_to_touch(page, sitting)) and self._is_showing(page, round):
                self._crowd.note_move()
                self.read.append(json.dumps(page.view))
                for card in self._pick(round, cards):
                    ms = (time.time() - turns_at) * 1000
                    sitting.touches.add(page.touch(sitting.key, round["number"], card, ms))
        sitting.tables.append(page.table.get("rows", []))
        self.read.append(json.dumps(page.view))
        page.replay()  # as after a reload, by a page that never heard the verdicts
        await page.until(lambda: not page.unjudged)

    def _is_showing(self, page, round):
        return all(page.table["round"][part] == round[part] for part in ("number", "turns_at"))

    def _cards_to_touch(self, page, sitting):
        round, you = page.table.get("round"), page.view.get("you", {})
        if not round or page.table["run"] != sitting.key or page.unjudged or you.get("waits"):
            return []
        touched = {
            card: page.touches.get((sitting.key, round["number"], card)) for card in round["cards"]
        }
        settled = {card for card, touch in touched.items() if touch and touch.is_settled}
        if "crowd" in self.options and settled:
            return []
        gone = settled | {taken["card"] for taken in round.get("taken", ())}
        right = right_cards(round["flip"], list(filter(None, round["cards"])))
        return [card for card in right if card not in gone]

    def _pick(self, round, right):
        if self._random.random() < 0.1:
            return [self._random.choice(list(filter(None, round["cards"])))]
        return right[:1] if "crowd" in self.options else right

    def _note_takers(self, sitting, view):
        if view["table"]["run"] == sitting.key:
            for round in filter(None, map(view["table"].get, ("round", "last"))):
                for taken in round.get("taken", ()):
                    sitting.takers.add((round["number"], taken["card"], taken["who"]["id"]))


class RoomParty(AtDevices):
    """A host and two guests. A third joins for each game, and is removed after it."""

    async def _play_once(self):
        if not self.sittings:
            await self._open_room()
        host, visitor = self._host, await self._join(f"{self.name}-{len(self.sittings)}v")
        known = {sitting.key for sitting in self.sittings}

        def dealt():
            return host.table["run"] not in known and host.table["phase"] != "lobby"

        await self._ask(host, dealt, "deal")
        self.sittings.append(sitting := Sitting(host.table["run"], None, []))
        await self._play_on([*self._guests, visitor], sitting)
        sitting.result = "Game over"
        await self._remove(visitor)

    async def _open_room(self):
        (owner,) = self._people(1)
        chat = self._api.private(owner)
        chat.say(owner, "/room")
        links = await self._until(chat, lambda: saying(chat, "#host="))
        self._code, secret = re.search(r"/r/(\w+)#host=(\S+)", links[0].text).groups()
        self._host = host = self._open(room=self._code, token=secret)
        await host.until(lambda: host.view)
        await self._ask(
            host, lambda: host.view["room"].get("typed_names"), "arrange", typed_names=True
        )
        for word in self.options.split():
            await self._ask(
                host, lambda word=word: word in host.table["options"], "choose", word=word
            )
        self._guests = [await self._join(f"{self.name}{letter}") for letter in "gh"]

    async def _join(self, name):
        page = self._open(room=self._code)
        await page.until(lambda: page.view)
        await self._ask(page, lambda: page.who, "join")
        await self._ask(page, lambda: page.who["name"] == name, "nickname", name=name)
        return page

    async def _remove(self, visitor):
        host, guest = self._host, visitor.who
        erasure = self._begin_erasure(guest["name"], guest["id"])
        await self._ask(
            host, lambda: visitor.role == "onlooker", "remove", guest=guest["id"], heard_at=visitor
        )
        self._note_erased(erasure)
        await self._close(visitor)
        await host.until(lambda: host.guests and guest["id"] not in host.guests)
        host.today = None
        await self._ask(host, lambda: host.today, "ask_today")
        self.read.append(json.dumps(host.today))

    async def _ask(self, page, condition, kind, heard_at=None, **fields):
        if not condition():
            await self._insist(
                lambda: page.send(kind, **fields), lambda: (heard_at or page).until(condition)
            )


class AppClub(AtDevices, Group):
    """Two regulars, and for each game a newcomer who is forgotten with the table still open."""

    async def _play_once(self):
        (self._newcomer,) = self._people(1, mark=f"-{len(self.sittings)}")
        self._say(self.group, self.users[0], "newgame", f"app {self.options}")
        await self._play_game(await self._sit_down(self.group, [*self.users[:2], self._newcomer]))
        await self._be_forgotten(self._newcomer)
        *_, theirs = self.pages
        await theirs.until(lambda: theirs.is_dismissed)
        again = self._open(**self._launches[-1])
        await again.until(lambda: again.is_dismissed or again.view)
        self.read.append(json.dumps(again.view))
        await self._close(*self.pages)

    async def _answer(self, sitting, lobby):
        table = table_of(lobby)
        await asyncio.gather(*(self._tap_until_told(user, lobby, "Join") for user in sitting.users))
        self._launches = [
            {"entrance": "app", "token": self._api.launch_data(user, table)}
            for user in sitting.users
        ]
        pages = [self._open(**launch) for launch in self._launches]
        for page in pages:
            await page.until(lambda page=page: page.view)
        self.group.tap(self.users[0], lobby, "Deal")
        await self._play_on(pages, sitting)
