"""A person's skill in the race, from their marks. docs/progress.md has the method."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.play.definition import Choice
from game.seats import LEVELS, Seat
from game.storage.history import Mark

GAMES = 20  # that a figure is from
PER_POINT = 50  # of skill, for each point that a choice loses
OF_BOTS = dict(zip(LEVELS, (44, 59, 77, 100), strict=True))  # from `benchmarks.skill`
LEAST_FOR_A_TREND, CHANGE = 4, 5  # games, points


class Skill(NamedTuple):
    figure: int
    games: int
    lost: float  # points of winning chance, in each real choice
    line: tuple[int, ...]  # the figure as it stood after each game
    trend: str | None

    @property
    def level(self) -> str:
        """Of the bot that plays most alike."""
        return min(LEVELS, key=lambda level: abs(OF_BOTS[level] - self.figure))


def marks_for(day: str, id_: str, choices: Iterable[Choice]) -> dict[Seat, Mark]:
    real: dict[Seat, list[Choice]] = {}
    for choice in choices:
        if choice.is_real:
            real.setdefault(choice.seat, []).append(choice)
    return {
        seat: Mark(day, id_, len(own), round(10_000 * sum(it.lost for it in own)))
        for seat, own in real.items()
    }


def points_lost(marks: Sequence[Mark]) -> float:
    return sum(it.lost for it in marks) / 100 / max(sum(it.choices for it in marks), 1)


def figure(marks: Sequence[Mark]) -> int:
    return max(round(100 - PER_POINT * points_lost(marks)), 0)


def skill(marks: Sequence[Mark]) -> Skill | None:
    if not (latest := marks[-GAMES:]):
        return None
    half, trend = len(latest) // 2, None
    if len(latest) >= LEAST_FOR_A_TREND:
        change = figure(latest[half:]) - figure(latest[:half])
        trend = "steady" if abs(change) < CHANGE else "up" if change > 0 else "down"
    line = tuple(figure(marks[: end + 1][-GAMES:]) for end in range(len(marks)))
    return Skill(figure(latest), len(latest), points_lost(latest), line, trend)
