"""`/daily`: today's game in private, and its table in a group."""

from edbot.language.i18n import translatable
from edbot.service.people import directory
from edbot.service.play.own_time import daily
from edbot.telegram import buttons
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.handlers.play.challenge import show_attempt
from edbot.telegram.routes import Routes
from edbot.telegram.screens import Answer, Screen
from edbot.telegram.views.play import daily as views

routes = Routes()


@routes.command("daily", translatable("Today's ten rounds, the same for everyone"))
@routes.link("daily")
def today(said: Said) -> None:
    if said.chat.is_group:
        _list_shared_result(said)
        said.reply(_table(said))
    else:
        show_attempt(said, daily.todays_game(said.tx, said.chat.time_zone))


@routes.button(buttons.PLAY_DAILY)
def play(tap: Tap) -> Answer:
    if tap.chat.is_group:
        directory.note_member(tap.tx, tap.chat.id, tap.player.id)
        return Answer(url=tap.me.start_link("daily"))
    show_attempt(tap, daily.todays_game(tap.tx, tap.chat.time_zone))
    return Answer(tap.own_t("Today's game is on its way."))


@routes.button(buttons.REFRESH_DAILY)
def refresh(tap: Tap) -> None:
    tap.show(_table(tap))


def _list_shared_result(said: Said) -> None:
    """Whoever has posted their own result in the group has no objection to being on its table."""
    shared = said.replied
    if not (shared and shared.text and shared.from_user):
        return
    sharer = said.tx.find(PLAYER_BY_TELEGRAM_ID, shared.from_user.id)
    run = daily.finished_attempt(said.tx, sharer.id, said.chat.time_zone) if sharer else None
    if sharer and run and views.marks(said.tx, run) in shared.text.split():
        directory.note_member(said.tx, said.chat.id, sharer.id)


def _table(context: Context) -> Screen:
    asker = context.asker.player_id
    if asker is not None:
        directory.note_member(context.tx, context.chat.id, asker)
    return views.table(context.tx, context.t, context.chat, asker)
