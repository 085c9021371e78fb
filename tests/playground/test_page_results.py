"""Every kind of result, from the real bot, on a small phone's screen."""

import pytest
from playwright.async_api import expect

from edbot.store.models.telegram import Board
from edbot.telegram import buttons
from edbot.telegram.delivery import boards
from tests.support.tourist import Tourist, cards
from tests.telegram.records.past import Past

PHONE = {"width": 360, "height": 740}
LONG_NAMES = ("Maximiliane Wackernagel", "محمدرضا عبدالله‌زاده اصل", "WILHELMINA VON HOHENWALD")
RUN_AND_CHAT = "SELECT runs.id, chat_id FROM runs JOIN games ON games.id = game_id"
ROOM_ABOVE = """message => message.getBoundingClientRect().top
    - message.closest('.scroller').getBoundingClientRect().top"""


class Evening(Tourist):
    """Notes each result whose top is off the screen."""

    def __init__(self, bot, site, tab, code):
        super().__init__(bot)
        (self.host,) = site.room.people.values()
        self.tab, self.group, self.host.language = tab, site.group, code
        self.alone = bot.api.private(self.host)
        self.others = [bot.api.user(name, code) for name in LONG_NAMES]
        self.cut_off = {}

    async def check(self, name, chat):
        await self.look()
        last, newest = self.tab.messages.last, chat.messages[-1]
        labels = [button.text for row in newest.buttons for button in row]
        await expect(last.locator(".keyboard button")).to_have_text(labels)
        await expect(last).to_contain_text(newest.text.splitlines()[0])
        await last.evaluate("message => Promise.all(message.getAnimations().map(a => a.finished))")
        if (above := await last.evaluate(ROOM_ABOVE)) < 0:
            self.cut_off[name] = above
        self.bot.skip(10)  # lets the limit on commands recover

    async def deal(self, command):
        await self.say(self.group, self.host, command)
        for user in self.others:
            await self.press(self.group, user, buttons.JOIN)
        await self.press(self.group, self.host, buttons.DEAL)

    async def all_answer(self, rounds):
        for _ in range(rounds):
            board, right, _ = cards(self.group)
            for user in (*self.others, self.host):
                await self.group.tap(user, board, data=right[0])
            await self.wait(8)

    async def in_the_group(self):
        for name in ("a first race", "a rated race"):
            await self.deal("/newgame race rounds=5")
            await self.finish(self.group, *self.others[:2])
            await self.check(name, self.group)
        await self.deal("/newgame relaxed teams rounds=1")
        await self.all_answer(1)
        await self.check("level teams", self.group)
        await self.deal("/newgame crowd teams rounds=5")
        await self.all_answer(5)
        await self.check("a crowd", self.group)
        await self.say(self.group, self.host, "/night friday 20:00")
        await self.press(self.group, self.host, buttons.SET_ZONE, "Europe/London")
        await self.deal("/tournament games=5 party teams rounds=1")
        await self.all_answer(1)
        await self.check("a break", self.group)
        await self.say(self.group, self.host, "/pause")
        await self.check("a paused break", self.group)
        await self.say(self.group, self.host, "/stop")
        await self.check("a podium", self.group)

    async def among_five_hundred(self):
        crowd = [self.bot.api.user(f"{LONG_NAMES[n % 3][:19]} {n}") for n in range(500)]
        game = Past(self.bot, self.group).play(self.bot.now(), [crowd[0], *crowd[:40]], crowd)
        ((run, chat),) = self.bot.query(f"{RUN_AND_CHAT} WHERE game_id = {game}")
        self.bot.transact(
            lambda tx: boards.repost(tx, boards.add(tx, Board(run_id=run, chat_id=chat)))
        )
        await self.check("500 players", self.group)

    async def in_private(self):
        await self.tab.page.locator("nav [data-chat=private]").click()
        await self.say(self.alone, self.host, "/start", "/newgame rounds=10")
        await self.finish(self.alone, self.host)
        await self.check("solo", self.alone)
        for command in ("/daily", "/sprint"):
            await self.attempt(self.host, command)
            await self.check(command, self.alone)
        await self.attempt(self.host, "/duel")
        await self.check("a duel's link", self.alone)
        rival = self.others[0]
        await self.attempt(rival, "/duel")
        sent = self.bot.api.private(rival).bot_messages
        urls = [button.url or "" for message in sent for row in message.buttons for button in row]
        code = next(url for url in urls if "?start=d-" in url).partition("start=")[2]
        await self.attempt(self.host, f"/start {code}")
        await self.check("a duel", self.alone)

    async def attempt(self, user, command):
        chat = self.bot.api.private(user)
        await self.say(chat, user, command)
        await self.press(chat, user, buttons.BEGIN_ATTEMPT)
        await self.finish(chat, user)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("code", ["en", "de", "fa"])
async def test_every_result_fits_a_phone_with_its_first_line_in_sight(bot, site, join, code):
    tab = await join(site.url, "Stine", viewport=PHONE, has_touch=True, is_mobile=True)
    evening = Evening(bot, site, tab, code)
    await evening.say(evening.group, evening.host, "/settings")
    await evening.tap(evening.host, site.group.bot_messages[-1], buttons.SET_LANGUAGE.data(code))
    await evening.in_the_group()
    await evening.among_five_hundred()
    await evening.in_private()
    assert evening.cut_off == {}
