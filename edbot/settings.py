"""The host's settings, from the environment or `.env`."""

import logging
import os
import re
from collections.abc import Container
from difflib import get_close_matches
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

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
    DotEnvSettingsSource,
    EnvSettingsSource,
    NoDecode,
    SettingsConfigDict,
)
from sqlalchemy import exc, make_url

from edbot import env_file
from edbot.errors import HostError

TELEGRAM_API = "https://api.telegram.org"

_TWILIO = ("twilio_account_sid", "twilio_auth_token", "twilio_number")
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


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="EDBOT_",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: Token | None = None
    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        default="sqlite:///edbot.db", repr=False
    )
    api_url: Annotated[Url, AfterValidator(_api_url)] = TELEGRAM_API
    group_rate: Rate = 20
    global_rate: Rate = 30
    settle_seconds: Annotated[float, Field(ge=0, allow_inf_nan=False), Plain] = 0.7

    mode: Annotated[Literal["polling", "webhook"], AnyCase] = "polling"
    public_url: Url | None = None
    webhook_secret: WebhookSecret | None = None
    listen: Annotated[Listen, NoDecode] = Address("127.0.0.1", 8080)
    metrics_listen: Annotated[Listen | None, NoDecode] = None
    log_format: Annotated[Literal["text", "json"], AnyCase] = "text"

    twilio_account_sid: str | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_number: Annotated[str, AfterValidator(_phone_number)] | None = None
    twilio_api_url: Url = "https://api.twilio.com"
    sms_daily_cap: Annotated[int, Field(ge=0), Plain] = 500
    sms_countries: Annotated[frozenset[str] | None, NoDecode, BeforeValidator(_countries)] = None

    @property
    def sms_on(self) -> bool:
        return self.twilio_number is not None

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
    given = _given()
    faults = {
        name.removeprefix(
            "EDBOT_"
        ).lower(): f"{name} in .env cannot be read: check its = and quotes."
        for name in env_file.unreadable()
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


def _given() -> dict[str, Any]:
    in_file = DotEnvSettingsSource(Settings, env_file.PATH, env_file.encoding())
    given = in_file() | EnvSettingsSource(Settings)()
    return {name: given[name] for name in given if name in Settings.model_fields}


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
    return faults


def misspelt_settings() -> list[str]:
    """A remark on each `EDBOT_` variable that is no setting. It may be another program's."""
    known = [name.upper() for name in Settings.model_fields]
    given = {*os.environ, *env_file.names()}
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
