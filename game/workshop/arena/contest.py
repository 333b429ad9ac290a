"""A contest: numbered games between one bot and a character, which a seed fixes."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.race.board import CLASSIC
from game.race.bots import choose
from game.race.bots.value_net import WEIGHTS
from game.race.record import ROLLS, Event, Play
from game.race.rules import Move, Race

NETWORK = WEIGHTS[CLASSIC]  # the file with which `hard` plays, and choices are judged
BOT_SEAT = 0
SEATS = {2: (0, 2), 4: (0, 1, 2, 3)}  # by the number of players
SEEDS = range(10**9)
DICE, RIVALS, BOT = range(3)  # what each stream of random numbers is for

Chooser = Callable[[Race], Move]


class Contest(NamedTuple):
    against: str = "normal"
    players: int = 2
    games: int = 200
    seed: int = 1

    @property
    def seats(self) -> tuple[int, ...]:
        return SEATS[self.players]

    def first(self, game: int) -> int:
        """Return the seat that starts a game. The seats take turns at that."""
        return self.seats[game % self.players]

    def seed_for(self, game: int, use: int, seat: int = BOT_SEAT) -> int:
        return self.seed << 48 | game << 8 | use << 4 | seat

    def events(self, game: int, bot: Chooser) -> Iterator[tuple[Event, Race]]:
        """Play one game under the usual rules, and yield each event with the race after it.

        Games are counted from 0. Each seat has dice of its own, so two bots get the same rolls.
        """
        dice = {seat: Random(self.seed_for(game, DICE, seat)).random for seat in self.seats}
        rivals = Random(self.seed_for(game, RIVALS))
        race = Race.new(self.seats, first=self.first(game))
        while (seat := race.turn) is not None:
            if race.moves:
                move = bot(race) if seat == BOT_SEAT else choose(race, self.against, rivals)
                yield Play(move.origin), (race := race.play(move))
            else:
                roll = ROLLS[int(6 * dice[seat]())]
                yield roll, (race := race.roll(roll.face))
