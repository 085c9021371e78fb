"""Which view shows a run as it stands."""

from edbot.language.i18n import Translator
from edbot.service import tournaments
from edbot.service.play import games, snapshots
from edbot.store.models.games import Kind, Phase, Run, Status
from edbot.telegram.context import Identity
from edbot.telegram.features import challenges
from edbot.telegram.features.daily import views as daily_views
from edbot.telegram.features.duels import results
from edbot.telegram.features.lobby import views as lobby_views
from edbot.telegram.features.play import board, result
from edbot.telegram.features.tournaments import views as tournament_views
from edbot.telegram.screens import Screen
from edbot.writer.transaction import Tx


def draw(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    if run.player_id is not None:
        return _attempt(tx, t, me, run)
    if run.is_podium:
        return tournament_views.podium(tx, t, run)
    if run.game.status is Status.CANCELLED:
        return (
            tournament_views.called_off(t, run)
            if run.game.follows_a_game
            else lobby_views.closed(t)
        )
    if run.phase is Phase.OVER and run.game.tournament_id:
        pause = tournaments.break_after(tx, run.game)
        screen = result.in_tournament(tx, t, run, pause)
        return lobby_views.with_table(t, me, pause, screen) if pause else screen
    if run.phase is Phase.OVER:
        return result.game_over(tx, t, run)
    if run.game.kind.is_contest:
        return challenges.announcement(tx, t, me, run)
    if run.phase is Phase.WAITING and run.game.follows_a_game:
        return lobby_views.with_table(t, me, run, tournament_views.running_table(tx, t, run))
    if run.phase is Phase.WAITING:
        return lobby_views.lobby(tx, t, me, run)
    if run.game.on_devices:
        return lobby_views.game_is_on(t, me, run)
    return _in_play(tx, t, run)


def counting(t: Translator, run: Run) -> Screen:
    """Holds the place of a result."""
    if run.game.kind.is_contest:
        return challenges.closing(t)
    if run.is_podium:
        return Screen(t("🏆 Adding up the tournament…"))
    return Screen(t("🏁 That's it! Counting the cards…"))


def retired(t: Translator) -> Screen:
    """What is left of an old board that cannot be deleted."""
    return Screen(t("⬇️ This has moved further down."))


def _in_play(tx: Tx, t: Translator, run: Run) -> Screen:
    view = snapshots.of(tx, run, run.player_id)
    if view.round is None:
        raise LookupError(f"Run {run.id} has not been dealt")
    if run.player_id and view.round.flip:
        return board.attempt_board(t, view, view.round, view.round.flip)
    return board.live_board(t, view, view.round)


def _attempt(tx: Tx, t: Translator, me: Identity, run: Run) -> Screen:
    if run.phase is Phase.WAITING:
        return challenges.ready(tx, t, run)
    if run.phase is Phase.PLAYING:
        return _in_play(tx, t, run)
    if run.game.kind is Kind.DAILY and games.find_seat(tx, run.game, run.player_id):
        return daily_views.outcome(tx, t, me, run)
    if run.game.kind.is_personal:
        return results.outcome(tx, t, run)
    return challenges.done(tx, t, run)
