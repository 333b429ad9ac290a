"""What each choice in a race cost, and which are worth another look."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.race.analysis.contrast import EQUAL
from game.race.bots.chances import move_chances, mover
from game.race.record import Play, RaceMatch
from game.race.rules import Move, Race
from game.seats import Seat

MISTAKE, BLUNDER = 0.015, 0.05  # of winning chance
MOMENTS = 3


class Choice(NamedTuple):
    at: int  # how many events came before it
    seat: Seat
    played: Move
    chances: Mapping[Move, float]  # the chooser's, after each legal move

    @property
    def best(self) -> Move:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def lost(self) -> float:
        return self.chances[self.best] - self.chances[self.played]

    @property
    def at_stake(self) -> float:
        """What a move at random would lose."""
        return self.chances[self.best] - sum(self.chances.values()) / len(self.chances)

    @property
    def is_real(self) -> bool:
        return self.chances[self.best] - min(self.chances.values()) >= EQUAL


def own_chances(race: Race) -> dict[Move, float]:
    seat = mover(race)
    return {move: chances[seat] for move, chances in move_chances(race).items()}


def choice_at(race: Race, at: int, origin: int) -> Choice:
    return Choice(at, mover(race), race.move_from(origin), own_chances(race))


def choices(match: RaceMatch) -> Iterator[Choice]:
    """People's, until first place is decided. Each takes a moment to work out."""
    for at, (race, event) in enumerate(zip(match.states, match.events, strict=False)):
        is_open = len(race.moves) > 1 and not race.finished
        if is_open and isinstance(event, Play) and not match.players_at(at)[mover(race)].bot:
            yield choice_at(race, at, event.origin)


def moments(made: Iterable[Choice]) -> list[Choice]:
    """The worst mistakes, each person's by turns; then, if those are too few, the best finds."""
    real = [choice for choice in made if choice.is_real]
    wrong = sorted((it for it in real if it.lost >= MISTAKE), key=lambda it: -it.lost)
    by_turns = sorted(
        wrong, key=lambda it: sum(o.seat == it.seat for o in wrong if o.lost > it.lost)
    )
    others = sorted((it for it in real if it.lost < MISTAKE), key=lambda it: -it.at_stake)
    return sorted([*by_turns, *others][:MOMENTS], key=lambda it: it.at)
