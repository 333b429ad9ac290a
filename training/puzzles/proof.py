"""Proves a puzzle's answer by playing its moves out, and checks that it can be explained."""

from collections.abc import Iterable

from game.race.analysis.comparison import weighed_reasons
from game.race.rules import Move, Race
from training.playouts import Outcomes, Playouts

LEAD = 0.03  # of winning chance, over every other move
ERRORS = 3  # standard errors to spare; so many, because many puzzles are each tested many times
BATCH = 1000  # games for each move


def played_out(
    playouts: Playouts, race: Race, best: int, seeds: Iterable[int], lead: float = LEAD
) -> Outcomes:
    """Play a batch of games for each seed, until the best move is clearly above or below a lead."""
    total = Outcomes([0] * 2 ** len(race.moves))
    for batches, seed in enumerate(seeds, 1):
        total = total.plus(playouts.of(race, BATCH, seed))
        if batches > 1 and not total.lead(best, -ERRORS) < lead < total.lead(best, ERRORS):
            break
    return total


def is_explained(race: Race, best: Move) -> bool:
    """Return True if the coach's reason against each other move outweighs its reasons for it."""

    def weight(better: Move, worse: Move) -> float:
        return max((it for it, _ in weighed_reasons(race, better, worse)), default=0)

    return all(weight(best, move) > weight(move, best) for move in race.moves if move != best)
