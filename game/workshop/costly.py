"""Finds the choices of a run that lost the most chance of winning."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.race.analysis.choices import MISTAKE, Choice, choice_at
from game.race.record import Play
from game.workshop.arena.contest import BOT_SEAT
from game.workshop.run import Run

SHOWN = 3
MOST_GAMES = 200  # of a longer run, so that the answer comes in seconds


class Costly(NamedTuple):
    game: int
    choice: Choice


def find_costly(run: Run, found: list[Costly]) -> Iterator[None]:
    """Keep the costliest choices so far in `found`, and yield after each small step."""
    for game in range(min(len(run.games), MOST_GAMES)):
        # A game's first event is a roll, so no choice is lost by starting after it.
        for at, ((_, race), (event, _)) in enumerate(pairwise(run.replay(game)), 1):
            if isinstance(event, Play) and race.turn == BOT_SEAT and len(race.moves) > 1:
                if (choice := choice_at(race, at, event.origin)).lost >= MISTAKE:
                    every = *found, Costly(game, choice)
                    found[:] = sorted(every, key=lambda it: -it.choice.lost)[:SHOWN]
                yield None
