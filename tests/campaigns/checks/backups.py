"""A backup that was taken during play restores to one moment of that play."""

from tests.campaigns.checks import claims, erasures, notices, ratings, stored
from tests.campaigns.checks.violations import Broken, Violation


async def restore(deployment, backup, database_url):
    """Returns the violations."""
    code, _, complaint = await deployment.edbot("restore", backup.file, database_url=database_url)
    return [Violation(Broken.BACKUP, f"{backup.file}: {complaint}")] if code else []


def check(crowd, backup, database_url, final):
    """`database_url` is where it was restored, and `final` what the bot ended with."""
    saved = stored.read(database_url, crowd.erasures)
    found = [
        *compare(crowd, saved, final, backup.begun_at),
        *notices.check_stored(saved),
        *erasures.check_tables(crowd, database_url, backup.begun_at),
        *ratings.check(database_url),
    ]
    return [Violation(kind, f"in {backup.file.name}: {detail}") for kind, detail in found]


def compare(crowd, saved, final, begun_at):
    for sitting in crowd.sittings:
        game = saved.game_of(sitting)
        for claim, text in claims.unstored(sitting, game, before=begun_at):
            yield Broken.BACKUP, f"{claim} was told as {text!r} before it, and is missing"
    for game in saved.games.values():
        if game["kind"] not in stored.CONTESTS:
            yield from ((Broken.BACKUP, f"game {game['id']}: {x}") for _, x in claims.scores(game))
        later = final.games.get(game["id"])
        for claim in claims.kept(game, by="id") - claims.kept(later, by="id"):
            yield Broken.TAKEN_BACK, f"game {game['id']} had {claim}, and has lost it"
