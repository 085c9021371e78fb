"""What a release has stored or left in chats must always be read. Add to these; change none."""

import sys

import pytest
from alembic.script import ScriptDirectory

from edbot.rules.cards import cards
from edbot.service.play.games import invitation_seal, link_seal, round_seal
from edbot.store import schema
from edbot.store.models.base import PlayJson
from edbot.store.models.games import Game, Run
from edbot.telegram.buttons import Kind
from edbot.telegram.features import all_routes
from edbot.telegram.screens import Answer, Screen

BUTTONS = """
    1:a:7 1:b 1:c:7:3:10S:829bc68abb4d3da5 1:d:7 1:dh:8 1:dh:off 1:dp 1:dr 1:dt 1:f:5 1:fk 1:g 1:gc
    1:h:9 1:hg:9:9 1:hr:9:1:9 1:hv:9:9 1:hx:9:1:9 1:j:7 1:l:0:: 1:l:4:2S:2H 1:lb:month:739951:0
    1:lc:week:739951:0 1:n:7:3:829bc68abb4d3da5 1:o:7:1 1:p:7 1:r:7 1:s:main 1:s:options 1:s:zone
    1:sl:da 1:sw:rounds=5 1:sw:more 1:sz:Asia/Tokyo 1:u:7 1:w:7:cpu=easy 1:x:7
    1:xc:7 1:xk:7 1:q:help 1:go:stats 1:gn 1:gr:7 1:op:7:2 1:sp:2 1:sg:1 1:w:7:rival 1:w:7:quick
    1:vp:9 1:va:9-ab 1:vr:9-ab:5 1:vt:9-ab 1:vf:9-ab 1:vq:9-ab 1:vx:9-ab 1:vc:9-ab
    1:do:14 1:kc:next:0 1:kn 1:kh 1:kq:2200:0800
    1:ta:7 1:tg:7:1 1:tp:7 1:tx:7 1:tt:9:9 1:tw:0 1:sr:1
    1:i:j:10:en:1:0 1:i:d:tjrmpdghH48:da:0:1 1:i:o::en:0:0 1:i:c:snc5:en:0:0
    1:rc:7 1:rm:7 1:w:7:crowd 1:w:7:teams 1:w:7:big
    1:na:7:1 1:ni:7 1:np:7:w04-2000 1:np:0:d1- 1:nd:7 1:nc 1:nr 1:nx
    1:ml:0 1:mc:5 1:mm:5:hidden:1 1:ms:5
    1:nm 1:nv:7:0 1:nh:7:739951 1:nt:7:8 1:nu:7 1:nb:7:2 1:ne:7:1 1:nw:1 1:nk 1:no:7:8:1 1:nl:0
    1:ny:7:8:1 1:lt:week:739951:0 1:ao:7 1:w:7:app 1:w:7:chat
""".split()  # noqa: SIM905

PLAY = (
    '{"stage":"claiming","round":{"number":2,"flip":"AS","table":"4H 7S - QD 6C 2S",'
    '"claims":[[2,"4H","wrong"]],"shown_at":11.0,"timed":true,"frozen_until":[[2,15.0]]},'
    '"previous":{"number":1,"flip":"AC","table":"4H 7S - 5S 6C 2S","claims":[[1,"5S","right"]],'
    '"shown_at":10.0,"timed":false,"frozen_until":[]},"deck":"KH 2D",'
    '"tallies":[[1,1,1,1,false],[2,0,-1,2,false]],"closes_at":null,"offered_at":null}'
)


@pytest.mark.parametrize("data", BUTTONS)
def test_a_released_button_still_has_its_handler(data):
    assert all_routes().press(data)


def test_every_kind_of_button_has_a_handler_and_a_code_of_its_own():
    routed = all_routes().buttons
    ours = [module for name, module in sys.modules.items() if name.startswith("edbot.telegram.")]
    kinds = {entry for module in ours for entry in vars(module).values() if isinstance(entry, Kind)}
    assert sorted(entry.code for entry in kinds) == sorted(routed)


def test_seals_are_still_made_the_same_way():
    game = Game(seed="00ff")
    assert round_seal(Run(id=7, game=game), 3) == "829bc68abb4d3da5"
    assert link_seal(game) == "71561f4e55b5946e"
    assert invitation_seal(game, 5) == "dd934cec79754721"


def test_a_stored_game_is_read_whole():
    scripts = ScriptDirectory.from_config(schema.alembic_config()).walk_revisions()
    (migration,) = [script.module for script in scripts if "one_form_of_play" in script.path]
    play = PlayJson().process_result_value(migration.converted(PLAY), None)
    assert (play.round.right, play.cards_left) == (cards("7S"), 7)
    assert (play.round.frozen_until, play.previous.takers) == ({2: 15.0}, {cards("5S")[0]: 1})
    assert [(tally.cards, tally.score) for tally in play.tallies.values()] == [(1, 1), (0, -1)]


def test_an_unsent_message_and_a_remembered_toast_are_read():
    content = {"text": "Hi", "keyboard": [[["Go", "1:g", None, "primary"]]], "file": ["rules", {}]}
    screen = Screen.restored(content)
    assert (screen.text, screen.keyboard[0][0].data, screen.file.maker) == ("Hi", "1:g", "rules")
    assert Answer.restored('["✅", false, null, null, null]') == Answer("✅")
