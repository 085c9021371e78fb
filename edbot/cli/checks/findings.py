"""What a check has to say."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    text: str
    fix: str = ""

    def __str__(self) -> str:
        # Some of the text is Telegram's or the database's, and may hold anything.
        text = "".join(char if char.isprintable() else " " for char in self.text)
        return f"{self.level:<8} {text}" + (f"\n{'':<8} Fix: {self.fix}" if self.fix else "")


def fine(text: str) -> Finding:
    return Finding(Level.OK, text)


def note(text: str) -> Finding:
    return Finding(Level.NOTE, text)


def problem(text: str, fix: str) -> Finding:
    return Finding(Level.PROBLEM, text, fix)
