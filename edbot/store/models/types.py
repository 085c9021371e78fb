"""How the rules' values are stored."""

import msgspec
from sqlalchemy import Dialect, Text, TypeDecorator

from edbot.rules.cards import BY_CODE, Card, Table, notation, table
from edbot.rules.options import Options, parse_options
from edbot.rules.state import Play


class CardText(TypeDecorator[Card]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Card | None, dialect: Dialect) -> str | None:
        return None if value is None else value.code

    def process_result_value(self, value: str | None, dialect: Dialect) -> Card | None:
        return None if value is None else BY_CODE[value]


class TableText(TypeDecorator[Table]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Table | None, dialect: Dialect) -> str | None:
        return None if value is None else notation(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Table | None:
        return None if value is None else table(value)


class OptionWords(TypeDecorator[Options]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Options | None, dialect: Dialect) -> str | None:
        return None if value is None else " ".join(value.words())

    def process_result_value(self, value: str | None, dialect: Dialect) -> Options | None:
        return None if value is None else parse_options(value)


class PlayJson(TypeDecorator[Play]):
    """As its classes declare it. A new field needs a default; any other change, a migration."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Play | None, dialect: Dialect) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Play | None:
        return None if value is None else msgspec.json.decode(value, type=Play)
