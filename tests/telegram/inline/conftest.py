import pytest

from tests.support.inline import Posted


@pytest.fixture
def friends(api, stine, john):
    """A chat of two, without the bot."""
    return api.friends(stine, john)


@pytest.fixture
def post(api, friends, stine):
    """Stine types `@bot words`, and picks the first result."""

    async def post(words="", chat=friends):
        query = chat.query(stine, words)
        await query
        return Posted(api, query.choose(0))

    return post
