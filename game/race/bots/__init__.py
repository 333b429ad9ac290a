"""Who plays the race when no person does."""

from game.race.bots.levels import choose

__all__ = ["choose"]
