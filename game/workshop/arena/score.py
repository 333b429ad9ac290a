"""A bot's share of wins, with what can be told apart from luck."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

Z = 1.96  # for 95 %


def wilson(hits: float, tries: int) -> tuple[float, float]:
    """Return a share's 95 % Wilson interval, which stays sound with few tries and near its ends."""
    middle = (hits + Z**2 / 2) / (tries + Z**2)
    half = Z * sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return middle - half if hits else 0.0, middle + half if hits < tries else 1.0


class Score(NamedTuple):
    games: int
    wins: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)

    def compared_with(self, share: float) -> int:
        """Return 1 if it is above a share beyond luck, -1 if it is below, and otherwise 0."""
        low, high = self.interval
        return (low > share) - (high < share)


def compare_runs(now: Sequence[bool], before: Sequence[bool]) -> int:
    """Compare two runs with the same dice, by the games that only one of them won."""
    differing = [won for won, earlier in zip(now, before, strict=True) if won != earlier]
    return Score(len(differing), sum(differing)).compared_with(0.5) if differing else 0
