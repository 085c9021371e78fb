import pytest

from tests.telegram.duels.duelling import Duelling


@pytest.fixture
def duels(bot, private):
    return Duelling(bot, private)
