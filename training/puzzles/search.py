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
    """What one of a day's five puzzles is like. Each share is the most that should have a trait."""

    moves: range
    lead: range  # in points, as the network sees it
    habit: float  # the share that any one habit solves
    capture: float  # the share whose answer is a capture
    no_capture: float = 0.45  # the share that offers none
    normal: float = 1  # the share that the `normal` bot solves
    not_normal: float = 1

    @property
    def shares(self) -> Mapping[str, float]:
        return {
            "capture_is_best": self.capture,
            "has_no_capture": self.no_capture,
            "two_players": 0.55,
            "solved_by_normal": self.normal,
            "fools_normal": self.not_normal,
            **dict.fromkeys(HABITS, self.habit),
        }


LEVELS = (
    Level(range(2, 3), range(10, 100), habit=0.56, capture=0.36, no_capture=0.5, not_normal=0),
    Level(range(2, 4), range(8, 100), habit=0.47, capture=0.3, not_normal=0),
    Level(range(3, 5), range(7, 100), habit=0.37, capture=0.25, not_normal=0.1),
    Level(range(3, 5), range(6, 13), habit=0.35, capture=0.24, no_capture=0.47, normal=0.43),
    Level(range(3, 5), range(6, 11), habit=0.35, capture=0.24, no_capture=0.5, normal=0.2),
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

        Each trait that is too common weighs as much as its excess. A puzzle is taken if its own
        traits weigh no more than those of an average puzzle would, if all shares were met.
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
    used_games: set[int] = set()
    seen = {(race.pieces[0], race.die) for race in extras}
    with running("candidates") as (_, lines):
        for line in lines:
            *numbers, words = line.split(maxsplit=4)
            game, moves, lead, best = map(int, numbers)
            open_ = [it for it in collections if it.is_for(moves, lead)]
            if game in used_games or not open_:
                continue
            race = position_in(words)
            if (mark := (race.pieces[0], race.die)) in seen:
                continue
            move = race.moves[best]
            taker = next((it for it in reversed(open_) if it.has_room_for(race, move)), None)
            if taker and is_explained(race, move) and (found := proved(playouts, race, best, game)):
                taker.add(found)
                used_games.add(game)
                seen.add(mark)
                sizes = [len(it.puzzles) for it in collections]
                if sum(sizes) % 50 == 0:
                    print(f"After {game:,} games:", *sizes, file=sys.stderr)
                if min(sizes) == DAYS:
                    break
    rng = Random(1)
    return [*zip(*(rng.sample(it.puzzles, DAYS) for it in collections), strict=True)]
