"""Games played through the real service, at moments of the test's choosing."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from edbot.rules.cards import face_up
from edbot.rules.live import show
from edbot.rules.options import parse_options
from edbot.rules.state import Stage
from edbot.service import directory, zones
from edbot.service.play import endings, games, live
from edbot.store.models.games import Game, Kind, Phase, Status
from edbot.telegram import addresses
from edbot.writer.transaction import PLAYER, Tx

TABLES = ("periods", "standings", "ratings", "careers")


def at(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def dump(bot):
    return {table: sorted(map(repr, bot.query(f"SELECT * FROM {table}"))) for table in TABLES}


def travel(bot, moment):
    bot.skip(moment - bot.now())


class Past:
    def __init__(self, bot, group, seed=1):
        self.bot = bot
        self.group = group
        self.chance = Random(seed)

    def zone(self, name, moment):
        with self.bot.database.writing() as session:
            tx = Tx(session, moment)
            zones.set_zone(tx, self._chat(tx), name)

    def game(self, moment, *order, **how):
        """Five rounds, which finish in this order (of up to three users)."""
        takers = {2: [0, 0, 0, 0, 1], 3: [0, 0, 0, 1, 1]}[len(order)]
        return self.play(moment, [order[n] for n in takers], order, **how)

    def random_game(self, moment, users):
        """Now and then too short, or stopped, to be ranked."""
        seated = self.chance.sample(users, self.chance.randint(2, min(5, len(users))))
        takers = self.chance.choices(seated, k=self.chance.choice([3, 5, 6, 6, 8]))
        misses = {n: self.chance.choice(seated) for n in range(8) if self.chance.random() < 0.3}
        options = self.chance.choice(["", "", "", "minus", "party", "jokers", "hints"])
        stop = self.chance.choice([0, 0, 0, 0, 1, 9])
        return self.play(moment, takers, seated, misses=misses, options=options, unplayed=stop)

    def play(self, moment, takers, seated=(), *, misses=(), options="", unplayed=0, seconds=None):
        """Each of `takers` takes one card of a round. The game ends at `moment`; returns its id.

        `misses` is who claims a wrong card first, by the index of the round. Whoever else is
        `seated` takes part by being late in three rounds, or in a shorter game by one miss.
        """
        with self.bot.database.writing() as session:
            tx = Tx(session, moment - 600)
            ids = {u.id: addresses.player_for(tx, u.id, u.name).id for u in (*seated, *takers)}
            for player in ids.values():
                directory.sees(tx, self._chat(tx), tx.get(PLAYER, player))
            for player_id in ids.values():
                directory.sees(tx, self._chat(tx), tx.get(PLAYER, player_id))
            run = self._deal(tx, f"{options} rounds={len(takers) + unplayed}", list(ids.values()))
            busy = {user.id for user in (*takers, *(misses[n] for n in misses if n < len(takers)))}
            slow = [player for user, player in ids.items() if user not in busy]
            for index, taker in enumerate(takers):
                run.play = show(run.play, index + 1, Stage.CLAIMING, tx.now, timed=True)
                round = run.play.round
                tx.now += seconds[index] if seconds else self.chance.uniform(0.4, 3)
                wrong = next((c for c in face_up(round.table) if c not in round.right), None)
                for player in slow if index == 0 and len(takers) <= 3 else ():
                    live.grab(tx, run, player, wrong, round.number)
                if index in misses:
                    live.grab(tx, run, ids[misses[index].id], wrong, round.number)
                    tx.now += 3.5
                self._take(tx, run, ids[taker.id], moment if index == len(takers) - 1 else None)
                for player in slow if index < 3 < len(takers) else ():
                    live.grab(tx, run, player, round.right[0], round.number)
            if unplayed:
                endings.end_live(tx, run, Status.STOPPED)
            return run.game_id

    def _take(self, tx, run, player, last_at):
        round = run.play.round
        if last_at:
            shift, tx.now = last_at - tx.now, last_at
            run.play = _shifted(run.play, shift)
        assert live.grab(tx, run, player, round.right[0], round.number).verdict.scores
        if run.play.is_open(round.number):
            live.move_to(tx, run, live.rules_of(run).end_round(run.play))

    def _deal(self, tx, options, players):
        chat = self._chat(tx)
        game = Game(
            kind=Kind.LIVE if chat.is_group else Kind.SOLO,
            status=Status.RUNNING,
            chat_id=chat.id if chat.is_group else None,
            options=parse_options(options),
            started_at=tx.now,
        )
        run = games.create(tx, game, Phase.PLAYING, addresses.venue_for(tx, chat, 0).id)
        game.seed = str(self.chance.random())
        for player in players:
            games.seat(tx, game, player)
        live.move_to(tx, run, live.rules_of(run).start(players))
        return run

    def _chat(self, tx):
        chat = addresses.chat_for(tx, self.group.id, is_group=self.group.id < 0)
        chat.title = getattr(self.group, "title", None)
        return chat


def _shifted(play, seconds):
    return replace(play, round=replace(play.round, shown_at=play.round.shown_at + seconds))
