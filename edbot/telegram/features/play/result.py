"""The `Game over` message, and the parts of it that the history shows again."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import Any, NamedTuple, Self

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
from edbot.telegram.features.tournaments import views as tournament_views
from edbot.telegram.screens import Button, Keyboard, Screen, button, paragraphs, rows
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views.space import FROM_RESULT, MOST_PLACES, Space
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


class _Outcome(NamedTuple):
    seats: Sequence[Any]
    """Best first."""
    scorers: Sequence[Any]
    excluded: Container[int]

    @classmethod
    def of(cls, tx: Tx, game: Game) -> Self:
        seats = results.final_seats(tx.session, game.id)
        # With `minus`, someone on nothing can be ahead of someone who took cards.
        lowest = max((seat.place for seat in seats if seat.score > 0 or seat.cards), default=0)
        scorers = [seat for seat in seats if seat.place < lowest or seat.score > 0 or seat.cards]
        return cls(seats, scorers, leaderboards.excluded(tx.session, game.chat_id or 0))


def game_over(tx: Tx, t: Translator, run: Run) -> Screen:
    """Who won, and what to do next, on one screen. Nobody is listed for having scored nothing."""
    game, outcome = run.game, _Outcome.of(tx, run.game)
    seats, scorers, excluded = outcome
    offer = lobby_views.on_result(t, run)
    unlisted = {s.player_id for s in seats} - {s.player_id for s in scorers} - {game.computer_id}
    has_own = _is_big(game) or unlisted or len(seats) > MOST_PLACES

    def keyboard(*, is_short: bool) -> Keyboard:
        first = [button(t("Rematch"), buttons.REMATCH, run, style="primary"), _other_way(t, run)]
        more = []
        if has_own or (is_short and game.kind is Kind.INLINE):
            more.append(tournament_views.my_result(t, run))
        if is_short and game.unranked and game.chat_id is not None:
            first[1] = _full_result(t, game)  # a page of the history
        elif is_short and game.kind is not Kind.INLINE:
            more.append(_full_result(t, game))
        more += [calls.next_time_button(t)] if game.chat_id is not None else []
        more += [steps.go(t, "duel")] if game.kind is Kind.SOLO else []
        return [first, *offer.keyboard, *rows(more, 2)]

    space = Space(tx, t, game.chat_id, len(keyboard(is_short=True)))
    head = space.take(_heading(t, game, outcome), *places.team_points(t, places.team_means(seats)))
    space.take("", "")
    notes = duel_results.under_race(tx, t, run, seats) or why_not_counted(t, game) * bool(seats)
    space.take(*notes)
    foot = space.take("", *offer.lines) if offer.lines else []
    leading = seat_lines(t, game, scorers[: MOST_PLACES + 1], excluded=excluded)
    listed = space.places(leading, len(scorers))
    news = [line for item in _news(tx, t, game, outcome) for line in space.offer(*item)]
    if not space.is_short:
        head += space.spare(t("Tap Rematch to play again."))
        listed += [] if _is_big(game) else space.spare(*_last_round(t, run))
    text = paragraphs([head, listed, [*news, *notes], foot])
    return Screen(text, keyboard(is_short=space.is_short))


def in_tournament(tx: Tx, t: Translator, run: Run, pause: Run | None) -> Screen:
    """A few lines. While the `pause` after it lasts, they have the running table below them."""
    game, outcome = run.game, _Outcome.of(tx, run.game)
    named = (seat for seat in outcome.scorers if seat.player_id not in outcome.excluded)
    standing = [results.seat_place(seat) for seat in named]
    lines = [_heading(t, game, outcome), *([board.leaders(t, standing)] if standing else [])]
    if pause:
        return tournament_views.running_table(tx, t, pause, lines, _full_result(t, game))
    lines.append(t("Game {number} of the tournament.", number=game.tournament_game))
    ways = [tournament_views.my_result(t, run), _full_result(t, game)]
    return Screen("\n".join(lines), [ways] if outcome.seats else [])


def all_news(tx: Tx, t: Translator, game: Game) -> list[str]:
    """What its result tells if there is room."""
    return [line for item in _news(tx, t, game, _Outcome.of(tx, game)) for line in item]


def _heading(t: Translator, game: Game, outcome: _Outcome) -> str:
    standing = [results.seat_place(seat) for seat in outcome.seats]
    # The best player may be in the team that lost, so only one of the two is said to win.
    team = places.team_verdict(t, places.team_means(outcome.seats))
    won = team or winners(t, standing, outcome.excluded) or [rounds(t, game)]
    return "<b>" + " · ".join([t("Game over"), *marks(t, game), *won]) + "</b>"


def _full_result(t: Translator, game: Game) -> Button:
    return button(t("Full result"), buttons.PAST_GAME, game.id, FROM_RESULT)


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


def _news(tx: Tx, t: Translator, game: Game, outcome: _Outcome) -> list[list[str]]:
    """Awards, ratings, records and badges, each item with the lines that belong together."""
    if game.kind is Kind.SOLO:
        return [[line] for seat in outcome.seats for line in stats_views.own_badges(t, seat)]
    if game.voided:
        return []
    seats = [seat for seat in outcome.scorers if seat.player_id not in outcome.excluded]
    items = [[line] for line in _awards(tx, t, game, seats)] if _is_big(game) else []
    items += [] if game.unranked else [_ratings(t, seats), _records(t, seats)]
    return items + [[line] for line in stats_views.shared_badges(t, seats)]


def _ratings(t: Translator, seats: Sequence[Any]) -> list[str]:
    rated = [seat for seat in seats if _had_rating(seat)]
    lines = [t("📈 <b>Rating</b>")] if rated else []
    for seat in rated[:_MOST_RATINGS]:
        name = figures.LEFT_TO_RIGHT + mention(seat.player_id, figures.NAME_WIDTH)
        change = f"{seat.rating_change:+}" if seat.rating_change else "±0"
        lines.append(f"{name} {figures.rating(seat.rating, seat.provisional)} ({change})")
    if any(seat.provisional for seat in rated[:_MOST_RATINGS]):
        lines.append(figures.provisional_key(t))
    if len(rated) > _MOST_RATINGS:
        lines.append(t("The leaderboard has the rest."))
    return lines


def _records(t: Translator, seats: Sequence[Any]) -> list[str]:
    broken: dict[tuple[Record, int], list[int]] = defaultdict(list)
    for seat in seats:
        for record, value in (seat.records or {}).items():
            broken[Record(record), value].append(seat.player_id)
    lines = [
        figures.record(t, record, value, figures.some_names(t, players))
        for (record, value), players in broken.items()
    ]
    title = t.plural("⭐ <b>New group record</b>", "⭐ <b>New group records</b>", len(lines))
    return [title, *lines] if lines else []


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


def _is_big(game: Game) -> bool:
    if game.kind.is_contest or game.kind is Kind.SOLO:
        return False
    return game.options.crowd or (game.seat_count or 0) >= BIG_GROUP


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
    eligible = {seat.player_id for seat in scorers} - {game.computer_id}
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
