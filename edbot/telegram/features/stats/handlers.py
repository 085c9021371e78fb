"""`/stats`, `/badges`, and leaving a player out of the tables."""

from telegram import User

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.service import badges, names, tournaments
from edbot.service.names import mention
from edbot.service.standings import exclusions
from edbot.telegram import addresses
from edbot.telegram.addresses import PLAYER_BY_TELEGRAM_ID
from edbot.telegram.buttons import HelpPage
from edbot.telegram.context import Said, name_of
from edbot.telegram.features.stats import views
from edbot.telegram.routes import Changes, Where, routes
from edbot.telegram.screens import Screen
from edbot.telegram.views import steps


@routes.command(
    "stats",
    translatable("Your figures, or by reply someone else's"),
    label=translatable("My statistics"),
    listed=(HelpPage.RESULTS, 2),
    changes=Changes.NOTHING,
)
def stats(said: Said) -> None:
    asks_after_another = said.chat.is_group and (_replied_to(said) or said.text)
    player_id = _meant(said) if asks_after_another else own_id(said)
    if player_id is None:
        said.reply(views.no_games(said.t, own=not asks_after_another))
    else:
        said.reply(views.career(said.tx, said.t, said.chat, player_id, said.reader_id))


@routes.command(
    "exclude",
    translatable("Take a player off the tables (admins)"),
    Where.GROUP,
    listed=(HelpPage.SET_UP, 2),
)
def exclude(said: Said) -> None:
    player_id = _player_to_judge(said, "exclude")
    exclusions.exclude(said.tx, said.chat, player_id)
    tournaments.show_latest_again(said.tx, said.chat, player_id)
    text = said.t(
        "{name} is excluded from this group's tables and records, past and present. "
        "They can still play. /include undoes it.",
        name=mention(player_id),
    )
    said.reply(Screen(text, [[steps.go(said.t, "leaderboard")]]))


@routes.command(
    "include",
    translatable("Put a player back on the tables (admins)"),
    Where.GROUP,
    listed=(HelpPage.SET_UP, 3),
)
def include(said: Said) -> None:
    player_id = _player_to_judge(said, "include")
    exclusions.include(said.tx, said.chat, player_id)
    tournaments.show_latest_again(said.tx, said.chat, player_id)
    text = said.t("{name} is back on the tables, with all their games.", name=mention(player_id))
    said.reply(Screen(text, [[steps.go(said.t, "leaderboard")]]))


def _player_to_judge(said: Said, command: str) -> int:
    said.require_admin()
    if not (_replied_to(said) or said.text):
        raise Refusal(
            "Send /{command} as a reply to one of the player's messages, or add their name.",
            command=command,
        )
    player_id = _meant(said)
    if player_id is None:
        raise Refusal("They have no games here yet.")
    return player_id


def own_id(said: Said) -> int | None:
    """For what is about the reader alone, so that one who posts anonymously is refused."""
    return said.reader_id if said.user else said.player.id


def _meant(said: Said) -> int | None:
    """Whom the message answers or else names; None if we have never met them."""
    user = _replied_to(said)
    if user is None:
        return names.find_player(said.tx.session, said.t, said.chat.id, said.text)
    known = said.tx.find(PLAYER_BY_TELEGRAM_ID, user.id)
    player_id = addresses.player_for(said.tx, user.id, name_of(user)).id if known else None
    named = names.called(said.tx.session, said.chat.id, said.text) if said.text else []
    if named and player_id not in named:
        raise Refusal("That names one player, but replies to another. Do just one of the two.")
    return player_id


def _replied_to(said: Said) -> User | None:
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
