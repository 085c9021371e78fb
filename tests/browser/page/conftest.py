import re

import pytest

from tests.browser.page.visitors import opened


@pytest.fixture
async def room(browser, tmp_path):
    """Any script or policy error on a page fails the test."""
    async with opened(browser, tmp_path, "--link", "https://example.org/fair") as room:
        yield room
        errors = [str(error) for visitor in room.visitors for error in visitor.errors]
    # The tests cut wires and kill the server.
    assert [error for error in errors if not re.search("WebSocket conn|net::ERR_", error)] == []
