import gettext

import pytest

from edbot.language.i18n import Translator
from edbot.service import directory, privacy
from tests.sms.conftest import DAY
from tests.sms.texting import accept_in_telegram, link_code
from tests.support.erasure import be_forgotten, holders


@pytest.fixture
def chat(private, john):
    return private(john)


@pytest.fixture
def link(chat, john):
    async def link(handset):
        return await handset.text(f"link {await link_code(chat, john)}")

    return link


def cards_by_name(bot):
    return {player["name"]: player["cards"] for player in bot.games()[0]["players"]}


async def test_a_linked_phone_and_telegram_share_one_attempt(
    bot, club, chat, john, ada, code, link
):
    assert await link(ada) == "Linked. This phone now plays as John."
    assert "you are in, John" in await ada.text(f"JOIN {code} Another")
    await ada.text("DEAL")
    await ada.text("2h 2s")
    await accept_in_telegram(club, chat, john)
    await chat.take_all(john, await chat.board(2))
    assert (await ada.board()).round == 3
    assert cards_by_name(bot) == {"John": 3}
    assert bot.query("SELECT response_ms FROM claims") == [(None,)] * 3, "seen by text first"


@pytest.mark.parametrize("dealt_by_text", [True, False])
async def test_a_text_for_a_round_that_moved_on_in_telegram_is_late(
    bot, club, chat, john, ada, code, link, dealt_by_text
):
    await link(ada)
    await ada.text(f"JOIN {code}")
    if dealt_by_text:
        await ada.text("DEAL")
    await accept_in_telegram(club, chat, john)
    if not dealt_by_text:
        await chat.press(john, "Deal")
    await chat.take_all(john, await chat.board(1))
    late = await ada.board("7d")
    assert (late.verdict, late.round) == ("Too late: you played on in Telegram.", 2)
    assert (await ada.board("kd")).verdict == "Right, +1."
    assert cards_by_name(bot) == {"John": 3}


async def test_a_code_works_once_and_not_for_long(bot, chat, john, ada, bo):
    replaced, code = await link_code(chat, john), await link_code(chat, john)
    assert "wrong or too old" in await ada.text(f"LINK {replaced}")
    assert "Linked" in await ada.text(f"LINK {code}")
    assert "wrong or too old" in await bo.text(f"LINK {code}")
    code = await link_code(chat, john)
    bot.skip(601)
    assert "wrong or too old" in await bo.text(f"LINK {code}")


async def test_no_code_is_given_in_a_group(bot, club, john):
    assert "in private" in (await club.ask(john, "/link")).text
    assert bot.query("SELECT * FROM link_codes") == []


@pytest.mark.parametrize("bot_settings", [{}])
async def test_link_says_when_sms_is_off(bot, chat, john):
    assert "not set up SMS" in (await chat.ask(john, "/link")).text


@pytest.mark.slow
@pytest.mark.parametrize("invited", [False, True])
async def test_the_phones_open_attempt_becomes_the_players(
    api, bot, club, chat, stine, john, ada, dealt, link, invited
):
    await ada.text("2h 2s")
    if invited:
        await accept_in_telegram(club, chat, john)
    assert "Your game goes on under that name" in await link(ada)
    await club.sees("Played: John")
    assert (await ada.board("kd")).verdict == "Right, +1."
    await accept_in_telegram(club, chat, john)
    await chat.take_all(john, await chat.board(3))
    await club.close_challenge(stine)
    assert cards_by_name(bot) == {"John": 6}
    assert "1. John: 6" in (await api.until(lambda: ada.results))[0]


async def test_where_both_have_begun_the_phones_attempt_ends_and_keeps_its_cards(
    bot, club, chat, stine, john, ada, dealt, link
):
    await ada.text("2h 2s")
    await accept_in_telegram(club, chat, john)
    await chat.press(john, "Deal")
    assert "Warning: the game that you were in has ended" in await link(ada)
    assert "You are in no game" in await ada.text("kd")
    await ada.play_out()
    await club.close_challenge(stine)
    assert cards_by_name(bot) == {"John": 6, "Ada": 2}


async def test_an_ended_game_keeps_the_phones_name_until_the_player_is_forgotten(
    bot, club, chat, stine, john, ada, dealt, link
):
    await ada.text("2h")
    await club.close_challenge(stine)
    await link(ada)
    assert cards_by_name(bot) == {"Ada": 1}
    await be_forgotten(bot, chat, john)
    assert cards_by_name(bot) == {None: 1}
    assert not holders(bot, "John", "Ada", ada.number[2:])


async def test_forget_from_a_linked_phone_erases_the_phone_and_spares_the_telegram_player(
    bot, club, stine, ada, dealt, link
):
    await ada.text("2h")
    await club.close_challenge(stine)
    await link(ada)
    assert "send /forgetme" in await ada.text("FORGET")
    assert "nothing to erase" in await ada.text("FORGET")
    assert holders(bot, "John")
    assert not holders(bot, "Ada", ada.number[2:])


