"""Claims and deals in a live or solo game."""

from math import ceil, inf

from sqlalchemy import select

from edbot.errors import Refusal
from edbot.language.i18n import translatable
from edbot.rules import computer
from edbot.rules.cards import Card
from edbot.rules.deals import Deal
from edbot.rules.live import LiveRules, seconds_until_anyone_deals
from edbot.rules.state import Play, Ruling, Stage, Verdict
from edbot.service import measures
from edbot.service.names import mention
from edbot.service.play import deadlines, endings, games, runs, teams
from edbot.store.models.games import LoggedClaim, Phase, Run, Status
from edbot.writer.transaction import Change, Tx

PAUSED = translatable("⏱ The game is paused.")


def rules_of(run: Run) -> LiveRules:
    return LiveRules(run.game.options, run.game.seed, run.game.on_devices)


def grab(
    tx: Tx, run: Run, player_id: int, card: Card, number: int, made_at: float | None = None
) -> Ruling:
    """A claim that names its round."""
    rules, made_at = rules_of(run), made_at or tx.now
    require_unpaused(run)
    play, ruling = rules.claim(games.play_of(run), player_id, card, number, made_at, tx.up_since)
    _enter(tx, run, play, [(player_id, ruling, made_at)])
    if ruling.round is None:
        games.log_late(tx, run.game, player_id, card, number)
    return ruling


def touch(tx: Tx, run: Run, player_id: int, card: Card, number: int, made_at: float) -> Ruling:
    """A claim in a race that devices time. If it is `HELD`, the timers judge it."""
    if games.play_of(run).recall(number) is None:
        return grab(tx, run, player_id, card, number, made_at)
    require_unpaused(run)
    play, ruling = rules_of(run).touch(games.play_of(run), player_id, card, number, made_at, tx.now)
    _enter(tx, run, play, [(player_id, ruling, made_at)])
    return ruling


def give(tx: Tx, run: Run, by: float = inf) -> None:
    """Judge the held touches that are due by then."""
    if run.play and run.play.round.held:
        play, rulings = rules_of(run).give(run.play, by)
        _enter(tx, run, play, [(touch.player, ruling, touch.at) for touch, ruling in rulings])


def declare(tx: Tx, run: Run, player_id: int, card: Card, typed_at: float) -> Ruling:
    require_unpaused(run)
    play, ruling = rules_of(run).declare(games.play_of(run), player_id, card, typed_at, tx.now)
    _enter(tx, run, play, [(player_id, ruling, tx.now)])
    return ruling


def note_seen(tx: Tx, run: Run) -> None:
    """A player has the newest round before them, though their channel may not have told us yet."""
    play = games.play_of(run)
    if play.round.shown_at is None:
        runs.shown(tx, run, (play.round.number, Stage.CLAIMING), tx.now, timed=False)


def taker(tx: Tx, run: Run, ruling: Ruling, number: int) -> int | None:
    """Who took the card of a late claim on round `number`, if anyone did."""
    if ruling.round:
        return ruling.round.takers.get(ruling.card)
    return tx.session.scalar(
        select(LoggedClaim.player_id).filter_by(
            game_id=run.game_id, round=number, card=ruling.card, verdict=Verdict.RIGHT
        )
    )


def dealer(run: Run) -> int | None:
    """The first person to take a card in the round, unless they have left. Never a computer."""
    play = games.play_of(run)
    first = next((who for who in play.round.takers.values() if who != run.game.computer_id), None)
    return None if first is None or play.tallies[first].left else first


def deal_next(tx: Tx, run: Run, player_id: int, number: int) -> None:
    """A tap on the dealer's button for round `number`."""
    measures.require_allowed(tx, run, player_id)
    play = games.play_of(run)
    if run.phase is Phase.OVER or (play.stage, play.round.number + 1) != (Stage.DEALING, number):
        raise Refusal("⏱ That round has been dealt already.")
    require_unpaused(run)
    wait = seconds_until_anyone_deals(play, tx.now)
    if wait and (entitled := dealer(run)) and entitled != player_id:
        raise Refusal(
            "⏱ {name} deals. In {seconds} s anyone can.", name=mention(entitled), seconds=ceil(wait)
        )
    run.active_at = tx.now
    move_to(tx, run, rules_of(run).next_round(play))


def move_to(tx: Tx, run: Run, play: Play) -> None:
    """Store the next state, and do what follows from it."""
    before, run.play = run.play, play
    if play.stage is Stage.OVER:
        endings.end_live(tx, run, Status.FINISHED)
        return
    dealt = before is None or before.round.number != play.round.number
    if dealt:
        games.log_deal(tx, run.game, play.round.number, Deal(play.round.flip, play.round.table))
    moved_on = dealt or (before and before.stage is not play.stage)
    usual = Change.USUAL if before else Change.BEGUN
    runs.changed(tx, run, usual if moved_on else Change.MID_ROUND)
    deadlines.schedule(tx, run)


def _enter(tx: Tx, run: Run, play: Play, judged: list[tuple[int, Ruling, float]]) -> None:
    """Store what claims have led to. Each comes with its player, and when it was made."""
    game, before = run.game, games.play_of(run)
    if play is before:
        return
    for player_id in dict.fromkeys(player_id for player_id, _, _ in judged):
        if player_id not in before.tallies and player_id in play.tallies:
            games.seat(tx, game, player_id, others=play.tallies.keys() - {player_id})
            play = teams.admit(tx, game, play, player_id) if game.options.teams else play
        elif player_id not in play.tallies:  # held, and the timers could not refuse it
            games.check_room(tx, game, {*play.tallies, *(t.player for t in before.round.held)})
    for player_id, ruling, made_at in judged:
        if player_id != game.computer_id:
            run.active_at = tx.now
        games.log_claim(tx, game, player_id, ruling, made_at)
    if game.computer_id:
        play = computer.woken(game.options, before, play, game.computer_id, tx.now)
    move_to(tx, run, play)


def require_unpaused(run: Run) -> None:
    if run.phase is Phase.PAUSED:
        raise Refusal(PAUSED)
