"""The pictures that /chart sends."""

from edbot.pictures.progress import GameForm, progress_chart
from edbot.pictures.standings import MOST_LINES, Line, standings_chart

__all__ = ["MOST_LINES", "GameForm", "Line", "progress_chart", "standings_chart"]
