"""What a reader sees, once Unicode's bidirectional algorithm has laid out the bot's texts."""

import re

import pytest
from bidi import get_display

from edbot.language.i18n import translator
from edbot.playground.botapi.formatting import find_links
from edbot.telegram import buttons, direction
from scripts.tour import Tour
from tests.support.rigging import rig
from tests.support.tourist import cards

LAYLA = "ليلى"
NAMES = ("Stine", LAYLA, "007 Bond!")
MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")
ARABIC = re.compile("[\u0600-\u06ff]")
CARD = "(?:10|[2-9AJQK])[♠♥♦♣]\ufe0f"
PIECES = re.compile(
    rf"{'|'.join(NAMES)}|{CARD}(?:(?: |\u2003(?:·\u2003)*){CARD})*"
    r"|J = 11, Q = 12, K = 13|Early Detection"
    r"|(?<![\w/])/[a-z_@]+(?: [a-z0-9=:-]+)*|(?<!\w)[A-Z][a-z]+/\w+"
    r"|(?<![\w:])[+-]?[0-9]+(?:[:/.][0-9]+)?%?(?![\w/])"
)
"""Each must stay whole, and they must follow each other in the direction of the language."""


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def seen(line):
    """From the left edge of the screen to the right."""
    return MARKS.sub("", get_display(line))


def is_in_order(line, from_the_right):
    pieces = PIECES.findall(MARKS.sub("", line))
    shown = [piece[::-1] if piece == LAYLA else piece for piece in pieces]
    in_turn = ".*".join(map(re.escape, shown[::-1] if from_the_right else shown))
    return bool(re.search(in_turn, seen(line)))


def lines_of(sights):
    return {line for sight in sights for line in sight.text.split("\n") if line}


@pytest.mark.slow
@pytest.mark.parametrize("code", ["ar", "fa"])
async def test_every_screen_toast_and_label_reads_from_the_right(bot, code):
    sights = await Tour(bot, code, NAMES).make()
    labels = {label for sight in sights for row in sight.labels for label in row}
    lines = lines_of(sights)
    assert sum(bool(PIECES.search(line)) for line in lines) > 200
    assert [line for line in lines if not is_in_order(line, True)] == []
    assert [label for label in labels if not is_in_order(label, bool(ARABIC.search(label)))] == []
    for sight in sights:
        assert not MARKS.search("".join(re.findall("<code>(.*?)</code>", sight.html)))
        assert links(sight.text) == links(MARKS.sub("", sight.text))
        # Telegram would turn the first of the two into another character.
        assert not re.search("[\u200e\u200f]{2}", sight.text)


def links(text):
    return [text[link.start : link.end] for link in find_links(text)]


@pytest.mark.slow
async def test_an_arabic_name_turns_no_english_line_round(bot):
    sights = await Tour(bot, "en", NAMES).make()
    lines = lines_of(sights)
    assert sum(LAYLA in line for line in lines) > 20
    assert [line for line in lines if not is_in_order(line, False)] == []
    assert [line for line in lines if re.search("[\u200f\u2066]|\u2068Stine", line)] == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("و 10♥️", "10♥️ و"),
        ("A♠️ و", "و A♠️"),
        ("✅ +84 · 90 و", "و 90 · +84 ✅"),
        ("و -40", "-40 و"),
        ("و ±0", "±0 و"),
        ("و 3/10", "3/10 و"),
        ("و 50%", "50% و"),
        ("و J = 11, Q = 12", "J = 11, Q = 12 و"),
        ("/claim 2h: و", "و :/claim 2h"),
        ("و @edbot.", ".@edbot و"),
        ("و 2h", "2h و"),
        ("و SMS. 3 و", "و 3 .SMS و"),
        ("و São Paulo", "São Paulo و"),
        ("و 7♠️ 10♦️ K♥️", "7♠️ 10♦️ K♥️ و"),
        ("و\n·\u20037♠️\u2003·\u2003K♥️\u20032♦️", "·\u20037♠️\u2003·\u2003K♥️\u20032♦️"),
        ("و <code>23:30-7</code>", "23:30-7 و"),
        ("و\nWait 3 s for 10♥️, or send /stop.", "Wait 3 s for 10♥️, or send /stop."),
    ],
)
def test_what_runs_from_the_left_stays_whole(text, shown):
    ordered = re.sub("</?code>", "", direction.ordered(translator("ar"), text))
    assert seen(ordered.split("\n")[-1]) == shown


def test_other_languages_get_no_marks():
    text = f"I don't know “{LAYLA}”. Try /help or 10♥️."
    assert direction.ordered(translator("en"), text) == text
    toast = f"+1 in \u2068{LAYLA}\u2069"
    assert direction.ordered_toast(toast) == toast


async def test_cards_keep_their_places_and_a_copied_text_is_read(
    bot, api, club, stine, monkeypatch
):
    table = "10H 3S 7D 9C KD 5S"
    rig(monkeypatch, f"AH {table}")
    await club.ask(stine, "/settings ar")
    settings = club.messages[-1]
    lobby = await club.ask(stine, "\u200f\u2066/newgame 6 hints\u2069", reply_to=settings)
    await club.press(stine, lobby.buttons[0][1].text)
    board, (right, *_), _ = await api.until(lambda: cards(club.chat))
    await bot.idle()
    keys = [key for row in board.buttons for key in row]
    assert [buttons.GRAB.values(key.data)[2].code for key in keys] == table.split()
    (label,) = (key.text for key in keys if key.data == right)
    claim = club.say(stine, label.partition(" ")[0], reply_to=board)
    assert MARKS.search(claim.text)
    assert await api.until(lambda: claim.reaction) == "👍"


async def test_the_arrows_of_earlier_and_later_point_away_from_each_other(bot, api, private):
    layla = api.user(LAYLA, "ar")
    hours = await private(layla).ask(layla, "/remind")
    left, right = (seen(key.text) for key in hours.buttons[-2])
    assert (left[0], right[-1]) == ("◀", "▶")
    assert [key.text for key in hours.buttons[0]] == ["06:00", "07:00", "08:00", "09:00"]


async def test_an_inline_race_is_in_order_before_anyone_taps(bot, api, john):
    layla = api.user(LAYLA, "ar")
    (race,) = (await api.friends(layla, john).query(layla, "6 rounds=5")).results
    assert all(is_in_order(line, True) for line in [*race.text.split("\n"), race.description])


async def test_a_reply_to_the_question_for_a_card_is_a_claim(bot, api, club, stine):
    await club.deal(stine)
    await club.ask(stine, "/settings ar")
    question = await club.ask(stine, "/claim")
    _, (right, *_), _ = cards(club.chat)
    claim = club.say(stine, buttons.GRAB.values(right)[2].code, reply_to=question)
    await bot.idle()
    assert await api.until(lambda: claim.reaction) == "👍"
