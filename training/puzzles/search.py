"""Searches games of self-play for puzzles of five levels, in a mix that no habit solves."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from random import Random
from typing import NamedTuple

from game.race.bots import choose
from game.race.puzzles import book
from game.race.puzzles.book import DAYS, Puzzle
from game.race.rules import Move, Race
from game.seats import FOUR_SEATS
from training.playouts import Playouts, running
from training.puzzles.habits import HABITS, captures
from training.puzzles.proof import BATCH, ERRORS, LEAD, is_explained, played_out

MARGIN = 0.005  # beyond `LEAD`, so that new dice confirm a puzzle that was lucky with these
PROMISING = 0.055  # in a short trial; a smaller lead takes too long to prove
BATCHES = 12  # after which a candidate is given up


class Level(NamedTuple):
    """What one of a day's five puzzles is like. The shares are the most that may have a trait."""

    moves: range
    lead: range  # in points, as the network sees it
    solved_by_normal: float
    fools_normal: float
    solved_by_habit: float  # by any one of them
    capture_is_best: float
    has_no_capture: float

    @property
    def shares(self) -> Mapping[str, float]:
        own = {name: it for name, it in self._asdict().items() if isinstance(it, float)}
        return {**own, **dict.fromkeys(HABITS, self.solved_by_habit), "two_players": 0.55}


LEVELS = (
    Level(range(2, 3), range(10, 100), 1.0, 0.0, 0.56, 0.36, 0.5),
    Level(range(2, 4), range(8, 100), 1.0, 0.0, 0.47, 0.3, 0.45),
    Level(range(3, 5), range(7, 100), 1.0, 0.1, 0.37, 0.25, 0.45),
    Level(range(3, 5), range(6, 13), 0.43, 1.0, 0.35, 0.24, 0.47),
    Level(range(3, 5), range(6, 11), 0.2, 1.0, 0.35, 0.24, 0.5),
)


def traits(race: Race, best: Move) -> Iterator[str]:
    """Yield the names of a puzzle's traits, with those first that are quick to work out."""
    if best.captures is not None:
        yield "capture_is_best"
    elif not captures(race):
        yield "has_no_capture"
    if len(race.seats) == 2:
        yield "two_players"
    yield "solved_by_normal" if choose(race, "normal", Random(0)) == best else "fools_normal"
    yield from (name for name, habit in HABITS.items() if habit(race) == best)


class Collection:
    """The puzzles of one level. It takes only those that keep the traits near their shares."""

    def __init__(self, level: Level) -> None:
        self.level, self.shares = level, level.shares
        self.puzzles: list[Puzzle] = []
        self.counts = Counter[str]()

    def is_for(self, moves: int, lead: int) -> bool:
        return len(self.puzzles) < DAYS and moves in self.level.moves and lead in self.level.lead

    def has_room_for(self, race: Race, best: Move) -> bool:
        """Return True if a puzzle would, on the whole, bring the traits nearer to their shares.

        It may add to one that is too common, if it lacks enough of the others that are.
        """
        size = len(self.puzzles)
        excess = {it: max(self.counts[it] - share * size, 0) for it, share in self.shares.items()}
        room = sum(excess[it] * share for it, share in self.shares.items())
        return all(used <= room for used in accumulate(excess[it] for it in traits(race, best)))

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.counts.update(traits(puzzle.race, puzzle.race.moves[puzzle.best]))


def position_in(words: str) -> Race:
    """Return a position that candidates.c has printed, turned so that seat 0 is to move."""
    turn, roll, seated, *flat = map(int, words.split())
    pieces = {(s - turn) % 4: flat[4 * s : 4 * s + 4] for s in FOUR_SEATS if seated >> s & 1}
    return Race.new(pieces, book.RULES, pieces=pieces).roll(roll)


def proved(playouts: Playouts, race: Race, best: int, game: int) -> Puzzle | None:
    trial, *seeds = range(BATCHES * game, BATCHES * (game + 1))
    if playouts.of(race, 2 * BATCH, trial).lead(best) < PROMISING:
        return None
    outcomes = played_out(playouts, race, best, seeds, LEAD + MARGIN)
    wins = tuple(round(100 * outcomes.share(move)) for move in range(len(race.moves)))
    return Puzzle(race, wins) if outcomes.lead(best, -ERRORS) >= LEAD + MARGIN else None


def find_days(playouts: Playouts) -> list[tuple[Puzzle, ...]]:
    """Return each day's five puzzles.

    No two come from one game, or have the same pieces to move with the same roll.
    """
    collections = [*map(Collection, LEVELS)]
    extras = (book.extra(number).race for number in range(1, book.EXTRAS + 1))
    seen: set[object] = {(race.pieces[0], race.die) for race in extras}
    with running("candidates") as (_, lines):
        for line in lines:
            *numbers, words = line.split(maxsplit=4)
            game, moves, lead, best = map(int, numbers)
            if game in seen or not (open_ := [it for it in collections if it.is_for(moves, lead)]):
                continue
            race = position_in(words)
            if (mark := (race.pieces[0], race.die)) in seen:
                continue
            move = race.moves[best]
            taker = next((it for it in reversed(open_) if it.has_room_for(race, move)), None)
            if taker and is_explained(race, move) and (found := proved(playouts, race, best, game)):
                taker.add(found)
                seen |= {game, mark}
                sizes = [len(it.puzzles) for it in collections]
                if sum(sizes) % 50 == 0:
                    print(f"After {game:,} games:", *sizes, file=sys.stderr)
                if min(sizes) == DAYS:
                    break
    rng = Random(1)
    return [*zip(*(rng.sample(it.puzzles, DAYS) for it in collections), strict=True)]
