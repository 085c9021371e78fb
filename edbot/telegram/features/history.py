"""`/history`: browsing, replaying and voiding ended games."""

from collections.abc import Sequence
from typing import Any

from edbot.language import phrases
from edbot.language.i18n import Translator, translatable
from edbot.rules import crowd
from edbot.rules.flips import right_cards
from edbot.rules.state import Verdict
from edbot.service import duels
from edbot.service.history import archive
from edbot.service.history.archive import Archive, Entry, Replay, set_voided
from edbot.service.names import mention, of_group
from edbot.service.play import results
from edbot.service.standings import leaderboards
from edbot.store.models.games import Game, Kind, LoggedClaim, Seat
from edbot.store.models.people import Chat
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, kind
from edbot.telegram.context import Context, Said, Tap
from edbot.telegram.features.duels import views as duel_views
from edbot.telegram.features.leaderboards import views as leaderboard_views
from edbot.telegram.features.play import board, result
from edbot.telegram.features.tournaments import history
from edbot.telegram.features.tournaments.views import TOURNAMENT_TABLE
from edbot.telegram.routes import Changes, StaleButton, Where, routes
from edbot.telegram.screens import Answer, Screen, button, reserved, rows
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views import options as option_views
from edbot.telegram.views.space import FROM_RESULT
from edbot.writer.transaction import CHAT, Tx

ASK_TO_VOID = kind("hv") / buttons.GAME / buttons.TOP
SET_VOID = kind("hx") / buttons.GAME / buttons.ON / buttons.TOP


def listing(tx: Tx, t: Translator, chat: Chat, archive: Archive, top: Game | None) -> Screen:
    entries, newer, older = archive.page(top)
    heading = t("📜 <b>History</b>") if chat.is_group else t("📜 <b>Your games</b>")
    if not entries:
        return Screen(heading + "\n\n" + t("No game has ended yet."), [[steps.new_game(t)]])
    tx.fetch(CHAT, [game.chat_id for game, _ in entries if game.chat_id])
    lines = [heading, t("Tap a number to open that game."), ""]
    tournament_id = None
    for number, entry in enumerate(entries, 1):
        game = entry.game
        if game.tournament_id != tournament_id:
            tournament_id = game.tournament_id
            lines += [""] * (number > 1)
            lines += [of_group(history.heading(tx, t, game), game.chat_id)] if tournament_id else []
        notes = [*_whereabouts(tx, t, chat, game), *result.marks(t, game)]
        notes += [t("void")] if game.voided else []
        lines.append(f"<b>{number}. {figures.moment(t, chat, archive.ended_at(game))}</b>")
        outcome = _own_run(t, archive, game) if game.kind.is_personal else _outcome(t, entry)
        lines.append(figures.INDENT + " · ".join([of_group(outcome, game.chat_id), *notes]))
    back_to = entries[0].game.id
    opens = [
        button(str(n), buttons.PAST_GAME, game.id, back_to)
        for n, (game, _) in enumerate(entries, 1)
    ]
    ways = {t("◀ Newer"): newer, t("Older ▶"): older}
    turns = [button(label, buttons.HISTORY, game.id) for label, game in ways.items() if game]
    keyboard = [*rows(opens, 4), *([turns] if turns else [])]
    return Screen("\n".join(lines), keyboard)


