"""Gorila, the dice race."""

from game.race.rules import Move, Race, Rules

__all__ = ["Move", "Race", "Rules"]