async def test_a_linked_phone_goes_on_with_an_attempt_begun_in_telegram(
    club, chat, john, ada, code, link
):
    await accept_in_telegram(club, chat, john)
    await link(ada)
    assert "You are in no game" in await ada.text("DEAL"), "or its time would become unknown"
    await chat.press(john, "Deal")
    await chat.take_all(john, await chat.board(1))
    assert (await ada.board()).round == 2


@pytest.mark.slow
async def test_a_phones_daily_streak_goes_on_after_linking(bot, ada, link):
    await ada.play_out(await ada.board("DAILY"))
    bot.skip(DAY)
    await link(ada)
    _, last = await ada.play_out(await ada.board("DAILY"))
    assert "Streak: 2 days" in last


async def test_moving_a_phone_to_another_account_buys_no_second_attempt(
    bot, private, mia, ada, code, dealt, link
):
    await link(ada)
    assert "plays as Mia" in await ada.text(f"LINK {await link_code(private(mia), mia)}")
    assert "has had its attempt" in await ada.text(f"JOIN {code}")
    assert cards_by_name(bot) == {"John": 0}


async def test_a_new_phone_replaces_the_old_and_link_off_erases_it(bot, chat, john, ada, bo, link):
    await link(ada)
    await link(bo)
    assert bot.query("SELECT number FROM phones") == [(bo.number,)]
    assert "unlinked" in (await chat.ask(john, "/link off")).text
    assert bot.query("SELECT * FROM phones") == []
    assert "No phone is linked" in (await chat.ask(john, "/link off")).text


async def test_a_players_data_shows_neither_number_nor_code(bot, chat, john, ada, link):
    await link(ada)
    code = await link_code(chat, john)
    [(player_id,)] = bot.query("SELECT player_id FROM phones")
    [(chat_id,)] = bot.query("SELECT id FROM chats")
    data = bot.transact(lambda tx: privacy.stored_about(tx.session, player_id, chat_id))
    assert len(data["phones"]) == len(data["link_codes"]) == 1
    assert ada.number[2:] not in repr(data)
    assert code not in repr(data)


async def test_texts_are_in_the_groups_language_or_else_the_players(
    bot, ada, code, link, monkeypatch
):
    class Marked(gettext.NullTranslations):
        def __init__(self, chat):
            super().__init__()
            self.mark = "group's" if chat.is_group else "own"

        def gettext(self, message):
            return f"{self.mark} {message}"

    await link(ada)
    await bot.idle()
    monkeypatch.setattr(directory, "language_of", lambda chat: Translator("en", Marked(chat)))
    assert " own " in await ada.text("DAILY")
    await ada.text(f"JOIN {code}")
    assert "AH group's lowest even" in await ada.text("DEAL")


async def test_a_deal_seen_by_text_is_not_had_again_by_being_forgotten(bot, chat, john, ada, link):
    await link(ada)
    await ada.board("DAILY")
    await be_forgotten(bot, chat, john)
    assert "had your attempt" in (await chat.ask(john, "/daily")).text


@pytest.mark.parametrize("way", ["daily", "challenge"])
async def test_being_forgotten_and_linking_a_phone_buys_no_second_attempt(
    bot, club, chat, john, ada, code, link, way
):
    await (chat.ask(john, "/daily") if way == "daily" else accept_in_telegram(club, chat, john))
    await chat.press(john, "Deal")
    await be_forgotten(bot, chat, john)
    await link(ada)
    reply = await ada.text("DAILY" if way == "daily" else f"JOIN {code}")
    assert reply == "You have had your attempt at this game."


@pytest.mark.slow
async def test_nor_does_a_phone_that_plays_first_and_is_linked_afterwards(
    bot, club, chat, john, ada, code, link
):
    await accept_in_telegram(club, chat, john)
    await chat.press(john, "Deal")
    await be_forgotten(bot, chat, john)
    await ada.text(f"JOIN {code} Ada")
    await ada.play_out()
    await link(ada)
    assert "John" not in cards_by_name(bot)


@pytest.mark.slow
async def test_a_finished_daily_game_moves_to_the_account_and_counts_there(
    bot, chat, john, ada, link
):
    await ada.play_out(await ada.board("DAILY"))
    await link(ada)
    assert "Games: 1 " in (await chat.ask(john, "/stats")).text
    assert bot.query("SELECT name FROM careers JOIN players ON id = player_id") == [("John",)]


@pytest.mark.slow
async def test_a_linked_phone_has_its_accounts_midnight(bot, chat, john, ada, link):
    bot.skip(DAY - bot.now() % DAY + 20 * 3600)
    await chat.ask(john, "/settings zone America/Los_Angeles")
    await link(ada)
    await ada.play_out(await ada.board("DAILY"))
    bot.skip(6 * 3600)
    assert (await ada.text("DAILY")).endswith("Streak: 1 day.")
    bot.skip(7 * 3600)
    assert (await ada.board("DAILY")).round == 1
