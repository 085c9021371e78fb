"""Updates that wait: for a bot that was down, or for Telegram to say who is an admin."""

from functools import partial
from itertools import cycle, islice

from benchmarks.bystander import at_sizes, play_beside
from benchmarks.contenders import Contender, product
from benchmarks.plan import Figures, Plan, Series
from edbot.playground.botapi import Limits

_PATIENCE = 900.0
_AGE = 20 * 60 * 60
_UPDATES_A_GROUP = 20
_UPDATES_A_PERSON = 4
_A_DAYS_TALK = (
    *("/help", "/stats", "/leaderboard", "/history", "/rules", "/score", "/help"),
    *("/stats", "/leaderboard", "/champions", "/chart", "/board", "/newgame", "/settings 8"),
    *("Is the bot down?", "It seems so", "/stats", "/leaderboard week", "Oh well", "/help"),
)


async def downtime(plan: Plan) -> Series:
    """The bot comes back to a day's messages, and a live game's tap waits behind them."""

    async def come_back(updates: int) -> Figures:
        async with product(plan, games=1, under_way=1, limits=Limits()) as edbot:
            api, table = edbot.api, edbot.tables[0]
            await edbot.bot.kill()
            api.updates.end_poll()
            _talk_for_a_day(edbot, updates)
            first = next(iter(api.updates.pending.values()))
            await edbot.bot.start()
            await api.until(lambda: first.deliveries, _PATIENCE)
            began, cpu = api.now(), edbot.bot.cpu_seconds()
            api.answer_deadline = _PATIENCE
            _, toast = await table.tap(table.claim(api.user("Early"), table.board.wrong[0]))
            return {
                "cleared s": toast.time - began,
                "bot CPU s": edbot.bot.cpu_seconds() - cpu,
            }

    return await at_sizes(plan, "10,000 updates", lambda scale: come_back(10_000 * scale))


async def admin_checks(plan: Plan) -> Series:
    """Telegram never says whether those who ask in a group are admins, and a game is wanted."""

    async def ask(people: int, edbot: Contender) -> Figures:
        api, group = edbot.api, edbot.api.group("Waiting")
        api.fail("getChatMember", delay=_PATIENCE, times=None)
        began = api.now()
        for number in range(people):
            group.say(api.user(f"Asker {number}"), "/export")
        group.say(api.user("Host"), "/newgame")
        await api.until(lambda: any(m.buttons for m in group.bot_messages), _PATIENCE)
        return {"lobby s": api.now() - began}

    return await at_sizes(
        plan, "10 admin checks", lambda scale: play_beside(plan, partial(ask, 10 * scale))
    )


def _talk_for_a_day(edbot: Contender, updates: int) -> None:
    api = edbot.api
    api.privacy = False
    api.skip(-_AGE)
    for number, text in enumerate(islice(cycle(_A_DAYS_TALK), updates)):
        if number % _UPDATES_A_GROUP == 0:
            group = api.group(f"Group {number}")
        if number % _UPDATES_A_PERSON == 0:
            user = api.user(f"Talker {number}")
            group.admins.append(user)
        group.say(user, text)
    api.skip(_AGE)
