"""Names as a phone is sent them."""

import pytest

from edbot.language.i18n import translator
from edbot.service.names import mention
from edbot.sms.views import leaving
from edbot.store.models.people import Player


class Known:
    def __init__(self, *names):
        self.players = {id: Player(id=id, name=name) for id, name in enumerate(names, 1)}

    def find_all(self, lookup, keys):
        return [self.players[key] for key in keys]


@pytest.mark.parametrize(
    ("names", "sent"),
    [
        (["🔥🔥🦊", "👍🏽"], "fire fox, thumbsup"),
        (["\u2800", "\U000f0000"], "Player 1, Player 2"),
        (["Anna", "Anna 🎉", "Bo"], "Anna No1, Anna No2, Bo"),
    ],
)
def test_every_name_can_be_read_and_told_from_the_others(names, sent):
    known = Known(*names)
    assert leaving(known, translator("en"), ", ".join(map(mention, known.players))) == sent
