"""From a message to its command or to the listeners. A refusal becomes a reply."""

from edbot.errors import Refusal
from edbot.language.reader.keywords import nearest_command
from edbot.service.people.names import require_short
from edbot.telegram.context import INTERRUPTIONS, Said
from edbot.telegram.delivery import boards
from edbot.telegram.inbound.reading import Text
from edbot.telegram.routes import Command, Routes, Where
from edbot.telegram.screens import Answer
from edbot.telegram.throttling import admitted, refuse
from edbot.telegram.views import steps


def carry_out(routes: Routes, said: Said, text: Text, fresh: bool) -> Answer | None:
    """`fresh` is as for `Dispatch.handle`."""
    name = text.command
    try:
        if name is None:
            with said.tx.undone_by(*INTERRUPTIONS):
                return next(filter(None, (hear(said) for _, hear in routes.listeners)), None)
        command = routes.commands.get(name)
        if command is None:
            if text.names_us or not said.chat.is_group:  # or it may be meant for another bot
                raise _unknown(routes, said, name)
            return None
        return _command(said, name, command, fresh)
    except Refusal as refusal:
        refuse(said, refusal)
        return None


def _command(said: Said, name: str, command: Command, fresh: bool) -> Answer | None:
    if fresh and not command.races and not admitted(said):
        return None
    said.counted = not command.races
    boards.requeue_all(said.tx, said.chat, said.topic)
    said.command = name
    if Where.of(said.chat) not in command.where:
        _point_elsewhere(said, name)
        return None
    require_short(said.text)
    with said.tx.undone_by(*INTERRUPTIONS):
        return command.handler(said)


def _point_elsewhere(said: Said, name: str) -> None:
    if said.chat.is_group:
        refusal = Refusal("That is done in private, with @{bot}.", bot=said.me.username)
        refuse(said, refusal, steps.in_private(said.t, said.me, name))
    else:
        refusal = Refusal("/{command} works in groups.", command=name)
        refuse(said, refusal, steps.add_to_group(said.t, said.me))


def _unknown(routes: Routes, said: Said, name: str) -> Refusal:
    nearest = nearest_command(said.t, name, routes.commands) or "help"
    return Refusal(
        "I don't know <code>/{command}</code>. Try /{nearest}.", command=name, nearest=nearest
    )
