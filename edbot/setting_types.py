"""What a setting may hold. A complaint follows the setting's name, and shows no secret."""

import re
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from sqlalchemy import exc, make_url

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
