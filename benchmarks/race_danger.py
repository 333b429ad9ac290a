"""The coach's danger against simulation: python -m benchmarks.race_danger

The simulation rolls dice through `Race.roll` and `Race.play`, and shares no code with the coach.
"""

import argparse
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from benchmarks.race_games import Z, choices, print_heading, print_row, share
from game.race import Move, Race
from game.race.coach import danger
from game.race.rules import FACES, GOAL, tries_for
from game.seats import Seat

FORESIGHT = 3  # rolls that a simulated rival looks ahead when spending a 6
BANDS = [(0, 0.01), (0.01, 0.1), (0.1, 0.2), (0.2, 0.3), (0.3, 0.5), (0.5, 1.01)]


class Simulation:
    """One round of the rivals' turns after a move, to be played many times."""

    def __init__(self, race: Race, move: Move) -> None:
        assert race.turn is not None
        self.owner, self.progress = race.turn, move.target
        self.start = race.play(move)
        if self.start.turn == self.owner:  # after a 6: the owner leaves everything where it is
            rivals = [seat for seat in race.seats if seat not in (self.owner, *race.finished)]
            turn = min(rivals, key=lambda seat: (seat - self.owner) % 4)
            self.start = self.start._replace(
                turn=turn, tries_left=tries_for(self.start.pieces[turn])
            )
        self._decided: dict[tuple[object, ...], Race] = {}

    def captures(self, trials: int, rng: Random) -> int:
        return sum(self._round(rng) for _ in range(trials))

    def _round(self, rng: Random) -> bool:
        race = self.start
        while race.turn not in (self.owner, None) and not self._is_captured(race):
            race = self._hunt(race, rng) if race.moves else race.roll(rng.choice(FACES))
        return self._is_captured(race)

    def _is_captured(self, race: Race) -> bool:
        return self.progress not in race.pieces[self.owner]

    def _hunt(self, race: Race, rng: Random) -> Race:
        """Capture if possible, spend a 6 as well as possible, and else play any move."""
        options = [race.play(move) for move in race.moves]
        if race.die != 6 or len(options) == 1:
            return next(filter(self._is_captured, options), rng.choice(options))
        key = (race.turn, *race.pieces.values())
        if key not in self._decided:
            self._decided[key] = max(options, key=partial(self._prospect, race.turn, FORESIGHT))
        return self._decided[key]

    def _prospect(self, hunter: Seat | None, rolls: int, race: Race) -> float:
        if self._is_captured(race):
            return 1
        if race.turn != hunter or not (rolls or race.moves):
            return 0
        if race.moves:
            return max(self._prospect(hunter, rolls, race.play(move)) for move in race.moves)
        return fmean(self._prospect(hunter, rolls - 1, race.roll(face)) for face in FACES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=600)
    parser.add_argument("--trials", type=int, default=2_000, help="for each move")
    options = parser.parse_args()
    rng, trials = Random("danger"), options.trials
    results: list[tuple[float, int]] = []
    for race in choices(options.moves * 2, rng):
        move = rng.choice(race.moves)
        if move.target < GOAL and len(results) < options.moves:
            results.append((danger(race, move), Simulation(race, move).captures(trials, rng)))

    print_heading("danger, %", "moves", "said, %", "captured, %", "largest gap, points")
    for low, high in BANDS:
        if band := [(said, hits) for said, hits in results if low <= said < high]:
            print_row(
                f"{100 * low:.0f}–{100 * min(high, 1):.0f}",
                len(band),
                f"{100 * fmean(said for said, _ in band):.1f}",
                share(sum(hits for _, hits in band), trials * len(band)),
                f"{100 * max(abs(said - hits / trials) for said, hits in band):.1f}",
            )
    errors = [
        (abs(hits / trials - p), sqrt(p * (1 - p) / trials)) for p, hits in results if p > 0.01
    ]
    agree = sum(gap <= Z * spread for gap, spread in errors)
    print(f"\nOf dangers above 1 %, {share(agree, len(errors))} % are within sampling error.")


if __name__ == "__main__":
    main()
