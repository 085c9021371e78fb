"""The host's settings, from the environment or `.env`."""

import logging
import os
import re
from collections.abc import Container
from difflib import get_close_matches
from io import StringIO
from math import inf
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from charset_normalizer import from_bytes
from dotenv import dotenv_values
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    NoDecode,
    SettingsConfigDict,
)
from sqlalchemy import exc, make_url

from edbot.errors import HostError

_ENCODE_THE_PASSWORD = "must have its password percent-encoded, such as %40 for @ and %3F for ?"
_OPTION_WITH_AT = re.compile(
    r"[?&](user|password|passfile|host|service|options|ssl\w+|\w*application_name)=[^&]*"
)


class Address(NamedTuple):
    host: str
    port: int


def _address(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    found = re.fullmatch(r"\[?([\w.:-]*?)\]?:([0-9]{1,5})", value)
    if not found or not 0 < int(found[2]) < 65536:
        raise ValueError("must be HOST:PORT, such as 127.0.0.1:8080")
    return Address(found[1] or "0.0.0.0", int(found[2]))


def _root_url(value: str) -> str:
    try:
        parts = urlsplit(value)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:  # its message would show a part of the value
        usable = False
    if not usable:
        raise ValueError("must be an address that starts with https:// or http://")
    if parts.query or parts.fragment:
        raise ValueError("must be an address without ? or #")
    return value.rstrip("/")


def _api_url(value: str) -> str:
    if re.search(r"/bot([0-9]+:.*)?$", value):
        raise ValueError("must be the server's root, without /bot")
    return value


def _database_url(value: str) -> str:
    value = re.sub(r"^postgres://", "postgresql://", value)
    # A password ends at its first @, and the rest of it would be shown as the host.
    if re.match(r"postgresql.*?://[^:/]*:[^@]*@.*@", _OPTION_WITH_AT.sub("", value)):
        raise ValueError(_ENCODE_THE_PASSWORD)
    try:
        url = make_url(value)
    except (exc.ArgumentError, ValueError):
        url = None
    if not url or url.drivername not in ("sqlite", "postgresql", "postgresql+psycopg"):
        raise ValueError("must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")
    if url.drivername == "sqlite" and (url.host or url.database in (None, "", ":memory:")):
        raise ValueError("must name a file, as in sqlite:///edbot.db")
    if "@" in f"{url.host}{url.database}" and url.drivername != "sqlite":
        raise ValueError(_ENCODE_THE_PASSWORD)
    return value


def _matching(pattern: str, complaint: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if isinstance(value, str) and not re.fullmatch(pattern, value):
            raise ValueError(complaint)
        return value

    return BeforeValidator(check)


def _plain_number(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"\+?[1-9][0-9]{0,2}([.,' ][0-9]{3})+", value):
        raise ValueError("must have no thousands separator: write a thousand as 1000, and one as 1")
    return value


def _phone_number(value: str) -> str:
    number = re.sub(r"[\s().-]", "", value)
    if not re.fullmatch(r"\+[0-9]{7,15}", number):
        raise ValueError("must be a number with its country code, such as +4520123456")
    return number


def _countries(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    from phonenumbers import SUPPORTED_REGIONS  # slow to import, and seldom needed

    codes = frozenset(value.upper().replace(",", " ").split())
    if unknown := sorted(codes - SUPPORTED_REGIONS):
        raise ValueError(f"must be two-letter country codes, such as DK,GB, not {unknown[0]!r}")
    return codes


Url = Annotated[str, AfterValidator(_root_url)]
ApiUrl = Annotated[Url, AfterValidator(_api_url)]
DatabaseUrl = Annotated[str, AfterValidator(_database_url)]
PhoneNumber = Annotated[str, AfterValidator(_phone_number)]
Countries = Annotated[frozenset[str] | None, BeforeValidator(_countries)]
Listen = Annotated[Address, BeforeValidator(_address)]
Plain = BeforeValidator(_plain_number)
Rate = Annotated[float, Field(ge=1, allow_inf_nan=False), Plain]
AnyCase = BeforeValidator(str.lower)
Token = Annotated[
    SecretStr, _matching(r"[0-9]+:[\w-]+", "must be the token from BotFather, like 123456:ABC-xyz")
]
WebhookSecret = Annotated[
    SecretStr, _matching(r"[A-Za-z0-9_-]{1,256}", "must be 1 to 256 of A-Z, a-z, 0-9, _ and -")
]


TELEGRAM_API = "https://api.telegram.org"

_ENV_FILE = Path(".env")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_BEFORE_A_SETTING = r"[^#=\n]*?\bEDBOT_"
_TWILIO = ("twilio_account_sid", "twilio_auth_token", "twilio_number")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="EDBOT_",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: Token | None = None
    database_url: DatabaseUrl = Field(default="sqlite:///edbot.db", repr=False)
    api_url: ApiUrl = TELEGRAM_API
    group_rate: Rate = 20
    global_rate: Rate = 30
    settle_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False), Plain] = 0.7

    backup_keep: Annotated[int, Field(ge=0), Plain] = 7
    backup_dir: Path | None = None

    mode: Annotated[Literal["polling", "webhook"], AnyCase] = "polling"
    app: bool = False
    public_url: Url | None = None
    webhook_secret: WebhookSecret | None = None
    listen: Annotated[Listen, NoDecode] = Address("127.0.0.1", 8080)
    metrics_listen: Annotated[Listen | None, NoDecode] = None
    log_format: Annotated[Literal["text", "json"], AnyCase] = "text"

    twilio_account_sid: str | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_number: PhoneNumber | None = None
    twilio_api_url: Url = "https://api.twilio.com"
    sms_daily_cap: Annotated[int, Field(ge=0), Plain] = 500
    sms_countries: Annotated[Countries, NoDecode] = None

    @property
    def sms_on(self) -> bool:
        return self.twilio_number is not None

    @property
    def backup_folder(self) -> Path | None:
        """None while there are no daily backups."""
        if self.why_no_backups():
            return None
        if self.backup_dir:
            return self.backup_dir.expanduser()
        return Path(make_url(self.database_url).database or "").parent / "backups"

    def why_no_backups(self) -> str | None:
        if not self.backup_keep:
            return "EDBOT_BACKUP_KEEP is 0."
        if not (self.backup_dir or self.database_url.startswith("sqlite")):
            return "with PostgreSQL, set EDBOT_BACKUP_DIR to a folder for them."
        return None

    @property
    def site(self) -> str | None:
        """Where the app is, while it is on."""
        return self.public_url if self.app else None

    def bot_token(self) -> str:
        if self.token is None:
            raise HostError(
                "EDBOT_TOKEN is not set: get one from @BotFather, or try `edbot demo` without."
            )
        return self.token.get_secret_value()

    def secrets(self) -> list[str]:
        """What must never reach a log."""
        held = (self.token, self.webhook_secret, self.twilio_auth_token)
        return [secret.get_secret_value() for secret in held if secret]

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {k: v.strip() if isinstance(v, str) else v for k, v in values.items()}


def load_settings() -> Settings:
    """Raises a `HostError` that names the first bad setting, and never shows its value."""
    settings, faults = salvage_settings()
    if faults:
        raise HostError(next(iter(faults.values())))
    return settings


def salvage_settings() -> tuple[Settings, dict[str, str]]:
    """The settings with defaults in place of the bad ones, and a complaint about each."""
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # we name the line's setting ourselves
    text = _env_text()
    given = _given(text)
    faults = {
        name: f"{_variable(name)} in .env cannot be read: check its = and quotes."
        for name in _unreadable(text)
    }
    try:
        settings = Settings(**given | _defaults(faults))
    except ValidationError as invalid:
        for error in invalid.errors():
            name = str(error["loc"][0])
            complaint = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
            faults.setdefault(name, f"{_variable(name)} {complaint}.")
        settings = Settings(**given | _defaults(faults))
    incomplete = _incomplete(settings)
    faults |= {name: incomplete[name] for name in incomplete if name not in faults}
    return settings.model_copy(update=_defaults(incomplete)), faults


def _env_text() -> str:
    """`.env`, in any encoding that Notepad or PowerShell saves."""
    try:
        content = _ENV_FILE.read_bytes() if _ENV_FILE.is_file() else b""
    except OSError as error:
        raise HostError(f".env cannot be read: {error.strerror}.") from None
    # So small a sample that looks cannot decide, as a password looks like no language.
    found = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if found is None or "\0" in str(found):
        raise HostError(".env is not readable text: save it as UTF-8.")
    return str(found)


def _names_in(text: str) -> set[str]:
    return set(dotenv_values(stream=StringIO(text, newline=None), interpolate=False))


def _unreadable(text: str) -> list[str]:
    """The settings that loading would skip, in lower case and without their prefix."""
    loaded = _names_in(text)
    # Each is also read by itself, or an earlier line with its name would hide the fault.
    return [
        found[1].lower()
        for entry in re.split(f"(?m)^(?={_BEFORE_A_SETTING})", text)
        if (found := re.match(rf"{_BEFORE_A_SETTING}(\w+)", entry))
        if f"EDBOT_{found[1]}" not in loaded & _names_in(entry)
    ]


def _given(env_text: str) -> dict[str, Any]:
    in_file = dotenv_values(stream=StringIO(env_text, newline=None))
    given = {
        name.lower(): value for name, value in (*in_file.items(), *os.environ.items()) if value
    }
    return {
        name: given[f"edbot_{name}"] for name in Settings.model_fields if f"edbot_{name}" in given
    }


def _defaults(names: Container[str]) -> dict[str, Any]:
    return {name: field.default for name, field in Settings.model_fields.items() if name in names}


def _incomplete(settings: Settings) -> dict[str, str]:
    """A complaint for each setting that turns on a feature which lacks another."""
    texting = any(getattr(settings, name) for name in _TWILIO)
    hooked = settings.mode == "webhook"
    faults: dict[str, str] = {}
    for feature, on, switches, needs in (
        ("EDBOT_MODE=webhook", hooked, ("mode",), ("public_url", "webhook_secret")),
        ("SMS", texting, _TWILIO, (*_TWILIO, "public_url")),
    ):
        if on and (missing := [_variable(name) for name in needs if not getattr(settings, name)]):
            faults |= dict.fromkeys(switches, f"{feature} also needs {', '.join(missing)}.")
    is_secure = re.fullmatch(r"https://[\w.:\[\]-]+", settings.public_url or "")
    if settings.app and not is_secure:
        faults["app"] = (
            "EDBOT_APP=on also needs an HTTPS EDBOT_PUBLIC_URL with no path, "
            "such as https://bot.example.org."
        )
    return faults


def misspelt_settings() -> list[str]:
    """A remark on each `EDBOT_` variable that is no setting. It may be another program's."""
    known = [name.upper() for name in Settings.model_fields]
    given = {*os.environ, *filter(str.isidentifier, _names_in(_env_text()))}
    names = {
        name.upper().removeprefix("EDBOT_") for name in given if name.upper().startswith("EDBOT_")
    }
    return [
        f"EDBOT_{name} is no setting, and is ignored. Did you mean EDBOT_{nearest}?"
        for name in sorted(names.difference(known))
        for nearest in get_close_matches(name, known, 1, 0.6)
    ]


def _variable(field: str) -> str:
    return f"EDBOT_{field.upper()}"
