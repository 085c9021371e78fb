"""Pure drawing functions. Matplotlib is slow to load, so nothing is imported here."""

from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def points(self) -> tuple[float, float]:
        """Width and height, upright, in 72nds of an inch."""
        return (595.28, 841.89) if self is Paper.A4 else (612.0, 792.0)
