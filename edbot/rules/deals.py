"""Shuffling and dealing. The same seed gives the same deals."""

from random import Random
from typing import NamedTuple

from edbot.rules.cards import DECK, Card, Table, face_up
from edbot.rules.flips import ACES, Flip, right_cards
from edbot.rules.options import Options

JOKERS = (Flip.JOKER, Flip.JOKER)


class Deal(NamedTuple):
    flip: Flip
    table: Table


def deal(
    options: Options, seed: str, number: int, left: Table, deck: tuple[Card, ...]
) -> tuple[Deal, tuple[Card, ...]]:
    """Round `number` and the deck after it, given what is `left` on the table. Needs one card."""
    chance = Random(f"{seed}:{number}")
    pile = list(deck)
    if number == 1 or options.reshuffle:
        pile += face_up(left)
        chance.shuffle(pile)
        left = (None,) * options.size
    table = tuple([card or (pile.pop() if pile else None) for card in left])
    return Deal(_flip(options, table, chance), table), tuple(pile)


def fresh_deals(options: Options, seed: str, count: int) -> list[Deal]:
    """Rounds that each come from a whole deck, so that no claim can change a later one."""
    return [deal(options, f"{seed}:{number}", 1, (), DECK)[0] for number in range(count)]


def _flip(options: Options, table: Table, chance: Random) -> Flip:
    pile = list(ACES + JOKERS if options.jokers else ACES)
    chance.shuffle(pile)
    return next(flip for flip in pile if right_cards(table, flip))
