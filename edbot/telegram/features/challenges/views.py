"""A challenge: its announcement in the group, and what a player sees around their attempt."""

from edbot.language.i18n import Translator
from edbot.service.play import games
from edbot.service.play.runs import chat_of
from edbot.store.models.games import Game, Kind, Run, Status
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.context import Identity
from edbot.telegram.delivery import boards
from edbot.telegram.features.duels import results
from edbot.telegram.screens import Screen, button
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views import options as option_views
from edbot.writer.lookups import CHAT
from edbot.writer.transaction import Tx

KEEP_OPEN = kind("xk") / buttons.RUN


def announcement(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    game = run.game
    players = games.seated(tx, game)
    lines = [
        t("⚔️ <b>Challenge</b>: the same deal for everyone, played in your own time."),
        option_views.summary_of(t, game),
        t("Closes on {when}. Scores stay hidden until then.", when=_closing_time(tx, t, game)),
        "",
        t("Played: {names}", names=places.name_list(t, players) or t("nobody yet")),
    ]
    if game.join_code and me.sms_number:
        by_text = t(
            "📱 No Telegram? Text <code>JOIN {code}</code> and your name to {number}",
            code=game.join_code,
            number=me.sms_number,
        )
        lines += ["", by_text]
    play = button(t("Play"), buttons.PLAY_CHALLENGE, run, style="primary")
    if boards.of(tx, run).panel is None:
        return Screen("\n".join(lines), [[play, button(t("Close"), buttons.ASK_TO_CLOSE, run)]])
    lines += ["", t("<b>Close it now?</b> Whoever has not finished gets no more time.")]
    # The second half of a double tap lands where Close was.
    close = button(t("Close now"), buttons.CLOSE_CHALLENGE, run, style="danger")
    keep = button(t("Keep it open"), KEEP_OPEN, run)
    return Screen("\n".join(lines), [[play], [close, keep]])


def closing(t: Translator) -> Screen:
    return Screen(t("🏁 The challenge has closed. Counting the cards…"))


def ready(tx: Tx, t: Translator, run: Run) -> Screen:
    game = run.game
    if game.kind is Kind.DAILY and chat_of(tx, run).time_zone != "UTC":
        heading = t("📅 <b>Today's daily game</b>, until your midnight")
    elif game.kind is Kind.DAILY:
        heading = t("📅 <b>Today's daily game</b>, until midnight UTC")
    elif game.kind.is_personal:
        heading = results.introduction(tx, t, run)
    else:
        heading = t("⚔️ <b>Challenge in {group}</b>", group=_group_name(tx, game))
    terms = t.plural(
        "{n} round, one attempt.", "{n} rounds, one attempt.", game.options.rounds or 0
    )
    how = t(
        "Take every right card; a wrong one ends the round. "
        "Most cards wins, then the least response time."
    )
    return Screen(
        f"{heading}\n{terms} {how}",
        [[button(t("Deal"), buttons.BEGIN_ATTEMPT, run, style="primary")]],
    )


def done(tx: Tx, t: Translator, run: Run) -> Screen:
    seat = games.find_seat(tx, run.game, run.player_id)
    if seat is None:
        return Screen(t("This game closed before you began."), [[steps.todays_game(t)]])
    lines = [t.plural("🏁 You took {n} card.", "🏁 You took {n} cards.", seat.cards)]
    if seat.total_ms is not None:
        lines.append(t("Total response time: {time}", time=places.seconds(t, seat.total_ms)))
    group = _group_name(tx, run.game)
    if run.game.status is Status.RUNNING:
        when = _closing_time(tx, t, run.game)
        lines.append(t("The result comes to {group} on {when}.", group=group, when=when))
    else:
        lines.append(t("The challenge has closed. Its result is in {group}.", group=group))
    return Screen("\n".join(lines), [[steps.go(t, "daily"), steps.go(t, "start")]])


def _group_name(tx: Tx, game: Game) -> str:
    return figures.group_title(tx.get(CHAT, game.chat_id), 40)


def _closing_time(tx: Tx, t: Translator, game: Game) -> str:
    return figures.deadline(t, tx.get(CHAT, game.chat_id), game.closes_at or tx.now)
