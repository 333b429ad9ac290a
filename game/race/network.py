"""Each player's chance of finishing next, for now from how far their pieces have come."""

from math import exp

from game.race.rules import Race, advance, in_goal
from game.seats import Seat

WEIGHTS = "race/weights.bin"


def evaluate(race: Race) -> dict[Seat, float]:
    odds = {
        seat: exp(advance(own) / 50 + in_goal(own) / 2)
        for seat, own in race.pieces.items()
        if seat not in race.finished
    }
    total = sum(odds.values())
    return {seat: share / total for seat, share in odds.items()}
