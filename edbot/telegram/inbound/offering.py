"""Answering an inline or guest query."""

from telegram import InlineQueryResultArticle, InputTextMessageContent, Update
from telegram.constants import ParseMode

from edbot.telegram.client import Client
from edbot.telegram.outbound.writes import NO_PREVIEW, markup
from edbot.telegram.screens import Offer


async def offer(client: Client, update: Update, offers: list[Offer]) -> None:
    """Never cached: a result is in the asker's language, and made for that kind of chat."""
    results = [_article(offer) for offer in offers]
    if query := update.inline_query:
        await client.answer_inline_query(query.id, results, cache_time=0, is_personal=True)
    elif results and update.guest_message and update.guest_message.guest_query_id:
        await client.answer_guest_query(update.guest_message.guest_query_id, results[0])


def _article(offer: Offer) -> InlineQueryResultArticle:
    content = InputTextMessageContent(
        offer.screen.text, ParseMode.HTML, link_preview_options=NO_PREVIEW
    )
    return InlineQueryResultArticle(
        offer.id, offer.title, content, markup(offer.screen.keyboard), description=offer.description
    )
