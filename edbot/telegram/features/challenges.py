"""`/challenge`: its announcement and buttons, and the personal link that leads to an attempt."""

import re
from dataclasses import replace
from typing import NamedTuple

from edbot.errors import Refusal
from edbot.language.i18n import Translator, translatable
from edbot.language.reader import numbers
from edbot.language.reader.durations import DAY, MINUTE, WEEK, duration_meant, take_duration
from edbot.language.reader.options import WrongCount, option_words
from edbot.language.reader.words import Misread, Unknown, Word
from edbot.rules.options import CHOICES, PRESETS, Options
from edbot.service.names import shortened
from edbot.service.play import games
from edbot.service.play.contests import attempts, daily, entries, opening
from edbot.service.play.runs import chat_of
from edbot.store.models.games import Game, Kind, Phase, Run, Status
from edbot.telegram import buttons
from edbot.telegram.buttons import HelpPage, kind
from edbot.telegram.context import Context, Identity, Said, Tap
from edbot.telegram.delivery import boards
from edbot.telegram.features.duels import results
from edbot.telegram.features.lobby import options
from edbot.telegram.routes import StaleButton, Where, routes
from edbot.telegram.screens import Answer, Screen, button, reserved
from edbot.telegram.views import figures, places, steps
from edbot.telegram.views import options as option_views
from edbot.writer.transaction import CHAT, Tx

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
        ask = button(t("Close"), buttons.ASK_TO_CLOSE, run)
        return Screen("\n".join(lines), [[play, reserved(ask)]])
    lines += ["", t("<b>Close it now?</b> Whoever has not finished gets no more time.")]
    # The second half of a double tap lands where Close was.
    close = button(t("Close now"), buttons.CLOSE_CHALLENGE, run, style="danger")
    keep = button(t("Keep it open"), KEEP_OPEN, run)
    return Screen("\n".join(lines), [[play], [reserved(close), reserved(keep)]])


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


@routes.command(
    "challenge",
    translatable("One deal for all, played in your own time"),
    Where.GROUP,
    label=translatable("New challenge"),
    listed=(HelpPage.OWN_TIME, 4),
)
def challenge(said: Said) -> None:
    terms = read_terms(said.t, said.text, said.chat.defaults)
    if terms.sms and not said.me.sms_number:
        raise Refusal("This bot's host has not set up SMS, so leave out <code>sms</code>.")
    where = (said.tx, said.venue)
    opening.open_challenge(*where, said.asker.player_id, terms.options, terms.seconds, terms.sms)
    if terms.is_preset_cut:
        note = said.t(
            "The challenge has that game type's cards. Hints, penalties and playing out the whole "
            "deck are for live games."
        )
        said.reply(Screen(note))


@routes.button(buttons.PLAY_CHALLENGE)
def invite(tap: Tap, run: Run) -> Answer:
    """Only someone who sees the group's message can tap it, so the link goes to members alone."""
    _require_challenge(run)
    seal = opening.invite(tap.tx, run.game, tap.player.id)
    return Answer(url=tap.me.start_link(f"c-{run.game_id}-{seal}"))


@routes.link("c")
def accept(said: Said) -> None:
    found = re.fullmatch(r"c-([0-9]{1,15})-(\w+)", said.text)
    game_id, seal = (int(found[1]), found[2]) if found else (0, "")
    show_attempt(said, opening.invited_to(said.tx, game_id, said.player.id, seal))


@routes.button(buttons.BEGIN_ATTEMPT)
def begin(tap: Tap, run: Run) -> Answer:
    if run.phase is not Phase.WAITING or run.player_id is None:
        raise Refusal("⏱ That round has been dealt already.")
    if run.game.day and tap.made_since >= entries.end_of(run.game.day, tap.chat.time_zone):
        show_attempt(tap, daily.todays_game(tap.tx, tap.chat.time_zone))
        return Answer(tap.own_t("Today's game is on its way."))
    attempts.begin(tap.tx, run, tap.made_since)
    return Answer(tap.own_t("Dealing. Get ready!"))


