"""`/badges`."""

from edbot.language.i18n import translatable
from edbot.service.badges import progress
from edbot.telegram.context import Said
from edbot.telegram.handlers.records.stats import own_id
from edbot.telegram.routes import Routes
from edbot.telegram.views import badges as views

routes = Routes()


@routes.command("badges", translatable("Your badges, and how near the next ones are"))
def badges(said: Said) -> None:
    player_id = own_id(said)
    so_far = progress.of(said.tx.session, player_id) if player_id else {}
    said.reply(views.collection(said.t, player_id, so_far))
