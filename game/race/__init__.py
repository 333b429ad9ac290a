"""Gorila, the dice race."""

from game.race.helpers import danger, danger_if_left, enters, reaches_goal
from game.race.rules import Move, Race, Rules

__all__ = ["Move", "Race", "Rules", "danger", "danger_if_left", "enters", "reaches_goal"]
