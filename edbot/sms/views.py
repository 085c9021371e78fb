"""What the texts say. Each leaves as one segment, so its lines come in order of importance."""

import re
import unicodedata

from babel.dates import format_timedelta

from edbot.language import phrases
from edbot.language.i18n import Translator
from edbot.rules.cards import face_up, notation
from edbot.rules.flips import ACES
from edbot.rules.state import Round, Ruling, Verdict
from edbot.service import names
from edbot.service.play import games, results
from edbot.service.play.contests import daily, entries
from edbot.service.standings import daily_results
from edbot.sms import gsm
from edbot.store.models.games import Game, Kind, Phase, Run
from edbot.writer.transaction import PLAYER, Tx

_GOAL_WIDTH = 40
_NAME_WIDTH = 14
_MOST_LISTED = 15
"""More than a segment can hold."""


def leaving(tx: Tx, t: Translator, text: str) -> str:
    """The text as it is sent: with names, in one segment."""
    return gsm.segment(names.fill(tx, t, text, _plain_name))


def board(t: Translator, round: Round, rounds: int, verdict: str = "") -> str:
    """In a wordy language the verdict gives way, and never a card."""
    goal = gsm.clipped(phrases.goal(t, round.flip), _GOAL_WIDTH)
    deal = f"R{round.number}/{rounds} {round.flip} {goal}: {notation(face_up(round.table))}"
    return f"{gsm.clipped(verdict, gsm.SEGMENT - len(deal) - 1)} {deal}".lstrip()


def verdict(t: Translator, ruling: Ruling) -> str:
    card = ruling.card.code
    said = [t("Right, +{points}.", points=ruling.points)] if ruling.points else []
    if ruling.verdict is Verdict.WRONG:
        said.append(t("Wrong: {card}.", card=card))
    elif ruling.verdict is Verdict.NOT_ON_TABLE:
        said.append(t("{card} is not on the table.", card=card))
    return " ".join(said) or t("You have taken {card} already.", card=card)


def welcome(tx: Tx, t: Translator, run: Run) -> str:
    player = tx.get(PLAYER, run.player_id)
    text = _lines(
        t("Early Detection: you are in, {name}.", name=names.mention(player.id)),
        t.plural(
            "Text DEAL to play {n} round.", "Text DEAL to play {n} rounds.", rounds_of(run.game)
        ),
        t("RULES explains the game. STOP ends all texts."),
    )
    if player.name:
        return _lines(text, t("Send all right cards in one text."))
    return _lines(text, t("JOIN {code} Name sets your name.", code=run.game.join_code))


def standing(tx: Tx, t: Translator, run: Run, verdict: str = "") -> str:
    """How the player is doing. It tells of nobody else before the close."""
    game, player_id = run.game, run.player_id or 0
    if game.kind is Kind.CHALLENGE and game.ended_at is not None:
        return result(tx, t, game, player_id)
    seat = games.find_seat(tx, game, player_id)
    cards = seat.cards if seat else 0
    if run.phase is not Phase.OVER:
        played = run.play.round.number - 1 if run.play else 0
        score = t.plural(
            "You have {n} card after {played} of {rounds} rounds.",
            "You have {n} cards after {played} of {rounds} rounds.",
            cards,
            played=played,
            rounds=rounds_of(game),
        )
        return _lines(score, t("DEAL shows the round."))
    score = t.plural("Done! You took {n} card.", "Done! You took {n} cards.", cards)
    if game.day is None:
        outlook = t("The result comes {when}.", when=_until_close(tx, t, game))
    elif game.day < daily.today(tx, entries.zone_of(tx, player_id)):
        outlook = t("That day is over. Text DAILY for today's game.")
    else:
        streak = daily_results.streak(tx.session, player_id, game.day).days
        outlook = t.plural("Streak: {n} day.", "Streak: {n} days.", streak)
    return _lines(f"{verdict} {score}".lstrip(), outlook)


def result(tx: Tx, t: Translator, game: Game, player_id: int) -> str:
    placed = results.final(tx.session, game.id)
    heading = t("Game over, challenge {code}.", code=game.join_code)
    own = t("It closed before you began.")
    for place, player, cards, *_ in placed:
        if player == player_id:
            own = t.plural(
                "You took {n} card: place {place} of {players}.",
                "You took {n} cards: place {place} of {players}.",
                cards,
                place=place,
                players=len(placed),
            )
    return _lines(f"{heading} {own}", *_places(tx, game))


def top(tx: Tx, t: Translator, game: Game) -> str:
    if game.ended_at is not None:
        return _lines(*_places(tx, game)) or t("Nobody scored.")
    return _lines(
        t("Scores stay hidden until the close, {when}.", when=_until_close(tx, t, game)),
        t.plural("{n} player so far.", "{n} players so far.", len(games.seated(tx, game))),
    )


def rules(t: Translator) -> str:
    goals = ", ".join(f"{ace} {phrases.goal(t, ace)}" for ace in ACES)
    return _lines(
        f"{goals}. J=11 Q=12 K=13.",
        t("Send all right cards in one text, like 2H 2S."),
        t("A wrong one ends the round."),
    )


def commands(t: Translator) -> str:
    return _lines(
        t("Early Detection, a card game. Text DAILY to play, or JOIN CODE Name for a challenge."),
        t("Also: DEAL, SCORE, TOP, RULES, LEAVE, FORGET. STOP ends all texts."),
    )


def rounds_of(contest: Game) -> int:
    return contest.options.rounds or 0


def _places(tx: Tx, game: Game) -> list[str]:
    """Nobody is listed for having scored nothing."""
    leaders = [one for one in results.final(tx.session, game.id)[:_MOST_LISTED] if one.score > 0]
    lines = (f"{one.place}. {names.mention(one.player)}: {one.score}" for one in leaders)
    return [names.of_group(line, game.chat_id) for line in lines]


def _until_close(tx: Tx, t: Translator, game: Game) -> str:
    left = max(1, round((game.closes_at or tx.now) - tx.now))
    return format_timedelta(left, threshold=1.5, add_direction=True, locale=t.locale)


def _plain_name(name: str) -> str:
    """Emoji are spelled out only in a name that has nothing else."""
    letters = "".join(sign for sign in name if unicodedata.category(sign) not in ("So", "Sk"))
    words = gsm.plain(letters).split() or dict.fromkeys(re.split("[:_ ]+", gsm.plain(name)))
    return gsm.clipped(" ".join(filter(None, words)), _NAME_WIDTH)


def _lines(*lines: str) -> str:
    return "\n".join(lines)
