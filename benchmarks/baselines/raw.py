"""The least that answers taps. Its rate shows how much the local Bot API can carry."""

import asyncio
import sys
from typing import Any

import aiohttp


async def main(api_url: str, token: str) -> None:
    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as answers:

        async def call(method: str, **params: object) -> Any:
            async with session.post(f"{api_url}/bot{token}/{method}", json=params) as response:
                return (await response.json())["result"]

        offset = 0
        while True:
            for update in await call("getUpdates", offset=offset, timeout=25):
                offset, tap = update["update_id"] + 1, update["callback_query"]["id"]
                answers.create_task(call("answerCallbackQuery", callback_query_id=tap, text="OK"))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
