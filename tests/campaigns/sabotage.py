"""Faults planted in the bot as it is launched, to show that the checker can fail."""

from contextlib import contextmanager
from itertools import count

from sqlalchemy import func, select

from edbot.browser import table
from edbot.service import notices, privacy
from edbot.store.database import Database
from edbot.store.models.games import LoggedClaim
from edbot.store.models.notices import News
from edbot.writer.cache import Cache
from edbot.writer.transaction import PLAYER

_ONE_IN = 4
_CLAIMS = select(func.count()).select_from(LoggedClaim)


def drop_commits():
    """One in four transactions with a claim is rolled back, and reported as committed."""
    transaction, with_claims = Cache.transaction, count(1)

    @contextmanager
    def forgetful(cache, *arguments):
        with transaction(cache, *arguments) as tx:
            before = tx.session.scalar(_CLAIMS)
            yield tx
            dropped = tx.session.scalar(_CLAIMS) > before and next(with_claims) % _ONE_IN == 0
            if dropped:
                tx.session.connection().exec_driver_sql("ROLLBACK")
        if dropped:
            cache.close()

    Cache.transaction = forgetful


def remove_lock():
    """Commands no longer take the write lock. Migrations, the patient ones, still do."""
    lock = Database.lock

    def only_for_migrations(database, connection, *, patient=False):
        if patient:
            lock(database, connection, patient=True)
        else:
            connection.begin()

    Database.lock = only_for_migrations


def judge_afresh():
    """A touch that comes again is not given the verdict that it got the first time."""
    table._logged = lambda *_: None


def keep_notices():
    """A notice is not withdrawn with its subject, but only once it has been sent."""
    withdraw = notices.withdraw
    notices.withdraw = lambda tx, *news, **which: not news and withdraw(tx, **which)


def keep_names():
    """An erasure does all its work, and then stores the name again."""
    forget = privacy.forget

    def half_forget(tx, player_id):
        name = tx.get(PLAYER, player_id).name
        forget(tx, player_id)
        tx.get(PLAYER, player_id).name = name

    privacy.forget = half_forget


def mislay_news():
    """No group is told of an announcement, and a phone is told of its result twice."""
    tell = notices.tell

    def stutter(tx, news, *whom, **when):
        for _ in range(2 if news is News.TEXTED_RESULT else 1):
            tell(tx, news, *whom, **when)

    notices.tell, notices.tell_chats = stutter, lambda *_: None


SABOTAGE = {
    "dropped-commit": drop_commits,
    "no-lock": remove_lock,
    "judged-afresh": judge_afresh,
    "kept-notice": keep_notices,
    "kept-name": keep_names,
    "mislaid-news": mislay_news,
}
