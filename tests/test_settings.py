import re

import pytest

from edbot.errors import HostError
from edbot.runtime import metrics
from edbot.settings import Settings, load_settings, misspelt_settings, salvage_settings
from tests.support.bots import ROOT

pytestmark = pytest.mark.database

VARIABLES = {f"EDBOT_{name.upper()}" for name in Settings.model_fields}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "line",
    [
        "EDBOT_TOKEN=hunter2",
        "EDBOT_TOKEN=123:hunter2 extra",
        "EDBOT_DATABASE_URL=mysql://me:hunter2@localhost/edbot",
        "EDBOT_DATABASE_URL=hunter2.db",
        "EDBOT_DATABASE_URL=sqlite://",
        'EDBOT_DATABASE_URL="sqlite:///hunter2.db',
        "EDBOT_WEBHOOK_SECRET:hunter2",
        "EDBOT_DATABASE_URL=postgresql://me:p@hunter2@localhost/edbot",
        "EDBOT_DATABASE_URL=postgresql://me@localhost:hunter2/edbot",
        "EDBOT_API_URL=localhost",
        "EDBOT_API_URL=http://localhost/bot/",
        "EDBOT_API_URL=http://localhost/bot123:hunter2",
        "EDBOT_API_URL=http://localhost:hunter2",
        "EDBOT_GROUP_RATE=0",
        "EDBOT_GROUP_RATE=hunter2",
        "EDBOT_GLOBAL_RATE=nan",
        "EDBOT_SETTLE_SECONDS=-0.1",
        "EDBOT_SETTLE_SECONDS=inf",
        "EDBOT_MODE=push",
        "EDBOT_MODE=webhook",
        "EDBOT_PUBLIC_URL=localhost/?hunter2",
        "EDBOT_WEBHOOK_SECRET=hunter2!",
        "EDBOT_LISTEN=8080",
        "EDBOT_METRICS_LISTEN=localhost:99999",
        "EDBOT_LOG_FORMAT=xml",
        "EDBOT_TWILIO_NUMBER=12345",
        "EDBOT_SMS_DAILY_CAP=-1",
        "EDBOT_SMS_COUNTRIES=Denmark",
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_keeps_its_secret(tmp_path, line):
    (tmp_path / ".env").write_text(line)
    with pytest.raises(HostError) as refusal:
        load_settings()
    assert re.fullmatch(rf"{re.split('[=:]', line)[0]}\b.+\.", str(refusal.value))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "EDBOT_GROUP_RATE=7\nEDBOT_GROUP_RATE='8",
        "set EDBOT_GROUP_RATE=7",
        "OTHER='unclosed\nEDBOT_GROUP_RATE='7'",
    ],
)
def test_a_setting_that_loading_would_skip_is_named(tmp_path, text):
    (tmp_path / ".env").write_text(text)
    with pytest.raises(HostError, match=r"^EDBOT_GROUP_RATE in \.env cannot be read"):
        load_settings()


def test_comments_and_other_programs_lines_are_no_fault(tmp_path):
    lines = "# EDBOT_MODE hook", "not ours", "A=$EDBOT_B", 'export EDBOT_SMS_COUNTRIES="DK', 'GB"'
    (tmp_path / ".env").write_text("\n".join(lines))
    assert load_settings().sms_countries == {"DK", "GB"}


def test_half_an_sms_set_up_names_the_other_half(monkeypatch):
    monkeypatch.setenv("EDBOT_TWILIO_NUMBER", "+45 20 12 34 56")
    with pytest.raises(HostError, match="SID, EDBOT_TWILIO_AUTH_TOKEN, EDBOT_PUBLIC_URL"):
        load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_is_read(tmp_path, encoding):
    def save(rate):
        text = f'EDBOT_GROUP_RATE={rate} \r\n# Søren’s bot\r\nEDBOT_TOKEN = "12:ab"\r\n'
        (tmp_path / ".env").write_bytes(text.encode(encoding))

    save(7)
    assert (load_settings().group_rate, load_settings().bot_token()) == (7, "12:ab")
    save("fast")
    with pytest.raises(HostError, match=r"^EDBOT_GROUP_RATE should be a valid number"):
        load_settings()


def test_a_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / ".env").write_bytes(b"\x81\x8d\x8f")
    with pytest.raises(HostError, match=r"\.env is not readable text"):
        load_settings()


def test_the_environment_overrides_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("EDBOT_GROUP_RATE=fast\nEDBOT_LOG_FORMAT=JSON")
    monkeypatch.setenv("EDBOT_GROUP_RATE", " 9 ")
    assert (load_settings().group_rate, load_settings().log_format) == (9, "json")


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"token": ""}, "EDBOT_TOKEN"),
        ({"group_rate": "fast"}, "EDBOT_GROUP_RATE"),
        ({"database_url": "sqlite:///nowhere/edbot.db"}, "EDBOT_DATABASE_URL"),
    ],
)
async def test_the_bot_stops_at_a_bad_setting_with_one_line(api, edbot, tmp_path, settings, named):
    code, out, err = await edbot("run", **{"token": api.token, "api_url": api.url} | settings)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(f"edbot: {named}")
    assert not list(tmp_path.iterdir())


