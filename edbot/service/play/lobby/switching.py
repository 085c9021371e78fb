"""A race leaves most of a big group on nothing, so a big lobby is steered to crowd scoring."""

from edbot.rules import presets
from edbot.rules.options import Claiming, Options, Scoring, with_words
from edbot.service.play import games
from edbot.store.models.games import Chooser, Game
from edbot.writer.transaction import Tx

BIG_GROUP = 6


def switch_if_big(tx: Tx, game: Game) -> None:
    """Call when a lobby's players or options have changed."""
    if _may_switch(game) and len(games.seated(tx, game)) >= BIG_GROUP:
        game.options, game.scoring_by = with_words(game.options, [Scoring.CROWD]), Chooser.BOT


def note_choice(game: Game, options: Options, *, names_scoring: bool) -> None:
    """To undo the switch, by whatever button, is to choose."""
    if names_scoring or (game.scoring_by is Chooser.BOT and not options.crowd):
        game.scoring_by = Chooser.PERSON


def has_switched(game: Game) -> bool:
    return game.scoring_by is Chooser.BOT and game.tournament_id is None


def _may_switch(game: Game) -> bool:
    options = game.options
    return (
        game.scoring_by is None
        and game.tournament_id is None
        and options.scoring is Scoring.RACE
        and options.claiming is not Claiming.DECLARE
        and presets.nearest(options) == "quick"
    )
