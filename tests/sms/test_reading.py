import pytest
from hypothesis import given
from hypothesis import strategies as st

from edbot.language.i18n import translator
from edbot.rules.cards import DECK, RANKS
from edbot.sms.reading import Cards, Join, Link, Word, read

t = translator()


def cards_in(text):
    request = read(t, text)
    return request.round, " ".join(RANKS[n.rank] + (n.suit or "") for n in request.named)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("  dEaL\n", Word.DEAL),
        ("D A I L Y", Word.DAILY),
        ("ＳＣＯＲＥ", Word.SCORE),
        ("top?", Word.TOP),
        ("Please stop!", Word.STOP),
        ("opt-out", Word.STOP),
        ("forget me", Word.FORGET),
        ("JOIN ACDE3467 Ada", Join("ACDE3467", "Ada")),
        ("join\tacde 3467,  Ada   Lovelace ", Join("ACDE3467", "Ada Lovelace")),
        ("Joinacde-3467 Søren", Join("ACDE3467", "Søren")),
        ("Join code: ACDE3467", Join("ACDE3467", "")),
        ("JOIN ACDE3467 Ada +1 (202) 555-0171", Join("ACDE3467", "Ada")),
        ("JOIN ACDE3467 /stop a/@ada ADA.DK", Join("ACDE3467", "stop a/ ada ADA DK")),
        ("JOIN ACDE3467 <b>A.B.</b>", Join("ACDE3467", "<b>A.B.</b>")),
        ("JOIN ACDE3467 Stop", Join("ACDE3467", "Stop")),
        ("JOIN ACDE3467 \ue0001:5\ue001\x00", Join("ACDE3467", "1:5")),
        ("JOIN ACDE34679 Ada", Join("", "")),
        ("join", Join("", "")),
        ("link acde3467", Link("ACDE3467")),
        ("JOIN ACDE3467 Ida\r\n\r\nSent from my phone", Join("ACDE3467", "Ida")),
        ("JOIN ACDE3467\nIda\nSendt fra min iPhone", Join("ACDE3467", "Ida")),
        ("JOIN ACDE3467 Ida Sent from my iPhone", Join("ACDE3467", "Ida")),
        ("JOIN ACDE3467\nSent via my carrier", Join("ACDE3467", "")),
        ("JOIN ACDE3467\nGalaxy", Join("ACDE3467", "Galaxy")),
        ("Stop\n--\nIda Hansen\nOdense", Word.STOP),
        ("daily\nGet Outlook for Android", Word.DAILY),
        ("2h\nno wait, 2s", None),
        ("Sent from my phone", None),
        ("", None),
        ("joint", None),
        ("R3", None),
        ("R32", None),
        ("2h or maybe 2s", None),
        ("R" + "9" * 250 + " 2h", None),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_commands_are_read_in_any_case_and_spacing(text, wanted):
    assert read(t, text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("2h 2s", (None, "2H 2S")),
        ("2H,10s", (None, "2H 10S")),
        ("Two of hearts and the king of cloves.", (None, "2H KC")),
        ("2♥️", (None, "2H")),
        ("king", (None, "K")),
        ("R3 2h", (3, "2H")),
        ("r 12: jd", (12, "JD")),
        ("R3/10 10s", (3, "10S")),
        ("Round 3 two of hearts", (3, "2H")),
        ("r32h", (3, "2H")),
        ("R1210S", (12, "10S")),
    ],
)
def test_cards_are_read_with_or_without_their_round(text, wanted):
    assert cards_in(text) == wanted


@given(
    st.lists(st.sampled_from(DECK), min_size=1, max_size=12),
    st.none() | st.integers(1, 48),
    st.sampled_from([" ", "  ", ", ", "\n", "\u00a0"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_any_cards_typed_in_any_way_come_back(cards, round, gap, case):
    codes = [card.code for card in cards]
    typed = gap.join([f"R{round}", *codes] if round else codes)
    assert cards_in(case(typed)) == (round, " ".join(codes))


FRAGMENTS = ["JOIN ", "link", "R", "round", "ACDE3467", "2h", "10", "/", " ", "²", "٣", "\ud800"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=20), max_size=8).map("".join))
def test_no_text_breaks_the_reader_or_yields_what_cannot_be_stored(text):
    match read(t, text):
        case Join(code, name):
            assert len(code) in (0, 8)
            assert len(name) <= 40
            assert not {0, ord("\n")} & set(name.encode())
        case Link(code):
            assert len(code) in (0, 8)
        case Cards(named, round):
            assert named
            assert round is None or 0 <= round <= 99
        case other:
            assert other is None or other in Word
