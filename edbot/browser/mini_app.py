"""The app: an entrance for those whom Telegram signs in, to their group's table or their own."""

import re
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import bindparam, select

from edbot.browser import protocol as wire
from edbot.browser import table, views
from edbot.browser.table import Entrance, Visitor
from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules import presets
from edbot.rules.options import PRESETS
from edbot.service import access, measures, notices
from edbot.service.directory import Launch
from edbot.service.play import lobbies, runs, tables
from edbot.store.models.games import Kind, Phase, Run, Venue
from edbot.store.models.notices import Departure
from edbot.store.models.people import Player
from edbot.writer.transaction import CHAT, PLAYER, VENUE, Tx

_JOIN = translatable("This table is a group's. Tap Join in that group, and open it again.")
_HAS_LEFT = select(notices.has_left(bindparam("chat"), bindparam("player")))


class App(Entrance):
    has_onlookers = False

    def __init__(self, sign_in: Callable[[Tx, str], Launch]) -> None:
        self._sign_in = sign_in

    def admit(self, tx: Tx, hello: wire.Hello) -> Visitor:
        launch = self._sign_in(tx, hello.token)
        _require_unbanned(tx, launch.account)
        if code := launch.table or hello.room:
            player, venue = _at_group(tx, launch.player, code)
        else:
            player, venue = _alone(tx, launch.enrol())
        return Visitor(venue.id, player.id, language=launch.language)

    def require_open(self, tx: Tx, visitor: Visitor) -> None:
        _require_welcome(tx, tx.get(PLAYER, visitor.player_id), tx.get(VENUE, visitor.venue_id))

    def turned_out(self, tx: Tx, venue_id: int, players: set[int]) -> dict[int, Refusal]:
        refusals = {}
        for player_id in players:
            try:
                self.require_open(tx, Visitor(venue_id, player_id))
            except Refusal as refusal:
                refusals[player_id] = refusal
        return refusals

    def app(self, tx: Tx, run: Run) -> wire.App:
        chat_id = run.game.chat_id
        here = tables.here(tx, run.venue_id) if chat_id and run.phase is Phase.WAITING else []
        listed = [views.who(tx, player_id, chat_id) for player_id in here[: wire.LISTED]]
        title = (tx.get(CHAT, chat_id).title or "") if chat_id else ""
        return wire.App(chat_id is None, listed, len(here) - len(listed), title)


def _at_group(tx: Tx, player: Player | None, code: str) -> tuple[Player, Venue]:
    """A stranger cannot tell a table from none."""
    venue = tx.find(VENUE, int(code)) if re.fullmatch("[0-9]{1,15}", code) else None
    if not (player and venue and venue.kind is Kind.LIVE and tables.is_member(tx, venue, player)):
        raise Refusal(_JOIN)
    _require_welcome(tx, player, venue)
    table.on_show(tx, venue.id)
    tables.vouch(tx, venue.chat_id, player.id)  # a seat that saw no claim is not kept
    return player, venue


def _alone(tx: Tx, player: Player) -> tuple[Player, Venue]:
    theirs = {"chat_id": player.chat_id, "kind": Kind.SOLO, "topic": None}
    venue = tx.session.scalar(select(Venue).filter_by(**theirs)) or tx.insert(Venue(**theirs))
    shown = table.latest(tx, venue.id)
    if not runs.current_game(tx, venue):
        if shown is None:
            usual = replace(presets.with_rival(PRESETS["quick"]), app=True)
            lobbies.open_game(tx, venue, player.id, usual)
        elif (shown.game.ended_at or 0.0) < tx.now - _RESULT_STAYS:
            table.open_lobby(tx, venue, Visitor(venue.id, player.id).asker)
    return player, venue


_RESULT_STAYS = 60.0
"""Seconds in which a reload finds the result again, and not a new game."""


def _require_welcome(tx: Tx, player: Player, venue: Venue) -> None:
    if player.account is None:
        raise Refusal("Your data has been erased, so this table has closed.")
    _require_unbanned(tx, player.account)
    if tx.get(CHAT, venue.chat_id).is_group:
        pair = {"chat": venue.chat_id, "player": player.id}
        has_left = tx.session.connection_for(Departure).scalar(_HAS_LEFT, pair)
        if has_left or venue.chat_id in access.of(tx).banned_chats:
            raise Refusal(_JOIN)
        measures.require_unblocked(player, venue.chat_id)


def _require_unbanned(tx: Tx, account: str) -> None:
    if access.is_banned(tx, account):
        raise Refusal("You are banned from this bot.")
