"""Short signatures, made with a game's secret seed, that keep buttons and links honest."""

import hashlib
import hmac

from edbot.store.models.games import Game, Run


def round_seal(run: Run, number: int) -> str:
    """Cannot be guessed, so a button that carries it proves that its round was shown."""
    return _seal(run.game, f"round:{run.id}:{number}")


def invitation_seal(game: Game, player_id: int) -> str:
    """Makes a link to a challenge work for one person."""
    return _seal(game, f"invitation:{player_id}")


def link_seal(game: Game) -> str:
    """Makes a link to a duel work for whoever is given it."""
    return _seal(game, "link")


def account_seal(game: Game, account: str) -> str:
    """Stands for an account within one game, without holding its id."""
    return _seal(game, f"account:{account}")


def matches(offered: str, seal: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), seal.encode())


def _seal(game: Game, subject: str) -> str:
    return hashlib.blake2s(subject.encode(), digest_size=8, key=game.seed.encode()).hexdigest()
