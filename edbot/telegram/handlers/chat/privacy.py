"""A player's say over their own data: `/privacy`, `/mydata` and `/forgetme`."""

import gzip
import json

from sqlalchemy.orm import Session

from edbot.language.i18n import Translator, translatable
from edbot.service.privacy import erasure
from edbot.service.privacy.personal_data import personal_data
from edbot.store.models.people import Player
from edbot.telegram import buttons
from edbot.telegram.context import Said, Tap
from edbot.telegram.delivery import channel, pruning
from edbot.telegram.routes import Routes, StaleButton, Where
from edbot.telegram.screens import Answer, File, FileOrder, Screen
from edbot.telegram.views import steps
from edbot.telegram.views.chat import privacy as views

routes = Routes()

_PACKED_ABOVE = 20_000_000
"""Telegram takes files of up to 50 MB."""


@routes.command("privacy", translatable("What is kept about you"))
def privacy(said: Said) -> None:
    said.reply(views.policy(said.t, said.me, in_group=said.chat.is_group))


@routes.command("mydata", translatable("Get all that is stored about you"), Where.PRIVATE)
def my_data(said: Said) -> None:
    order = FileOrder("mydata", {"player_id": said.reader_id, "chat_id": said.chat.id})
    said.reply(Screen(said.t("This is all that is stored about you."), file=order))


@routes.maker("mydata")
def make_data_file(session: Session, _t: Translator, player_id: int | None, chat_id: int) -> File:
    data = personal_data(session, player_id, chat_id)
    if player_id is not None:
        data["player"]["telegram_id"] = session.get_one(Player, player_id).telegram_id
    text = json.dumps(data, ensure_ascii=False, indent=1, default=str).encode()
    if len(text) > _PACKED_ABOVE:
        return File("my-data.json.gz", gzip.compress(text))
    return File("my-data.json", text)


@routes.command("forgetme", translatable("Erase your name and identifiers"), Where.PRIVATE)
def forget_me(said: Said) -> None:
    """Someone who has never played is named as player 0, so that asking stores nobody."""
    if said.reader_id or pruning.has_settings(said.chat):
        said.reply(views.confirmation(said.t, said.reader_id or 0))
        return
    nothing = said.t("I keep nothing about you, so there is nothing to erase.")
    last_words = Screen(nothing, [[steps.go(said.t, "start")]])
    pruning.part_with(said.tx, said.chat, last_words.stored())


@routes.button(buttons.FORGET)
def confirm(tap: Tap, player_id: int) -> Answer:
    """The button names the player, so an old one cannot erase a later life of theirs."""
    if tap.chat.is_group:
        raise StaleButton
    done = tap.t("You are forgotten. If you play again, you start afresh.")
    # Even a second tap must leave no trace, though it has just made this chat known again.
    if (known := tap.known_player()) and known.id != player_id:
        raise StaleButton
    if known:
        erasure.forget(tap.tx, known.id)
    else:
        channel.forget_account(tap.tx, tap.chat.telegram_id or 0)
    return Answer(done, farewell=done)  # no button: a double tap on it would store the chat again


@routes.button(buttons.KEEP)
def keep(tap: Tap) -> Answer:
    kept = tap.t("Nothing was erased.")
    tap.show(Screen(kept, [[steps.go(tap.t, "start")]]))
    return Answer(kept)
