"""The fork server imports this, and so does once what each forked `edbot` would begin with."""

# ruff: noqa: F401
import gc

import psycopg
import pytest
import sqlalchemy.dialects.postgresql.psycopg
import uvloop
from sqlalchemy.orm import configure_mappers

import edbot.cli.check
import edbot.playground.botapi
import edbot.room
import edbot.sms.intake
import edbot.sms.sender
import tests.support.forks
from edbot import app
from edbot.store import schema
from edbot.telegram.features import all_routes

app._load_words()
all_routes()
configure_mappers()
schema.tables_at(schema.revisions()[-1])
gc.freeze()
