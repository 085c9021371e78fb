"""The host's Twilio number, and whom it may text."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Self

import phonenumbers
from phonenumbers import PhoneNumberType

from edbot.errors import HostError
from edbot.settings import Settings

_OPT_OUT = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT")
_CONSENT = (*_OPT_OUT, "START", "UNSTOP")


@dataclass(frozen=True, slots=True)
class Line:
    account_sid: str
    auth_token: str = field(repr=False)
    number: str
    public_url: str
    api_url: str
    daily_cap: int
    countries: frozenset[str]

    @classmethod
    def of(cls, settings: Settings) -> Self:
        sid, token = settings.twilio_account_sid, settings.twilio_auth_token
        number, url = settings.twilio_number, settings.public_url
        if not (sid and token and number and url):
            raise ValueError("SMS is not set up")
        countries = settings.sms_countries
        if not countries:
            home = country_of(number)
            if home is None:
                raise HostError("EDBOT_TWILIO_NUMBER is of no country, so set EDBOT_SMS_COUNTRIES.")
            countries = frozenset([home])
        secret, api_url = token.get_secret_value(), settings.twilio_api_url
        return cls(sid, secret, number, url, api_url, settings.sms_daily_cap, countries)

    def serves(self, number: str) -> bool:
        return country_of(number) in self.countries

    def twilio_acts_on(self, body: str) -> bool:
        """Whether it stops or restarts texts for this one. It takes its own words only, bare."""
        word = body.strip().upper()
        kind = phonenumbers.number_type(phonenumbers.parse(self.number))
        return word in _CONSENT or (word == "YES" and kind != PhoneNumberType.TOLL_FREE)

    def digest(self, number: str) -> str:
        """Stands for the number. Numbers are few enough to try them all, so it takes a key."""
        return hmac.digest(self.auth_token.encode(), f"meter:{number}".encode(), "sha256").hex()


def country_of(number: str) -> str | None:
    """A range that is newer than our tables goes to the main country of its calling code."""
    if not re.fullmatch(r"\+[0-9]{7,15}", number):
        return None
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return None
    main = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    country = phonenumbers.region_code_for_number(parsed) or main
    return country if country in phonenumbers.SUPPORTED_REGIONS else None
