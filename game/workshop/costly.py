"""Finds the choices of a run that lost the most chance of winning."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.race.analysis.choices import MISTAKE, Choice, choice_at
from game.race.record import Play, RaceMatch
from game.workshop.arena.contest import BOT_SEAT
from game.workshop.run import Run

SHOWN = 3
MOST_GAMES = 200  # of a longer run, so that the answer comes in seconds


class Costly(NamedTuple):
    game: int
    choice: Choice
    match: RaceMatch


def find_costly(run: Run, found: list[Costly]) -> Iterator[None]:
    """Add the costliest choices to `found`, the worst first, and yield after each small step."""
    mistakes = []
    for game in range(min(len(run.games), MOST_GAMES)):
        # A game's first event is a roll, so no choice is lost by starting after it.
        for at, ((_, race), (event, _)) in enumerate(pairwise(run.replay(game)), 1):
            if isinstance(event, Play) and race.turn == BOT_SEAT and len(race.moves) > 1:
                if (choice := choice_at(race, at, event.origin)).lost >= MISTAKE:
                    mistakes.append((game, choice))
                yield None
    for game, choice in sorted(mistakes, key=lambda it: -it[1].lost)[:SHOWN]:
        found.append(Costly(game, choice, run.match(game)))
        yield None
