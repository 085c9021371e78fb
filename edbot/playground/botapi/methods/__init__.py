"""The Bot API's methods. Each takes the world and the call's parameters, and gives the result."""

from collections.abc import Callable
from typing import Any

from edbot.playground.botapi.methods import answers, lookups, profile, writes
from edbot.playground.botapi.methods.params import Params
from edbot.playground.botapi.model.world import World

Method = Callable[[World, Params], Any]

# These spend from the chat's allowance.
WRITES: dict[str, Method] = {
    "sendMessage": writes.send_message,
    "sendPhoto": writes.send_photo,
    "sendDocument": writes.send_document,
    "editMessageText": writes.edit_text,
    "editMessageReplyMarkup": writes.edit_keyboard,
    "deleteMessage": writes.delete_message,
}

METHODS: dict[str, Method] = WRITES | {
    "getUpdates": profile.get_updates,
    "setWebhook": profile.set_webhook,
    "deleteWebhook": profile.delete_webhook,
    "getWebhookInfo": profile.get_webhook_info,
    "answerCallbackQuery": answers.answer_tap,
    "answerInlineQuery": answers.answer_query,
    "answerGuestQuery": answers.answer_guest,
    "setMessageReaction": answers.set_reaction,
    "getChat": lookups.get_chat,
    "getChatMember": lookups.get_member,
    "getChatAdministrators": lookups.get_administrators,
    "leaveChat": lookups.leave_chat,
    "getMe": profile.get_me,
    "setMyCommands": profile.set_commands,
    "getMyCommands": profile.get_commands,
    "deleteMyCommands": profile.delete_commands,
    "setMyDescription": profile.set_description,
    "getMyDescription": profile.get_description,
    "setMyShortDescription": profile.set_short_description,
    "getMyShortDescription": profile.get_short_description,
}
