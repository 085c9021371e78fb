from edbot.errors import Refusal
from edbot.sms import handlers


async def test_a_refused_text_leaves_only_its_cost_and_its_receipt(bot, ada, monkeypatch):
    def refuse(*_):
        raise Refusal("Not after all.")

    monkeypatch.setattr(handlers, "_show", refuse)  # by when the number has entered the game
    assert await ada.text("DAILY") == "Not after all."
    assert bot.query("SELECT * FROM phones") == bot.query("SELECT * FROM players") == []
    assert bot.query("SELECT segments FROM sms_meters") == [(1,)]
    assert bot.query("SELECT count(*) FROM receipts WHERE substr(key, 1, 4) = 'sms:'") == [(1,)]
