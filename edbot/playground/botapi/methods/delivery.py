"""Methods that choose how updates reach the bot."""

import re
from urllib.parse import urlsplit

from edbot.playground.botapi.methods.params import Params
from edbot.playground.botapi.model.errors import ApiError, bad_request
from edbot.playground.botapi.model.messages import Json
from edbot.playground.botapi.model.world import World
from edbot.playground.loopback import is_loopback

MAX_POLL_SECONDS = 50


async def get_updates(world: World, params: Params) -> list[Json]:
    if world.webhook.url:
        raise ApiError(
            409,
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    updates = await world.updates.poll(
        params.get("offset", 0),
        limit=min(max(params.get("limit", 100), 1), 100),
        timeout=min(params.get("timeout", 0), MAX_POLL_SECONDS),
    )
    return [update.to_json() for update in updates]


def set_webhook(world: World, params: Params) -> bool:
    url, secret = params.get("url"), params.get("secret_token")
    if not url:
        return delete_webhook(world, params)
    parts = urlsplit(url)
    if parts.scheme != "https" and not (parts.scheme == "http" and is_loopback(parts.hostname)):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    if params.get("drop_pending_updates"):
        delete_webhook(world, params)
    world.updates.allowed = params.get("allowed_updates", world.updates.allowed)
    world.webhook.start(url, secret, min(max(params.get("max_connections", 40), 1), 100))
    return True


def delete_webhook(world: World, params: Params) -> bool:
    world.webhook.stop()
    if params.get("drop_pending_updates"):
        world.updates.pending.clear()
    return True


def get_webhook_info(world: World, params: Params) -> Json:
    return world.webhook.to_json()