def game_page(tap: Tap, game: Game, top: int) -> Screen:
    """`top` is the game at the top of the list that Back leads to."""
    tx, t, chat, archive = tap.tx, tap.t, tap.chat, _archive(tap)
    may_void = chat.is_group and tap.may_be_admin()
    excluded = leaderboards.excluded(tx.session, game.chat_id or 0)
    notes = [*_whereabouts(tx, t, chat, game), *result.marks(t, game), result.rounds(t, game)]
    lines = [f"📜 <b>{figures.moment(t, chat, archive.ended_at(game))}</b>", " · ".join(notes)]
    seats: Sequence[Any] = []
    if game.kind is Kind.DAILY and game.ended_at is None:
        lines += [
            "",
            duel_views.score(t, results.seat_place(archive.own_seat(game))),
            t("Your place comes once the day has ended everywhere."),
        ]
    elif game.kind is Kind.DAILY:
        seats = [seat for seat in [archive.own_seat(game)] if seat]
        among = _placed_among(game, *seats)
        lines.append(t.plural("{n} player took part.", "{n} players took part.", among))
    elif game.ended_at is None:
        so_far = duels.table(tx.session, game)
        lines += [t("The link is still open, so the places can change."), ""]
        lines += places.place_lines(t, so_far, archive.player_id)
    else:
        seats = results.final_seats(tx.session, game.id)
        standing = [results.seat_place(seat) for seat in seats]
        lines += places.team_outcome(t, seats) or result.winners(t, standing, excluded)
    if seats:
        lines += ["", *result.seat_lines(t, game, seats, archive.player_id, excluded)]
    lines += [
        "",
        option_views.summary_of(t, game),
        *result.why_not_counted(t, game),
    ]
    if top == FROM_RESULT:
        lines, top = [*lines, "", *result.all_news(tx, t, game)], game.id

    actions = []
    if game.rounds_played:
        actions.append(button(t("Replay"), buttons.REPLAY, game.id, 1, top, style="primary"))
    if game.kind is Kind.DUEL:
        actions.append(duel_views.opener(t, game))
    if may_void and game.voided:
        actions.append(reserved(button(t("Restore"), SET_VOID, game.id, False, top)))
    elif may_void:
        actions.append(reserved(button(t("Void"), ASK_TO_VOID, game.id, top)))
    text = of_group("\n".join(lines), game.chat_id)
    back = [button(t("◀ Back"), buttons.HISTORY, top)]
    if game.tournament_id:
        back.append(button(t("🏆 Tournament"), TOURNAMENT_TABLE, game.id, top))
    return Screen(text, [actions, back] if actions else [back])


def void_question(t: Translator, chat: Chat, game: Game, top: int) -> Screen:
    text = t(
        "<b>Void the game of {when}?</b>\n"
        "It stays in the history, but leaves the tables, ratings, records and statistics, "
        "also those of closed weeks and months. An admin can restore it.",
        when=figures.moment(t, chat, game.ended_at),
    )
    yes = button(t("Yes, void it"), SET_VOID, game.id, True, top, style="danger")
    return Screen(text, [[reserved(yes), button(t("Cancel"), buttons.PAST_GAME, game.id, top)]])


def _own_run(t: Translator, archive: Archive, game: Game) -> str:
    standing = duels.table(archive.session, game)
    own = next(placed for placed in standing if placed.player == archive.player_id)
    score = duel_views.score(t, own)
    if len(standing) == 1:
        return score
    return leaderboard_views.place_among(t, own.place, len(standing), score)


def _placed_among(game: Game, *own: Seat) -> int:
    """A daily run that was too fast is counted only on its own player's screen."""
    counted = game.seat_count or 0
    return max([counted, *(max(counted + 1, seat.place or 0) for seat in own if seat.too_fast)])


def _outcome(t: Translator, entry: Entry) -> str:
    game, seats = entry
    if not seats:
        return t("No winner") if game.seat_count else t("Nobody played.")
    if game.kind is Kind.DAILY:
        cards = t.plural("{n} card", "{n} cards", seats[0].cards)
        if game.ended_at is None:
            return cards
        return leaderboard_views.place_among(
            t, seats[0].place or 0, _placed_among(game, *seats), cards
        )
    if not any(seat.cards or seat.score > 0 for seat in seats) and game.unranked:
        return t("No winner")
    if len(seats) > 2:
        names = t.plural("{n} winner", "{n} winners", len(seats))
    else:
        names = figures.some_names(t, [seat.player_id for seat in seats])
    return f"🥇 {figures.LEFT_TO_RIGHT}{names}: {seats[0].score}"


def _whereabouts(tx: Tx, t: Translator, chat: Chat, game: Game) -> list[str]:
    if chat.is_group:
        return history.position(tx, t, game)
    if game.kind.is_personal:
        return [t("duel") if game.kind is Kind.DUEL else t("sprint")]
    if game.chat_id is not None:
        return [figures.group_name(tx.get(CHAT, game.chat_id)), *history.position(tx, t, game)]
    if game.kind is Kind.INLINE:
        return [t("race in a chat")]
    return [t("daily game") if game.kind is Kind.DAILY else t("solo")]


_MOST_CLAIMS = 20
_MARKS = {Verdict.RIGHT: "✅", Verdict.SHARED: "☑️", Verdict.WRONG: "❌", Verdict.LATE: "⏱"}


