"""What a player sees before and after their attempt at a sprint or a duel."""

from dataclasses import replace

from edbot.language.i18n import Translator
from edbot.service.duels import links, rematches, rivalry
from edbot.service.people.names import mention
from edbot.service.play import games
from edbot.service.play.own_time import attempts
from edbot.service.play.runs import chat_of
from edbot.store.models.duels import Sprint
from edbot.store.models.games import Game, Kind, Run
from edbot.telegram import buttons
from edbot.telegram.screens import Button, Screen, button
from edbot.telegram.views import badges, steps
from edbot.telegram.views.duels import comparison, passing_on, sprint, table
from edbot.writer.transaction import Tx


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
    return "\n".join([*lines, passing_on.who_sees(t)])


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
        lines, last_row = sprint.lines(tx, t, sprinted), [sprint.again(t)]
    else:
        lines, last_row = _own_run(tx, t, game, player_id), [steps.go(t, "start")]
    if game.kind is Kind.SPRINT:
        friend = button(t(steps.LABELS["duel"]), buttons.PASS_ON, game.id)
        return Screen("\n".join(lines), [[*last_row, friend]])
    words, keyboard = _what_next(tx, t, run, other)
    return Screen("\n".join([*lines, "", *words]), [*keyboard, last_row])


def invitation(tx: Tx, t: Translator, game: Game, sender_id: int) -> Screen:
    (run,) = rivalry.table(tx.session, game, sender_id)
    lines = [
        t("⚔️ <b>{name} has played a rematch, and it is your turn</b>", name=mention(sender_id)),
        t("To beat: {score}", score=passing_on.score(t, run)),
    ]
    accept = button(t("Beat my run"), buttons.ACCEPT_DUEL, links.code(game), style="primary")
    return Screen("\n".join(lines), [[accept]])


def _own_run(tx: Tx, t: Translator, game: Game, player_id: int) -> list[str]:
    (own,) = rivalry.table(tx.session, game, player_id)
    heading = t("🏁 <b>Your run: {score}</b>", score=passing_on.score(t, own))
    return [heading, comparison.marks(tx, game, player_id)]


def _what_next(
    tx: Tx, t: Translator, run: Run, awaited: int | None
) -> tuple[list[str], list[list[Button]]]:
    game = run.game
    if not attempts.is_open(tx, game):
        return [t("This duel has closed.")], [[table.opener(t, game), steps.go(t, "duel")]]
    if awaited is not None:
        turn = t("Now it is up to {name}. I will send you the result.", name=mention(awaited))
        return [turn], []
    words = [
        t("Forward the next message to a friend, or to many. I will tell you how they do."),
        passing_on.open_until(t, chat_of(tx, run), game),
        passing_on.who_sees(t),
    ]
    again = button(t("Get the link"), buttons.PASS_ON, game.id)
    code = button(t("QR code"), buttons.DUEL_POSTER, links.code(game))
    return words, [[again, code], [table.opener(t, game), table.closer(t, game)]]


def _cut_short(tx: Tx, t: Translator, run: Run) -> Screen:
    game = run.game
    text = t("This game closed before you began.")
    if games.find_seat(tx, game, run.player_id):
        text = t("This game closed before you finished.")
    if game.kind is Kind.SPRINT:
        return Screen(text, [[steps.go(t, "sprint")]])
    return Screen(text, [[table.opener(t, game), steps.go(t, "duel")]])
