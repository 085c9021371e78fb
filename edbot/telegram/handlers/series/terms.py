"""What follows `/tournament`: `[games=N] [options]`."""

from collections.abc import Sequence

from edbot.errors import Refusal
from edbot.language.i18n import Translator
from edbot.language.reader.series import WrongGames, games_and_options
from edbot.language.reader.words import Misread, Word
from edbot.rules.series import MAX_GAMES
from edbot.service.people.names import shortened
from edbot.service.series.tournaments import Terms
from edbot.telegram.handlers import options
from edbot.telegram.views import misreadings


def read_terms(t: Translator, words: Sequence[Word]) -> Terms:
    """`words` are from `numbers.read`. Raises a `Refusal` that names what is wrong with them."""
    try:
        games, chosen = games_and_options(t, words)
    except WrongGames as error:
        raise Refusal(
            "“<code>{word}</code>” won't do: a tournament has from 1 to {most} games, "
            "as in <code>games=3</code>.",
            word=shortened(error.typed, 40),
            most=MAX_GAMES,
        ) from None
    except Misread as error:
        raise misreadings.refusal_for(error) from None
    options.refuse_sms(chosen)
    usual = Terms()
    return Terms(games or usual.games, options.applied(usual.options, chosen))
