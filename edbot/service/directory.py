"""Who asks, who plays where, and in which language."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select, union_all

from edbot.language.i18n import Translator, translator
from edbot.rules.options import Level
from edbot.service import measures
from edbot.store.models.games import Game, Kind, Run, Seat, Venue
from edbot.store.models.nights import NightAnswer
from edbot.store.models.people import Chat, Member, Player
from edbot.store.models.standings import NO_GROUP, Career, Exclusion
from edbot.writer.transaction import CHAT, PLAYER, Tx

MET = union_all(
    *(select(model.chat_id, model.player_id) for model in (Member, Exclusion, NightAnswer)),
    select(Career.chat_id, Career.player_id).where(Career.chat_id != NO_GROUP),
    select(Venue.chat_id, Seat.player_id)
    .join_from(Venue, Run)
    .join(Seat, Seat.game_id == Run.game_id)
    .where(Venue.kind == Kind.INLINE),
).subquery()
"""Each group, with each player whom its screens can name."""


class Asker(NamedTuple):
    """Who wants something done."""

    player_id: int | None
    """None for someone who writes anonymously."""
    is_admin: Callable[[], bool]
    """May cost a call to the channel, so ask it last, and before changing anything."""

    def runs(self, game: Game) -> bool:
        return (self.player_id is not None and self.player_id == game.host_id) or self.is_admin()


class Launch(NamedTuple):
    """Whom a channel has signed in to the app."""

    account: str
    player: Player | None
    table: str
    """As the channel passed it on from a link."""
    language: str
    enrol: Callable[[], Player]
    """Stores them, with their private chat."""


def computer_player(tx: Tx, level: Level) -> Player:
    known = tx.session.scalar(select(Player).where(Player.computer == level))
    return known or tx.insert(Player(computer=level))


def language_of(chat: Chat) -> Translator:
    return translator(chat.language or chat.app_language)


def note_member(tx: Tx, chat_id: int, player_id: int) -> None:
    tx.session.put(Member, (chat_id, player_id), {"chat_id": chat_id, "player_id": player_id})


def rename(tx: Tx, player: Player, name: str) -> None:
    """Their groups keep the old name, each until it `sees` the new one."""
    if player.name is not None and player.name != name:
        groups = tx.session.scalars(select(MET.c.chat_id).where(MET.c.player_id == player.id))
        seen = dict.fromkeys([*map(str, groups), *(player.measures or ())], player.name)
        seen |= player.group_names or {}
        player.group_names = {id: old for id, old in seen.items() if old != name} or None
    player.name = name


def sees(tx: Tx, group: Chat, player: Player) -> None:
    """The player has done something there, under their present name."""
    if player.group_names and (key := str(group.id)) in player.group_names:
        player.group_names = {
            id: old for id, old in player.group_names.items() if id != key
        } or None
    measures.recognise(tx, group, player, player.account)


def private_chat(tx: Tx, player_id: int) -> Chat | None:
    chat_id = tx.get(PLAYER, player_id).chat_id
    return None if chat_id is None else tx.get(CHAT, chat_id)
