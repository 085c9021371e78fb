"""A duel's end queues its notices by itself, with no channel to help."""

from contextlib import closing

from sqlalchemy import select

from edbot.service import duels
from edbot.service.play import claims, runs
from edbot.service.play.contests import attempts
from edbot.store.models.games import Kind, Phase
from edbot.store.models.notices import News, Notice
from edbot.store.models.people import Chat, Player
from edbot.writer.transaction import Tx
from tests.support import shortcuts
from tests.support.clock import START


def play(tx, game, player):
    run = attempts.enter(tx, game, player)
    attempts.begin(tx, run)
    while run.phase is not Phase.OVER:
        round = run.play.round
        runs.shown(tx, run, (round.number, run.play.stage), tx.now)
        for card in round.right:
            claims.claim(tx, run, player, claims.Tapped(card, round.number))
    waiting = select(Notice.news, Notice.player_id).filter_by(subject_id=game.id)
    return tx.session.execute(waiting.order_by(Notice.id)).all()


def test_a_link_a_result_and_an_invitation(sqlite_url):
    with closing(shortcuts.quick_database(sqlite_url)) as database:
        shortcuts.migrate(database)
        with database.writing() as session:
            tx = Tx(session, START)
            ann, bo = (
                tx.insert(Player(name=name, chat_id=tx.insert(Chat(is_group=False)).id)).id
                for name in ("Ann", "Bo")
            )
            duel = duels.new_game(tx, Kind.DUEL, ann)
            assert play(tx, duel, ann) == [(News.DUEL_LINK, ann)]
            assert play(tx, duel, bo)[1:] == [(News.DUEL_RESULT, ann)]
            rematch = duels.ask_for_rematch(tx, bo, ann)
            assert play(tx, rematch, bo) == [(News.DUEL_INVITATION, ann)]
            assert play(tx, rematch, ann) == [(News.DUEL_RESULT, bo)]
