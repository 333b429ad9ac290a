"""Measures how often a race piece is captured, by rolling dice through the real rules.

It shares no code with `game.race.analysis.danger`, so that it can check it.
"""

from functools import partial
from random import Random
from statistics import fmean

from game.race import Move, Race
from game.race.rules import FACES, tries_for
from game.seats import Seat

FORESIGHT = 3  # rolls that a simulated rival looks ahead when spending a 6


class Simulation:
    """One round of the rivals' turns after a move, to be played many times."""

    def __init__(self, race: Race, move: Move) -> None:
        assert race.turn is not None
        self.owner, self.progress = race.turn, move.target
        self.start = race.play(move)
        if self.start.turn == self.owner:  # after a 6: the owner leaves everything where it is
            rivals = [seat for seat in race.seats if seat not in (self.owner, *race.finished)]
            turn = min(rivals, key=lambda seat: (seat - self.owner) % race.board.arms)
            tries = tries_for(race.board, self.start.pieces[turn])
            self.start = self.start._replace(turn=turn, tries_left=tries)
        self._decided: dict[tuple[object, ...], Race] = {}

    def captures(self, trials: int, rng: Random) -> int:
        """Return in how many of these trials the piece is captured."""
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
        """Return the hunter's chance of capturing the piece within so many more rolls."""
        if self._is_captured(race):
            return 1
        if race.turn != hunter or not (rolls or race.moves):
            return 0
        if race.moves:
            return max(self._prospect(hunter, rolls, race.play(move)) for move in race.moves)
        return fmean(self._prospect(hunter, rolls - 1, race.roll(face)) for face in FACES)
