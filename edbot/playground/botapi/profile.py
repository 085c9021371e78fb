"""Methods about the bot itself: how updates reach it, its name, menus and descriptions."""

import re
from urllib.parse import urlsplit

from edbot.playground.botapi.errors import ApiError, bad_request
from edbot.playground.botapi.formatting import utf16_length
from edbot.playground.botapi.messages import Json
from edbot.playground.botapi.methods import Params, find_chat, required
from edbot.playground.botapi.world import World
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


_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")


def get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {
        "can_join_groups": world.can_join_groups,
        "can_read_all_group_messages": not world.privacy,
        "supports_inline_queries": world.inline_mode,
        "supports_guest_queries": world.guest_mode,
        "has_main_web_app": world.main_app is not None,
    }


def set_commands(world: World, params: Params) -> bool:
    commands = required(params, "commands")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        name = entry.get("command") if isinstance(entry, dict) else None
        if not isinstance(name, str) or not re.fullmatch("[a-z0-9_]{1,32}", name):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(str(entry.get("description", ""))) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.commands[_menu(world, params)] = commands
    world.on_menu()
    return True


def get_commands(world: World, params: Params) -> list[Json]:
    return world.commands.get(_menu(world, params), [])


def delete_commands(world: World, params: Params) -> bool:
    world.commands.pop(_menu(world, params), None)
    world.on_menu()
    return True


def set_description(world: World, params: Params) -> bool:
    world.descriptions[_language(params)] = _within(params, "description", 512)
    world.on_menu()
    return True


def set_short_description(world: World, params: Params) -> bool:
    world.short_descriptions[_language(params)] = _within(params, "short_description", 120)
    world.on_menu()
    return True


def _within(params: Params, name: str, limit: int) -> str:
    text: str = params.get(name, "")
    if utf16_length(text) > limit:
        raise bad_request(f"{name} is too long")
    return text


def _language(params: Params) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch("([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language


def _menu(world: World, params: Params) -> tuple[str, str]:
    scope = params.get("scope", {"type": "default"})
    kind = scope.get("type")
    if kind in ("chat", "chat_administrators"):
        kind = f"{kind}:{find_chat(world, scope).id}"
    elif kind == "chat_member":
        kind = f"{kind}:{find_chat(world, scope).id}:{required(scope, 'user_id')}"
    elif kind not in _WIDE_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return kind, _language(params)
