"""Every table. Times are seconds since 1970, UTC."""

from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import MetaData

from edbot.store.models.base import Base


def metadata() -> MetaData:
    """The whole schema, for Alembic and for whatever walks all tables."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return Base.metadata
