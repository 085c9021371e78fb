"""Reading a record past the ORM's attributes must hide nothing from the ORM."""

import pytest
from sqlalchemy import select, update

from edbot.store.models.people import Player


@pytest.fixture
def session(database):
    with database.writing() as session:
        yield session


def stored(session):
    player = Player(name="Stine")
    session.add(player)
    session.flush()
    return player


def test_an_assignment_is_written(session):
    stored(session).name = "John"
    assert session.scalar(select(Player.name)) == "John"


def test_what_has_expired_is_loaded_again(session):
    player = stored(session)
    session.connection().execute(update(Player).values(name="John"))
    assert player.name == "Stine"
    session.expire(player)
    assert player.name == "John"
