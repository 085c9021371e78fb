"""Toasts and reactions, which spend nothing from a chat's allowance."""

from edbot.playground.botapi.methods.lookups import find_chat
from edbot.playground.botapi.methods.params import Params, required
from edbot.playground.botapi.model.errors import TOO_OLD, bad_request
from edbot.playground.botapi.model.formatting import utf16_length
from edbot.playground.botapi.model.taps import Tap, Toast
from edbot.playground.botapi.model.world import World

MAX_TOAST = 200

_REACTIONS = (
    "👍 👎 ❤ 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤\u200d🔥 🌚 🌭 💯 "
    "🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨\u200d💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 "
    "🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷\u200d♂ 🤷 🤷\u200d♀ 😡"
)


def answer_tap(world: World, params: Params) -> bool:
    tap = world.taps.get(required(params, "callback_query_id"))
    if tap is None:
        raise bad_request(TOO_OLD)
    text, url = params.get("text", ""), params.get("url")
    refusal = _refusal(world, tap, text, url)
    tap.record(Toast(text, url, params.get("show_alert", False), world.now(), not refusal))
    if refusal:
        raise bad_request(refusal)
    world.emit("toast", tap.message, tap)
    return True


def set_reaction(world: World, params: Params) -> bool:
    chat = find_chat(world, params)
    message = chat.by_id.get(required(params, "message_id"))
    if message is None:
        raise bad_request("message to react not found")
    reactions = params.get("reaction", [])
    if len(reactions) > 1:
        raise bad_request("REACTIONS_TOO_MANY")
    emoji = None
    if reactions:
        emoji = str(reactions[0].get("emoji")) if isinstance(reactions[0], dict) else ""
        known = emoji.replace("\ufe0f", "") in _REACTIONS.split()
        if not known or not chat.reactions or chat.bot_status == "restricted":
            raise bad_request("REACTION_INVALID")
    message.reaction = emoji
    world.emit("reaction", message)
    return True


def _refusal(world: World, tap: Tap, text: str, url: str | None) -> str | None:
    if tap.toast or world.now() - tap.time > world.answer_deadline:
        return TOO_OLD
    if utf16_length(text) > MAX_TOAST:
        return "MESSAGE_TOO_LONG"
    if url and not url.removeprefix("https://").startswith(f"t.me/{world.username}?start="):
        return "URL_INVALID"
    return None
