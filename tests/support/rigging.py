"""Laying out chosen cards. Only the shuffle is replaced; all else is the real game."""

from edbot.rules import deals, live
from edbot.rules.cards import DECK, face_up, table
from edbot.rules.flips import Flip


def rig(monkeypatch, *rounds, deck=True):
    """Deal a live game's first rounds as given, such as "AH 2H 2S 7D 9C KD 5S"."""

    def deal(options, seed, number, left, pile):
        if number > len(rounds):
            return deals.deal(options, seed, number, left, pile)
        flip, codes = rounds[number - 1].split(" ", 1)
        slots = table(codes)
        rest = [card for card in (*pile, *face_up(left)) if card not in slots]
        return deals.Deal(Flip(flip), slots), tuple(sorted(rest, key=DECK.index) if deck else ())

    monkeypatch.setattr(live, "deal", deal)
