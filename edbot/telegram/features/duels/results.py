"""What a player sees before and after their attempt at a sprint or a duel."""

from dataclasses import replace

from edbot.language.i18n import Translator
from edbot.service.duels import links, opening, rematches, rivalry
from edbot.service.duels.opening import ROUNDS
from edbot.service.people.names import mention
from edbot.service.play import games
from edbot.service.play.contests import attempts
from edbot.service.play.runs import chat_of
from edbot.store.models.duels import Sprint
from edbot.store.models.games import Game, Kind, Run
from edbot.telegram import buttons
from edbot.telegram.button_data import kind
from edbot.telegram.features.duels import comparison, views
from edbot.telegram.features.stats import badges
from edbot.telegram.screens import Button, Screen, button
from edbot.telegram.views import places, steps
from edbot.writer.transaction import Tx

PASS_ON = kind("vp") / buttons.GAME


def introduction(tx: Tx, t: Translator, run: Run) -> str:
    """Above the terms and Deal. Whoever follows a link may never have seen the game."""
    game = run.game
    if game.kind is Kind.SPRINT:
        return t("⏱ <b>Sprint</b>: you against the clock.")
    other = rematches.opponent(tx, game, run.player_id or 0)
    if other is None:
        lines = [t("⚔️ <b>Duel</b>: you play first, then pass on a link for a friend to beat.")]
    else:
        lines = [t("⚔️ <b>Duel with {name}</b>: you both get the same cards.", name=mention(other))]
    if run.player_id != game.host_id:
        lines.append(t("Each round sets a goal, such as lowest even. Tap the cards that meet it."))
    return "\n".join([*lines, views.who_sees(t)])


def outcome(tx: Tx, t: Translator, run: Run) -> Screen:
    screen = _outcome(tx, t, run)
    earned = badges.own_lines(t, games.find_seat(tx, run.game, run.player_id))
    return replace(screen, text="\n".join([screen.text, "", *earned])) if earned else screen


def _outcome(tx: Tx, t: Translator, run: Run) -> Screen:
    game, player_id = run.game, run.player_id or 0
    if not rivalry.has_finished(tx.session, game, player_id):
        return _cut_short(tx, t, run)
    other = rematches.opponent(tx, game, player_id)
    if other is not None and rivalry.has_finished(tx.session, game, other):
        return comparison.between(tx, t, game, player_id, other)
    sprinted = tx.session.get(Sprint, game.id)
    if sprinted:
        lines, last_row = _sprint_lines(tx, t, sprinted), [_sprint_again(t)]
    else:
        lines, last_row = _own_run(tx, t, game, player_id), [steps.go(t, "start")]
    if game.kind is Kind.SPRINT:
        friend = button(steps.label(t, "duel"), PASS_ON, game.id)
        return Screen("\n".join(lines), [[*last_row, friend]])
    words, keyboard = _what_next(tx, t, run, other)
    return Screen("\n".join([*lines, "", *words]), [*keyboard, last_row])


def invitation(tx: Tx, t: Translator, game: Game, sender_id: int) -> Screen:
    (run,) = rivalry.table(tx.session, game, sender_id)
    lines = [
        t("⚔️ <b>{name} has played a rematch, and it is your turn</b>", name=mention(sender_id)),
        t("To beat: {score}", score=views.score(t, run)),
    ]
    accept = button(t("Beat my run"), buttons.ACCEPT_DUEL, links.code(game), style="primary")
    return Screen("\n".join(lines), [[accept]])


def _own_run(tx: Tx, t: Translator, game: Game, player_id: int) -> list[str]:
    (own,) = rivalry.table(tx.session, game, player_id)
    heading = t("🏁 <b>Your run: {score}</b>", score=views.score(t, own))
    return [heading, comparison.marks(tx, game, player_id)]


def _what_next(
    tx: Tx, t: Translator, run: Run, awaited: int | None
) -> tuple[list[str], list[list[Button]]]:
    game = run.game
    if not attempts.is_open(tx, game):
        return [t("This duel has closed.")], [[views.opener(t, game), steps.go(t, "duel")]]
    if awaited is not None:
        turn = t("Now it is up to {name}. I will send you the result.", name=mention(awaited))
        return [turn], []
    words = [
        t("Forward the next message to a friend, or to many. I will tell you how they do."),
        views.open_until(t, chat_of(tx, run), game),
        views.who_sees(t),
    ]
    again = button(t("Get the link"), PASS_ON, game.id)
    code = button(t("QR code"), buttons.DUEL_POSTER, links.code(game))
    return words, [[again, code], [views.opener(t, game), views.closer(t, game)]]


def _cut_short(tx: Tx, t: Translator, run: Run) -> Screen:
    game = run.game
    text = t("This game closed before you began.")
    if games.find_seat(tx, game, run.player_id):
        text = t("This game closed before you finished.")
    if game.kind is Kind.SPRINT:
        return Screen(text, [[steps.go(t, "sprint")]])
    return Screen(text, [[views.opener(t, game), steps.go(t, "duel")]])


_LEAST_SHOWN_MS = 50
"""A smaller gap would read as 0.0 s."""


def _sprint_lines(tx: Tx, t: Translator, sprint: Sprint) -> list[str]:
    verdict = _against(t, sprint, opening.best_before(tx.session, sprint))
    return [
        t("⏱ <b>Sprint</b>"),
        f"{_figures(t, sprint)} · {verdict}",
        comparison.marks(tx, tx.session.get_one(Game, sprint.game_id), sprint.player_id),
    ]


def _sprint_again(t: Translator) -> Button:
    return button(t("Again"), buttons.GO, "sprint", style="primary")


def _figures(t: Translator, sprint: Sprint) -> str:
    right = t("{number} of {total}", number=ROUNDS - sprint.misses, total=ROUNDS)
    return right if sprint.total_ms is None else f"{places.seconds(t, sprint.total_ms)} · {right}"


def _against(t: Translator, sprint: Sprint, best: Sprint | None) -> str:
    """A wrong card ends its round early, so times are compared only at equal misses."""
    if sprint.total_ms is None:
        return t("no time, since I could not clock every round")
    if best is None:
        return t("your first time to beat")
    if sprint.misses < best.misses:
        return t("your best yet")
    if sprint.misses > best.misses:
        return t("your best is {figures}", figures=_figures(t, best))
    gain = (best.total_ms or 0) - sprint.total_ms
    if abs(gain) <= _LEAST_SHOWN_MS:
        return t("level with your best")
    gap = places.seconds(t, abs(gain))
    return t("your best by {gap}", gap=gap) if gain > 0 else t("{gap} behind your best", gap=gap)
