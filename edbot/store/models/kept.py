"""Records that every tap reads dozens of times, and so are read as fast as plain objects."""

from typing import TYPE_CHECKING, Any

from sqlalchemy import inspect
from sqlalchemy.orm import InstrumentedAttribute


class _UnlessLoaded:
    """It has no `__set__`, so Python asks it only for what the record's `__dict__` lacks."""

    def __init__(self, attribute: InstrumentedAttribute[Any]) -> None:
        self._attribute = attribute

    def __get__(self, record: object, model: type) -> Any:
        return self._attribute.__get__(record, model)


class Kept:
    """The ORM still loads what is missing or expired, and hears of every assignment."""

    if not TYPE_CHECKING:  # or mypy would accept any misspelt attribute

        def __init_subclass__(cls):
            super().__init_subclass__()
            if mapper := inspect(cls, raiseerr=False):
                for name, attribute in mapper.all_orm_descriptors.items():
                    setattr(cls, name, _UnlessLoaded(attribute))

        def __setattr__(self, name, value):
            attribute = getattr(type(self), name, None)
            if isinstance(attribute, InstrumentedAttribute):
                attribute.__set__(self, value)
            else:
                super().__setattr__(name, value)
