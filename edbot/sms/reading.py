"""Reading a text as people type it."""

import re
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from edbot.errors import Refusal
from edbot.language.card_words import Naming, name_texted_cards
from edbot.language.i18n import Translator, translatable
from edbot.language.reader.words import Terms, key_of, split
from edbot.language.spelling import MAX_TYPED, normalized
from edbot.service.names import clean, require_short, shortened
from edbot.service.play.contests.opening import CODE_LENGTH

_LONGEST_NAME = 40


class Word(Enum):
    DEAL = auto()
    DAILY = auto()
    SCORE = auto()
    TOP = auto()
    RULES = auto()
    LEAVE = auto()
    FORGET = auto()
    STOP = auto()
    START = auto()
    HELP = auto()


class Join(NamedTuple):
    code: str
    """Empty if there was none of the right length."""
    name: str


class Link(NamedTuple):
    code: str


class Cards(NamedTuple):
    named: list[Naming]
    round: int | None


Request = Word | Join | Link | Cards | Refusal | None
"""None is unreadable."""

_SYNONYMS = {
    Word.START: "UNSTOP YES",
    Word.HELP: "INFO HELPME",
    Word.FORGET: "FORGETME",
    Word.SCORE: "SCORES",
    Word.RULES: "RULE",
}
_WORDS = {
    spelling: word for word in Word for spelling in (word.name, *_SYNONYMS.get(word, "").split())
}
_OPT_OUTS = {
    "en": "stop, stopall, unsubscribe, cancel, end, quit, revoke, opt out",
    "ar": "توقف, إيقاف, أوقف, قف, إلغاء",
    "da": "afmeld, afmelding, frameld, stands, slut, annuller",
    "de": "stopp, stoppen, abmelden, abbestellen, aufhören, aufhoeren, beenden, ende, halt",
    "es": "alto, baja, darme de baja, parar, detener, cancelar, basta",
    "fa": "لغو, توقف, قطع",
    "fr": "arrêt, arrête, arrêter, arrêtez, désabonner, désinscrire, désinscription, annuler, fin",
    "hi": "बंद, रोको, रोकें, रुको",
    "id": "berhenti, hentikan, batal, setop, unreg",
    "it": "basta, ferma, fermati, smetti, annulla, cancella, cancellami, disiscrivimi",
    "pt": "pare, parar, sair, cancelar, descadastrar",
    "ru": "стоп, хватит, отписаться, отписка, отмена",
    "tr": "dur, durdur, iptal, ret",
    "uk": "стоп, досить, відписатися, скасувати",
}
"""Each works for every number, whose language may be its group's and not its own."""
_STOPS = {key_of(word) for words in _OPT_OUTS.values() for word in words.split(",")}
_PLEASE = re.compile(
    r"^\W*(please|pls|venligst|bitte|por favor|svp|tolong|per favore|l[uü]tfen)\b", re.IGNORECASE
)
_CODED = re.compile(
    rf"\W*(?:(join)|link)(?:(?:\W*code\b)?((?:\W*[a-z0-9]){{{CODE_LENGTH}}})\b[ ,.:;!-]*(.*)|\b.*)",
    re.IGNORECASE,
)
_ROUND = re.compile(r"\W*r(?:ound)? ?([0-9]+)(?: ?/ ?[0-9]{1,2}\b)?(.*)", re.IGNORECASE)
_TAPPABLE = re.compile(r"@|(?<![\w<])/|(?<=\w)\.(?=[^\W\d]{2})")
"""What Telegram would make a command, a mention or a link of."""
_PHONE_LIKE = re.compile(r"[+(]*\d(?:\W{0,3}\d){5,}")
# Translators: how a phone's signature starts, as in "Sent from my phone". Commas go between.
_SIGNATURES = Terms({True: translatable("sent from, sent via, sent with, sent using, sent by")})
_MAKES = re.compile(r"\b(iphone|ipad|android|samsung|galaxy|huawei|smartphone|outlook)\b", re.I)
_TRAILING_SIGNATURE = re.compile(r"\bsent from my\b.*", re.IGNORECASE)


def read(t: Translator, body: str) -> Request:
    """An opt-out counts however much follows it."""
    request = _request(t, normalized(body[:MAX_TYPED])[:MAX_TYPED])
    try:
        require_short(body)
    except Refusal as too_long:
        return request if request is Word.STOP else too_long
    return request


def _request(t: Translator, body: str) -> Request:
    text = " ".join(_lines(t, body))
    opening = [word.key for word in split(_PLEASE.sub("", text))[:3]]
    if _STOPS.intersection(accumulate(opening)):
        return Word.STOP
    if word := _WORDS.get(_squeezed(text).removeprefix("PLEASE").removesuffix("PLEASE")):
        return word
    if coded := _CODED.fullmatch(text):
        code = _squeezed(coded[2] or "")
        return Join(code, _name(coded[3] or "")) if coded[1] else Link(code)
    if numbered := _ROUND.fullmatch(text):
        return _numbered_cards(t, numbered[1], numbered[2])
    named = name_texted_cards(t, text)
    return Cards(named, None) if named else None


def _lines(t: Translator, body: str) -> list[str]:
    """Without the signature that a phone may add."""
    lines = body.splitlines()
    lines = [" ".join(words) for line in lines if (words := clean(line).split())]
    for at, line in enumerate(lines[1:], 1):
        is_last = at == len(lines) - 1
        if line == "--" or (is_last and _is_signature(t, line)):
            return lines[:at]
    return [*lines[:-1], *(_TRAILING_SIGNATURE.sub("", line) for line in lines[-1:])]


def _is_signature(t: Translator, line: str) -> bool:
    """A make of phone gives it away in any language, but one word may be a name."""
    opening, _ = _SIGNATURES.leading(t, split(line))
    return bool(opening or (_MAKES.search(line) and " " in line))


def _numbered_cards(t: Translator, digits: str, rest: str) -> Cards | None:
    if len(digits) <= 2 and (named := name_texted_cards(t, rest)):
        return Cards(named, int(digits))
    # With no space, as in R32H, the first card's rank has run into the round's number.
    for length in range(1, min(len(digits), 3)):
        named = name_texted_cards(t, digits[length:] + rest)
        if named and named[0].suit:
            return Cards(named, int(digits[:length]))
    return None


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text).upper()


def _name(text: str) -> str:
    """Without anything like a phone number or a link, since the group will see it."""
    harmless = _TAPPABLE.sub(" ", _PHONE_LIKE.sub(" ", text))
    return shortened(" ".join(harmless.split()), _LONGEST_NAME)
