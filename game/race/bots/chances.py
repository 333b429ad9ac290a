"""Estimates each player's chance of winning a race, if everyone plays well from here on."""

from game.race.bots import value_net
from game.race.rules import FACES, Move, Race, mover
from game.seats import Seat

Chances = dict[Seat, float]


def win_chances(race: Race) -> Chances:
    """Return each seat's chance of first place. Those of all sides sum to 1."""
    if race.finished:
        return _certain(race, race.finished[0])
    return _next_to_finish(race)


def move_chances(race: Race) -> dict[Move, Chances]:
    """Return everyone's chances after each legal move.

    Once first place is taken, they are the chances of finishing next.
    """
    chances = {}
    for move in race.moves:
        after = race.play(move)
        finishes = len(after.finished) > len(race.finished)
        chances[move] = (
            _certain(race, after.finished[-1]) if finishes else value_net.evaluate(after)
        )
    return chances


def best_move(race: Race) -> Move:
    seat = mover(race)
    if len(race.moves) == 1:
        return race.moves[0]
    chances = move_chances(race)
    return max(race.moves, key=lambda move: chances[move][seat])


def _next_to_finish(race: Race) -> Chances:
    assert race.turn is not None
    if race.moves:
        seat = race.turn
        return max(move_chances(race).values(), key=lambda chances: chances[seat])
    if race.tries_left == race.tries:
        return value_net.evaluate(race)
    # The network knows only a full set of tries. On any of them, 1 to 5 are the same miss.
    miss, six = _next_to_finish(race.roll(1)), _next_to_finish(race.roll(6))
    return {seat: miss[seat] + (six[seat] - miss[seat]) / len(FACES) for seat in race.seats}


def _certain(race: Race, winner: Seat) -> Chances:
    return {seat: float(seat in race.side_of(winner)) for seat in race.seats}
