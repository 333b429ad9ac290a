"""The bots that play the race."""

from game.race.bots.levels import choose

__all__ = ["choose"]
