"""Who is looking at their own records."""

from edbot.service.play import endings
from edbot.telegram.context import Context


def reader_id(context: Context) -> int | None:
    """With their records brought up to date, should the daily game be in mid-sweep."""
    player_id = context.reader_id
    if player_id is not None and not context.chat.is_group:
        endings.catch_up(context.tx, [player_id])
    return player_id


def own_id(context: Context) -> int | None:
    """For what is about the reader alone, so that one who posts anonymously is refused."""
    return reader_id(context) if context.user else context.player.id
