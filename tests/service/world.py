"""The service by itself, with no channel: players see snapshots, and make claims."""

from edbot.service import timers
from edbot.service.nights import starting
from edbot.service.play import claims, runs, snapshots
from edbot.store.models.games import Kind, Phase, Venue
from edbot.store.models.notices import Notice
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import RUN, VENUE, Channel, Tx
from tests.support.clock import START
from tests.support.table import right_cards


class World(Channel):
    """Each step is a transaction of its own, as it is behind a channel."""

    def __init__(self, database):
        self.database, self.now, self.changed = database, START, []
        self.venue = self.do(lambda tx: _venue(tx, Kind.LIVE).id)

    def do(self, work):
        with self.database.writing() as session:
            tx = Tx(session, self.now, channels=[self])
            return work(tx)

    def run_changed(self, tx, run, change):
        self.changed += [] if run.id in self.changed else [run.id]

    def at_venue(self, work):
        return self.do(lambda tx: work(tx, tx.get(VENUE, self.venue)))

    def in_run(self, run_id, work):
        return self.do(lambda tx: work(tx, tx.get(RUN, run_id)))

    def players(self, count):
        def add(tx):
            return tx.insert(Player(name="Ada", chat_id=_venue(tx, Kind.SOLO).chat_id)).id

        return [self.do(add) for _ in range(count)]

    def wait(self, seconds):
        self.now += seconds
        for job in (timers.MOVES, timers.ENDINGS, starting.JOB):
            self.do(job.turn)

    def current(self):
        """The id of the run at the group's venue, if there is one."""
        return self.at_venue(lambda tx, venue: (run := runs.current_game(tx, venue)) and run.id)

    def look(self, run_id, viewer=None):
        return self.in_run(run_id, lambda tx, run: snapshots.of(tx, run, viewer))

    def show(self, run_id):
        """The round that lies open, which has reached the players now."""
        round = self.look(run_id).round
        self.in_run(run_id, lambda tx, run: runs.shown(tx, run, round[:2], tx.now))
        return round

    def claim(self, run_id, player, card, round):
        tapped = claims.Tapped(card, round.number)
        return self.in_run(run_id, lambda tx, run: claims.claim(tx, run, player, tapped))

    def play_out(self, run_id, *players):
        """In every round each of them, in this order, claims all the right cards."""
        while self.look(run_id).phase is Phase.PLAYING:
            round = self.show(run_id)
            for player in players:
                self.now += 1
                for card in right(round):
                    self.claim(run_id, player, card, round)
            self.wait(3)

    def notices(self):
        return self.do(lambda tx: tx.session.query(Notice.news, Notice.player_id).all())


def right(round):
    """By the tests' own statement of the rules."""
    on_table = {card.code: card for card in round.table if card}
    return [on_table[code] for code in right_cards(round.flip.value, list(on_table))]


def wrong(round):
    return next(card for card in round.table if card and card not in right(round))


def _venue(tx, kind):
    chat = tx.insert(Chat(is_group=kind is Kind.LIVE))
    return tx.insert(Venue(chat_id=chat.id, kind=kind))