def test_the_example_file_sets_nothing_as_it_stands(tmp_path):
    (tmp_path / ".env").write_text((ROOT / ".env.example").read_text())
    assert load_settings() == Settings()


@pytest.mark.parametrize("page", [".env.example", "docs/operations.md"])
def test_every_setting_is_described(page):
    assert set(re.findall(r"EDBOT_\w+", (ROOT / page).read_text())) == VARIABLES


def test_every_metric_is_described():
    page = (ROOT / "docs/operations.md").read_text()
    reported = {metric.name for metric in metrics.REGISTRY.collect() if "edbot_" in metric.name}
    described = set(re.findall(r"`(edbot_\w+?)(?:_total)?`", page))
    assert described == reported


def test_a_misspelt_setting_is_pointed_out_and_another_programs_is_not(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("EDBOT_DATABSE_URL=sqlite:///real.db\nDOMAIN=example.org\n")
    monkeypatch.setenv("EDBOT_SERVICE_HOST", "10.0.0.1")
    assert misspelt_settings() == [
        "EDBOT_DATABSE_URL is no setting, and is ignored. Did you mean EDBOT_DATABASE_URL?"
    ]


def test_cards_settle_for_seven_tenths_of_a_second_unless_that_is_turned_off(monkeypatch):
    assert load_settings().settle_seconds == 0.7
    monkeypatch.setenv("EDBOT_SETTLE_SECONDS", "0")
    assert load_settings().settle_seconds == 0


@pytest.mark.parametrize("name", ["SMS_DAILY_CAP", "GROUP_RATE", "GLOBAL_RATE", "SETTLE_SECONDS"])
@pytest.mark.parametrize("number", ["1.000", "1,000", "25.000", "1 000", "1.000.000"])
def test_a_thousands_separator_is_never_taken_for_a_decimal_point(monkeypatch, name, number):
    monkeypatch.setenv(f"EDBOT_{name}", number)
    with pytest.raises(HostError, match=f"^EDBOT_{name} must have no thousands separator"):
        load_settings()


@pytest.mark.parametrize("number", ["0.700", "1.5", "1.25", "1000"])
def test_a_plain_number_is_read(monkeypatch, number):
    monkeypatch.setenv("EDBOT_SETTLE_SECONDS", number)
    assert load_settings().settle_seconds == float(number)


@pytest.mark.parametrize(
    "password", ["Zq7@wxyz?4k", "Zq7@wxyz?a=4k", "Zq7@wxyz:4k", "Zq7@wxyz/4k", "Zq7@wxyz#4k"]
)
def test_an_unencoded_password_gets_advice_and_is_not_shown(monkeypatch, password):
    monkeypatch.setenv("EDBOT_DATABASE_URL", f"postgres://me:{password}@localhost/edbot")
    with pytest.raises(HostError, match="password percent-encoded") as refusal:
        load_settings()
    assert "wxyz" not in str(refusal.value)


@pytest.mark.parametrize(
    "login", ["me@cloud:a%40b@localhost/edbot", "me:a?b/c@localhost/edbot?application_name=a@b"]
)
def test_an_at_sign_outside_the_password_is_fine(monkeypatch, login):
    monkeypatch.setenv("EDBOT_DATABASE_URL", f"postgresql://{login}")
    assert load_settings().database_url == f"postgresql://{login}"


def test_all_faults_are_found_at_once_and_replaced_by_defaults(tmp_path):
    lines = "GROUP_RATE=0", "LISTEN=80", "MODE=webhook", "TWILIO_ACCOUNT_SID=AC1", "GLOBAL_RATE=9"
    (tmp_path / ".env").write_text("".join(f"EDBOT_{line}\n" for line in lines))
    settings, faults = salvage_settings()
    assert list(faults)[:4] == ["group_rate", "listen", "mode", "twilio_account_sid"]
    assert settings.model_dump() == Settings(global_rate=9).model_dump()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["é", "Søren’s", "§¤£µ½±×!", "Ã", "€€€€€€€€", "coding=cp1252é"])
def test_a_value_that_looks_like_no_language_is_read_as_saved(tmp_path, encoding, name):
    (tmp_path / ".env").write_bytes(f"EDBOT_DATABASE_URL='sqlite:///{name}'".encode(encoding))
    assert load_settings().database_url == f"sqlite:///{name}"


def test_utf_8_is_taken_even_where_the_old_code_page_reads_better(tmp_path):
    (tmp_path / ".env").write_bytes("EDBOT_DATABASE_URL=sqlite:///аббé本🎉🎉б".encode())
    assert load_settings().database_url.endswith("аббé本🎉🎉б")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("first_line", ["", "#é", "#€€", "É=1", "!§", "##", "\t "])
def test_how_a_file_begins_does_not_decide_its_encoding(tmp_path, encoding, first_line):
    text = f"{first_line}\r\nEDBOT_DATABASE_URL=sqlite:///Søren\r\n"
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    assert load_settings().database_url == "sqlite:///Søren"


def test_a_utf_16_file_that_was_cut_short_is_named(tmp_path):
    (tmp_path / ".env").write_bytes("EDBOT_GROUP_RATE=7".encode("utf-16")[:-1])
    with pytest.raises(HostError, match=r"\.env is not readable text"):
        load_settings()
