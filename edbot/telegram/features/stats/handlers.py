"""`/stats` and `/badges`."""

from collections.abc import Mapping

from telegram import User

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.service import badges, measures, names
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said
from edbot.telegram.features.stats import views
from edbot.telegram.routes import Changes, routes


@routes.command(
    "stats",
    translatable("Your figures, or by reply someone else's"),
    label=translatable("My statistics"),
    listed=(HelpPage.RESULTS, 2),
    changes=Changes.NOTHING,
)
def stats(said: Said) -> None:
    asks_after_another = said.chat.is_group and (replied_to(said) or said.text)
    if asks_after_another:
        player_id = meant(said, said.tx.know(names.GROUP, said.chat.id).names)
    else:
        player_id = own_id(said)
    if player_id is None:
        said.reply(views.no_games(said.t, own=not asks_after_another))
    else:
        said.reply(views.career(said.tx, said.t, said.chat, player_id, said.reader_id))


def own_id(said: Said) -> int | None:
    """For what is about the reader alone, so that one who posts anonymously is refused."""
    return said.reader_id if said.user else said.player.id


def meant(said: Said, among: Mapping[int, str | None]) -> int | None:
    """Whom the message answers or else names; None if we have never met them."""
    user = replied_to(said)
    if user is None:
        return names.find_player(said.t, among, said.text)
    known = said.tx.find(PLAYER_BY_TELEGRAM_ID, user.id)
    if known:
        measures.recognise(said.tx, said.chat, known, known.account)
    player_id = known.id if known else measures.earlier_self(said.tx, said.chat, str(user.id))
    named = names.called(among, said.text) if said.text else []
    if named and player_id not in named:
        raise Refusal("That names one player, but replies to another. Do just one of the two.")
    return player_id


def replied_to(said: Said) -> User | None:
    """A reply to one of the bot's messages is about nobody."""
    if said.replied and said.replied.sender_chat:
        raise Refusal("I cannot tell who wrote that, as it was posted anonymously.")
    user = said.replied.from_user if said.replied else None
    return user if user and not user.is_bot else None


@routes.command(
    "badges",
    translatable("Your badges, and how near the next ones are"),
    label=translatable("Badges"),
    listed=(HelpPage.RESULTS, 3),
    changes=Changes.NOTHING,
)
def show_badges(said: Said) -> None:
    player_id = own_id(said)
    so_far = badges.progress_of(said.tx.session, player_id) if player_id else {}
    said.reply(views.badge_collection(said.t, player_id, so_far))
