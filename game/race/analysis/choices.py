"""Measures how much winning chance each move lost, and picks the ones worth a second look."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.race.analysis.comparison import EQUAL
from game.race.bots.chances import move_chances
from game.race.record import Play, RaceMatch
from game.race.rules import Move, Race, mover
from game.seats import Seat

MISTAKE, BLUNDER = 0.015, 0.05  # the least winning chance that each loses
MOMENTS = 3  # how many choices are shown again after a game


class Choice(NamedTuple):
    """A move that a player chose among several, with the worth of each."""

    at: int  # how many events came before it
    seat: Seat
    played: Move
    chances: Mapping[Move, float]  # the player's chance of winning after each legal move

    @property
    def best(self) -> Move:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def lost(self) -> float:
        """The winning chance that the move lost, compared with the best."""
        return self.chances[self.best] - self.chances[self.played]

    @property
    def at_stake(self) -> float:
        """The winning chance that a random move would lose on average."""
        return self.chances[self.best] - sum(self.chances.values()) / len(self.chances)

    @property
    def is_real(self) -> bool:
        """True if the best move is clearly better than the worst."""
        return self.chances[self.best] - min(self.chances.values()) >= EQUAL


def own_chances(race: Race) -> dict[Move, float]:
    """Return the winning chance of the player on turn after each legal move."""
    seat = mover(race)
    return {move: chances[seat] for move, chances in move_chances(race).items()}


def choice_at(race: Race, at: int, origin: int) -> Choice:
    """Return the choice of moving the piece at `origin`, as the event with index `at`."""
    return Choice(at, mover(race), race.move_from(origin), own_chances(race))


def choices(match: RaceMatch) -> Iterator[Choice]:
    """Yield each choice that a person made before first place was decided.

    Each takes a moment to work out, so a caller can pause between them.
    """
    for at, (race, event) in enumerate(zip(match.states, match.events, strict=False)):
        is_open = len(race.moves) > 1 and not race.finished
        if is_open and isinstance(event, Play) and not match.players_at(at)[mover(race)].bot:
            yield choice_at(race, at, event.origin)


def moments(made: Iterable[Choice]) -> list[Choice]:
    """Return the few choices to look at again, in the order of the game.

    They are the worst mistakes, taken from each person in turn. If there are too few, the good
    moves with the most at stake are added.
    """
    real = [choice for choice in made if choice.is_real]
    wrong = sorted((it for it in real if it.lost >= MISTAKE), key=lambda it: -it.lost)
    by_turns = sorted(
        wrong, key=lambda it: sum(o.seat == it.seat for o in wrong if o.lost > it.lost)
    )
    others = sorted((it for it in real if it.lost < MISTAKE), key=lambda it: -it.at_stake)
    return sorted([*by_turns, *others][:MOMENTS], key=lambda it: it.at)