@routes.button(buttons.ASK_TO_CLOSE)
def ask_to_close(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    _ask(tap, run, asking=True)
    return Answer(tap.own_t("Nobody can play once it is closed. Tap Close now if you are sure."))


@routes.button(KEEP_OPEN)
def keep_open(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    _ask(tap, run, asking=False)
    return Answer(tap.own_t("It stays open."))


@routes.button(buttons.CLOSE_CHALLENGE)
def close(tap: Tap, run: Run) -> Answer:
    _require_challenge(run)
    opening.close_early(tap.tx, run, tap.asker)
    return Answer(tap.own_t("Closed. The result is on its way."))


def show_attempt(context: Context, game: Game) -> None:
    attempts.enter_at(context.tx, game, context.player.id, context.venue)


def _ask(tap: Tap, run: Run, *, asking: bool) -> None:
    """Put the question on the announcement, or take it off."""
    opening.require_say(run, tap.asker)
    board = boards.of(tap.tx, run)
    if (board.panel is not None) != asking:
        board.panel = 0 if asking else None
        boards.redraw(tap.tx, board)


def _require_challenge(run: Run) -> None:
    if run.player_id is not None or run.game.kind is not Kind.CHALLENGE:
        raise StaleButton


_FITTING = (*CHOICES["size"], *CHOICES["jokers"], *PRESETS, "sms")


class ChallengeTerms(NamedTuple):
    seconds: float
    options: Options
    sms: bool
    is_preset_cut: bool
    """Whether a preset was named that has more to it than a challenge can use."""


def read_terms(t: Translator, text: str, defaults: Options) -> ChallengeTerms:
    others: list[Word] = []
    try:
        duration, others = take_duration(t, numbers.read(t, text))
        words = option_words(t, others)
    except Misread as error:
        raise _refusal_for(t, error, others) from None
    if duration and not MINUTE <= duration.seconds <= WEEK:
        raise _no_duration(duration.typed)
    if unfit := [word for word in words if not _fits(word)]:
        raise Refusal(
            "“<code>{word}</code>” is for live games. A challenge takes a time and a few options, "
            "as in <code>2h 12 jokers rounds=5</code>.",
            word=unfit[0],
        )
    asked = options.applied(_fitting_part(defaults), [word for word in words if word != "sms"])
    chosen = replace(_fitting_part(asked), rounds=asked.rounds or _fitting_part(defaults).rounds)
    return ChallengeTerms(
        duration.seconds if duration else DAY, chosen, "sms" in words, chosen != asked
    )


def _fitting_part(whole: Options) -> Options:
    return Options(whole.size, whole.jokers, rounds=whole.rounds or opening.DEFAULT_ROUNDS)


def _fits(word: str) -> bool:
    return word in _FITTING or word.startswith("rounds=")


def _refusal_for(t: Translator, error: Misread, others: list[Word]) -> Refusal:
    """`others` are the words that are no part of a duration."""
    word = shortened(error.typed, 40)
    if isinstance(error, WrongCount) and not any(sign.isalpha() for sign in word):
        return _no_duration(word)
    if not isinstance(error, Unknown):
        return options.refusal_for(error)
    for about_time in (word, *(other.key for other in others)):  # as in "until tomorrow"
        if nearest := duration_meant(t, about_time):
            return Refusal(
                "Say how long the challenge lasts. For “<code>{word}</code>”, "
                "did you mean “<code>{nearest}</code>”?",
                word=about_time,
                nearest=nearest,
            )
    error.meant = tuple(filter(_fits, error.meant))
    if error.meant:
        return options.refusal_for(error)
    return Refusal(
        "I don't know the option “<code>{word}</code>”. A challenge takes a time and a few "
        "options, as in <code>2h 12 jokers rounds=5</code>.",
        word=word,
    )


def _no_duration(typed: str) -> Refusal:
    return Refusal(
        "“<code>{word}</code>” won't do: a challenge lasts from 1 minute to 7 days, "
        "as in <code>30m</code>, <code>24h</code> or <code>7d</code>.",
        word=shortened(typed, 40),
    )
