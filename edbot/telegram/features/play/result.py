"""The `Game over` message, and the parts of it that the history shows again."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import Any

from babel.numbers import format_decimal

from edbot.language.i18n import Translator, translatable
from edbot.language.phrases import ordinal
from edbot.rules import awards
from edbot.rules.awards import Form
from edbot.rules.places import MIN_RANKED_ROUNDS, Placed, Unranked
from edbot.service.names import mention
from edbot.service.play import results
from edbot.service.play.lobbies import BIG_GROUP
from edbot.service.standings import leaderboards
from edbot.service.standings.ratings import Record, Skill
from edbot.store.models.games import Game, Kind, Run, Seat, Status
from edbot.telegram import buttons
from edbot.telegram.features import calls
from edbot.telegram.features.duels import results as duel_results
from edbot.telegram.features.lobby import views as lobby_views
from edbot.telegram.features.play import board
from edbot.telegram.features.stats import views as stats_views
from edbot.telegram.screens import Button, Screen, button, paragraphs
from edbot.telegram.views import figures, places, steps
from edbot.writer.transaction import Tx

_MOST_RATINGS = 10
_HOW_IT_ENDED = {
    Status.STOPPED: translatable("stopped"),
    Status.ABANDONED: translatable("abandoned"),
}
_WHY_UNRANKED = {
    Unranked.NO_GROUP: translatable("Unranked: only games in a group count."),
    Unranked.COMPUTER: translatable("Unranked: a computer played."),
    Unranked.HINTS: translatable("Unranked: hints were on."),
    Unranked.RELAXED: translatable("Unranked: it was a relaxed game."),
    Unranked.FEW_PEOPLE: translatable("Unranked: fewer than two people took part."),
    Unranked.FEW_ROUNDS: translatable("Unranked: fewer than {rounds} rounds were played."),
    Unranked.ENDED_EARLY: translatable("Unranked: it ended before it was past halfway."),
}


def game_over(tx: Tx, t: Translator, run: Run) -> Screen:
    """Who won, and what to do next. Nobody is listed for having scored nothing."""
    game = run.game
    seats = results.final_seats(tx.session, game.id)
    standing = [results.seat_place(seat) for seat in seats]
    excluded = leaderboards.excluded(tx.session, game.chat_id or 0)
    # With `minus`, someone on nothing can be ahead of someone who took cards.
    lowest = max((seat.place for seat in seats if seat.score > 0 or seat.cards), default=0)
    scorers = [seat for seat in seats if seat.place < lowest or seat.score > 0 or seat.cards]
    heading = " · ".join(
        [t("Game over"), *marks(t, game), *(winners(t, standing, excluded) or [rounds(t, game)])]
    )
    next_step = t("Tap Rematch to play again.")
    again = [button(t("Rematch"), buttons.REMATCH, run, style="primary")]
    if game.tournament_id:  # which goes on by itself
        next_step, again = t("Game {number} of the tournament.", number=game.tournament_game), []
    listed = seat_lines(t, game, scorers, excluded=excluded)
    news = (why_not_counted(t, game) or _news(t, scorers, excluded)) if standing else []
    news = duel_results.under_race(tx, t, run, seats) or news
    offer = lobby_views.on_result(t, run)
    if _is_big(game):
        body = _podium(tx, t, game, scorers, listed, news)
    else:
        body = [listed, _last_round(t, run), news]
    unlisted = any(seat not in scorers and seat.player_id != game.computer_id for seat in seats)
    has_own = _is_big(game) or unlisted
    own = [[button(t("My result"), buttons.MY_RESULT, run)]] if has_own else []
    parts = [
        [f"<b>{heading}</b>", next_step],
        places.team_outcome(t, seats) if game.options.teams else [],
        *body,
        _badges(t, game, seats, [seat for seat in scorers if seat.player_id not in excluded]),
        offer.lines,
    ]
    call = [[calls.next_time_button(t)]] if game.chat_id is not None else []
    friend = [[steps.go(t, "duel")]] if game.kind is Kind.SOLO else []
    return Screen(
        paragraphs(parts), [[*again, _other_way(t, run)], *own, *offer.keyboard, *call, *friend]
    )


def seat_lines(
    t: Translator,
    game: Game,
    seats: Sequence[Any],
    asker: int | None = None,
    excluded: Container[int] = (),
) -> list[str]:
    standing = [results.seat_place(seat) for seat in seats]
    sides = {seat.player_id: seat.team for seat in seats}
    return places.team_place_lines(t, standing, sides, game.options, asker, excluded)


def marks(t: Translator, game: Game) -> list[str]:
    """How it differs from a live game that was played to its end."""
    kind = [t("challenge")] if game.kind is Kind.CHALLENGE else []
    return kind + ([t(_HOW_IT_ENDED[game.status])] if game.status in _HOW_IT_ENDED else [])


def rounds(t: Translator, game: Game) -> str:
    return t.plural("{n} round", "{n} rounds", game.rounds_played or 0)


def winners(t: Translator, standing: Sequence[Placed], excluded: Container[int] = ()) -> list[str]:
    """Nobody inherits the win of an excluded player, as nobody does in the tables."""
    if not standing:
        return [t("Nobody played.")]
    first = [
        placed.player for placed in standing if placed.place == 1 and placed.player not in excluded
    ]
    if len(standing) == 1 or not first or not any(placed.cards for placed in standing):
        return []
    return [places.winners(t, first)]


def why_not_counted(t: Translator, game: Game) -> list[str]:
    """Empty for a game that counts."""
    if game.voided:
        return [t("🚫 Void: an admin has struck this game from the tables.")]
    if game.kind is Kind.INLINE:
        return [t("It counts in your own history, and in no group's table.")]
    return [t(_WHY_UNRANKED[game.unranked], rounds=MIN_RANKED_ROUNDS)] if game.unranked else []


def _news(t: Translator, seats: Sequence[Any], excluded: Container[int]) -> list[str]:
    """The leaders' ratings, and the group's new records."""
    seats = [seat for seat in seats if seat.player_id not in excluded]
    rated = [seat for seat in seats if _had_rating(seat)]
    lines = [t("📈 <b>Rating</b>")] if rated else []
    for seat in rated[:_MOST_RATINGS]:
        name = figures.LEFT_TO_RIGHT + mention(seat.player_id)
        change = f"{seat.rating_change:+}" if seat.rating_change else "±0"
        lines.append(f"{name} {figures.rating(seat.rating, seat.provisional)} ({change})")
    if any(seat.provisional for seat in rated[:_MOST_RATINGS]):
        lines.append(figures.provisional_key(t))
    if len(rated) > _MOST_RATINGS:
        lines.append(t("The leaderboard has the rest."))
    broken: dict[tuple[Record, int], list[int]] = defaultdict(list)
    for seat in seats:
        for record, value in (seat.records or {}).items():
            broken[Record(record), value].append(seat.player_id)
    if broken:
        count = len(broken)
        lines += ["", t.plural("⭐ <b>New group record</b>", "⭐ <b>New group records</b>", count)]
    return lines + [
        figures.record(t, record, value, figures.some_names(t, players))
        for (record, value), players in broken.items()
    ]


def _badges(t: Translator, game: Game, seats: Sequence[Any], scorers: Sequence[Any]) -> list[str]:
    if game.kind is Kind.SOLO:
        return [line for seat in seats for line in stats_views.own_badges(t, seat)]
    return [] if game.voided else stats_views.shared_badges(t, scorers)


def _last_round(t: Translator, run: Run) -> list[str]:
    """Only the cards that were taken: a miss could name someone who scored nothing."""
    if not (run.play and run.play.round.takers):
        return []
    scoring = tuple(claim for claim in run.play.round.claims if claim.verdict.scores)
    claims = board.claims_line(t, scoring)
    return [t("Last round: {claims}", claims=claims)]


def _other_way(t: Translator, run: Run) -> Button:
    game = run.game
    if game.kind is not Kind.SOLO:
        return steps.go(t, "history" if game.unranked else "leaderboard")
    if game.options.cpu:
        return steps.go(t, "start")
    return button(t("🤖 Race me"), buttons.RACE_AGAIN, run)


def _had_rating(seat: Any) -> bool:
    """After one game a rating says nothing that the places do not."""
    return seat.rating is not None and (
        not seat.provisional or seat.rating - seat.rating_change != Skill().rating
    )


_PODIUM = 3
_MOST_ON_PODIUM = 6
"""Shared places could put everyone on it."""


def _is_big(game: Game) -> bool:
    if game.kind.is_contest or game.kind is Kind.SOLO:
        return False
    return game.options.crowd or (game.seat_count or 0) >= BIG_GROUP


def _podium(
    tx: Tx, t: Translator, game: Game, scorers: Sequence[Any], places: list[str], news: list[str]
) -> list[list[str]]:
    """The podium and the awards. The other `places` and the `news` are folded away below."""
    on_podium = min(sum(seat.place <= _PODIUM for seat in scorers), _MOST_ON_PODIUM)
    below = paragraphs([places[on_podium:], news])
    folded = [f"<blockquote expandable>{below}</blockquote>"] if below else []
    return [places[:on_podium], _awards(tx, t, game, scorers), folded]


def own_result(tx: Tx, t: Translator, game: Game, seat: Seat | None) -> str:
    """A toast, so plain text."""
    if seat is None or seat.place is None:
        return t("You did not play in this game.")
    place = t("{place} of {total}", place=ordinal(t, seat.place), total=game.seat_count)
    told = [place, figures.points(t, seat.score)]
    if form := results.forms(tx.session, game, only=seat.player_id).get(seat.player_id):
        told.append(t("{right} of {tried} right", right=form.right, tried=form.tried))
        told += [_pace(t, form)] if form.mean_ms is not None else []
    if seat.rating is not None and not game.voided:
        rating = figures.rating(seat.rating, bool(seat.provisional))
        told.append(
            t("rating {rating} ({change})", rating=rating, change=format(seat.rating_change, "+"))
        )
    return " · ".join([*told, *([places.team_name(t, seat.team)] if seat.team else [])])


def _awards(tx: Tx, t: Translator, game: Game, scorers: Sequence[Any]) -> list[str]:
    barred = {game.computer_id, *leaderboards.excluded(tx.session, game.chat_id or 0)}
    eligible = {seat.player_id for seat in scorers} - barred
    form = {who: each for who, each in results.forms(tx.session, game).items() if who in eligible}
    lines = []
    if best := awards.fastest(form):
        names, pace = figures.some_names(t, best), _pace(t, form[best[0]])
        lines.append(t("⚡ Fastest: {names}, {pace}", names=names, pace=pace))
    if best := awards.most_accurate(form):
        names, share = figures.some_names(t, best), figures.share(t, *form[best[0]][:2])
        lines.append(t("🎯 Most accurate: {names}, {share}", names=names, share=share))
    if (best := awards.most_improved(form)) and (halves := form[best[0]].halves):
        gain = format_decimal(halves[1] - halves[0], "0.#", t.locale)
        lines.append(
            t(
                "🌱 Most improved: {names}, +{gain} a round in the second half",
                names=figures.some_names(t, best),
                gain=gain,
            )
        )
    return lines


def _pace(t: Translator, form: Form) -> str:
    return t("{time} on average", time=figures.response_time(t, form.mean_ms or 0))
