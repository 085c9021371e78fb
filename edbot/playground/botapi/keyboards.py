"""Inline keyboards and reply prompts, and what Telegram demands of them."""

from typing import Any, NamedTuple

from edbot.playground.botapi.errors import bad_request

MAX_DATA_BYTES = 64
MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_PLACEHOLDER = 64

_PLAIN_FIELDS = ("callback_data", "url", "style")
_SWITCHES = {"any": "switch_inline_query", "current": "switch_inline_query_current_chat"}
_CHOSEN_CHAT = "switch_inline_query_chosen_chat"
_CHAT_KINDS = ("user", "bot", "group", "channel")


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    inline_query: str | None = None
    opens: str | None = None  # for that query: "current", "any", or kinds of chat, as "user group"
    web_app: str | None = None  # the Mini App's URL

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = dict(zip(("text", *_PLAIN_FIELDS), self, strict=False))
        fields["web_app"] = self.web_app and {"url": self.web_app}
        if self.opens in _SWITCHES:
            fields[_SWITCHES[self.opens]] = self.inline_query
        elif self.opens:
            allowed = {f"allow_{kind}_chats": True for kind in self.opens.split()}
            fields[_CHOSEN_CHAT] = {"query": self.inline_query, **allowed}
        return {name: value for name, value in fields.items() if value is not None}


class ForceReply(NamedTuple):
    """Makes the reader's app begin a reply to the message."""

    placeholder: str = ""
    selective: bool = False


Keyboard = list[list[Button]]


def parse_force_reply(markup: dict[str, Any] | None) -> ForceReply | None:
    if not markup or not markup.get("force_reply"):
        return None
    placeholder = str(markup.get("input_field_placeholder", ""))
    if len(placeholder) > MAX_PLACEHOLDER:
        raise bad_request("REPLY_MARKUP_INVALID")
    return ForceReply(placeholder, bool(markup.get("selective")))


def parse_keyboard(markup: dict[str, Any] | None, is_private: bool = False) -> Keyboard:
    if not markup:
        return []
    if markup.get("force_reply"):
        raise bad_request("inline keyboard expected")
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    keyboard = [[_button(fields) for fields in row] for row in rows if row]
    if not is_private and any(button.web_app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return keyboard


def keyboard_json(keyboard: Keyboard) -> dict[str, Any]:
    return {"inline_keyboard": [[button.to_json() for button in row] for row in keyboard]}


def forwardable(keyboard: Keyboard, via_bot: bool) -> Keyboard:
    """All of it or nothing: one button that cannot be forwarded takes the others with it."""
    if not all(button.url or (button.opens and via_bot) for row in keyboard for button in row):
        return []
    return [
        [each._replace(opens="any") if each.opens == "current" else each for each in row]
        for row in keyboard
    ]


def _switch(fields: dict[str, Any]) -> tuple[str | None, str | None]:
    for opens, name in _SWITCHES.items():
        if name in fields:
            return fields[name], opens
    if not isinstance(chosen := fields.get(_CHOSEN_CHAT), dict):
        return None, None
    kinds = [kind for kind in _CHAT_KINDS if chosen.get(f"allow_{kind}_chats")]
    if not kinds:
        raise bad_request("At least one chat type must be allowed")
    return chosen.get("query", ""), " ".join(kinds)


def _button(fields: Any) -> Button:
    problem = "can't parse inline keyboard button: "
    if not isinstance(fields, dict) or not fields.get("text"):
        raise bad_request(problem + 'Field "text" must be a non-empty String')
    app = fields["web_app"].get("url") if isinstance(fields.get("web_app"), dict) else None
    button = Button._make([fields["text"], *map(fields.get, _PLAIN_FIELDS), *_switch(fields), app])
    if not all(isinstance(value, str | None) for value in button):
        raise bad_request(problem + "Field must be of type String")
    if sum(map(bool, (button.data, button.url, button.opens, app))) != 1:
        raise bad_request(problem + "Exactly one of the optional fields must be used")
    if button.data and len(button.data.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url and not button.url.startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if app and not app.startswith("https://"):
        raise bad_request(f"Web App URL '{app}' is invalid: Only HTTPS links are allowed")
    if button.style not in (None, "danger", "success", "primary"):
        raise bad_request(problem + "Invalid button style specified")
    return button