def round_page(t: Translator, game: Game, replay: Replay, reader: int | None, top: int) -> Screen:
    dealt, last, claims = replay
    number, right = dealt.number, right_cards(dealt.cards, dealt.flip)
    labels = [card.label if card else "·" for card in dealt.cards]
    # In a crowd, the cards that were taken and the reader's own claims matter most.
    by_interest = sorted(claims, key=lambda c: (c.player_id != reader, c.verdict != Verdict.RIGHT))
    shown = set(by_interest[:_MOST_CLAIMS])
    lines = [
        t("⏪ <b>Round {number} of {total}</b>", number=number, total=last),
        f"<b>{phrases.flip_and_goal(t, dealt.flip)}</b>",
        "",
        *(figures.INDENT.join(row) for row in board.grid(labels)),
        "",
        t("Right: {cards}", cards=" ".join(card.label for card in right)),
        *(_claim(t, claim) for claim in claims if claim in shown),
    ]
    if more := len(claims) - len(shown):
        lines.append(t.plural("…and {n} more claim", "…and {n} more claims", more))
    if not claims:
        lines.append(t("No claims."))
    # Past either end it goes round, so that no button moves under a finger.
    ways = {"⏮": 1, "◀": (number - 2) % last + 1, "▶": number % last + 1, "⏭": last}
    turns = [button(label, buttons.REPLAY, dealt.game_id, to, top) for label, to in ways.items()]
    text = of_group("\n".join(lines), game.chat_id)
    return Screen(text, [turns, [button(t("Result"), buttons.PAST_GAME, dealt.game_id, top)]])


def _claim(t: Translator, claim: LoggedClaim) -> str:
    name = figures.LEFT_TO_RIGHT + mention(claim.player_id, figures.NAME_WIDTH)
    parts = [f"{_MARKS[claim.verdict]} {name} {claim.card.label}"]
    if claim.points >= crowd.LEAST:
        parts.append(f"+{claim.points}")
    if claim.response_ms is not None:
        parts.append(figures.response_time(t, claim.response_ms))
    if claim.verdict is Verdict.LATE:
        parts.append(t("late"))
    return " · ".join(parts)


@routes.command(
    "history",
    translatable("Past games, round by round"),
    label=translatable("History"),
    listed=(HelpPage.RESULTS, 4),
    changes=Changes.NOTHING,
)
@routes.link("history")
def show_history(said: Said) -> None:
    """The link is where its button leads from under an inline message."""
    said.reply(listing(said.tx, said.t, said.chat, _archive(said), None))


@routes.button(buttons.HISTORY)
def turn_page(tap: Tap, top: int) -> None:
    tap.show(listing(tap.tx, tap.t, tap.chat, _archive(tap), _game(tap, top)))


@routes.button(buttons.PAST_GAME)
def open_game(tap: Tap, game_id: int, top: int) -> None:
    page = game_page(tap, _game(tap, game_id), top)
    (tap.send if top == FROM_RESULT else tap.show)(page)


@routes.button(TOURNAMENT_TABLE)
def open_tournament(tap: Tap, game_id: int, top: int) -> None:
    game = _game(tap, game_id)
    if game.tournament_id is None:
        raise StaleButton
    page = history.page(tap.tx, tap.t, _archive(tap).tournament_of(game), top or game.id)
    (tap.send if top == FROM_RESULT else tap.show)(page)


@routes.button(buttons.REPLAY)
def open_round(tap: Tap, game_id: int, round: int, top: int) -> None:
    reader = tap.reader_id
    replay = archive.replay(tap.tx.session, _game(tap, game_id), round, reader)
    if replay is None:
        raise StaleButton
    tap.show(round_page(tap.t, _game(tap, game_id), replay, reader, top))


@routes.button(ASK_TO_VOID, Where.GROUP)
def ask_to_void(tap: Tap, game_id: int, top: int) -> None:
    tap.require_admin()
    tap.show(void_question(tap.t, tap.chat, _game(tap, game_id), top))


@routes.button(SET_VOID, Where.GROUP)
def void(tap: Tap, game_id: int, voided: bool, top: int) -> Answer:
    tap.require_admin()
    set_voided(tap.tx, _game(tap, game_id), voided)
    open_game(tap, game_id, top)
    return Answer(tap.own_t("The game is void.") if voided else tap.own_t("The game counts again."))


def _archive(context: Context) -> Archive:
    group_id = context.chat.id if context.chat.is_group else None
    return Archive(context.tx.session, group_id, context.reader_id)


def _game(tap: Tap, game_id: int) -> Game:
    game = _archive(tap).find(game_id)
    if game is None:
        raise StaleButton
    return game
