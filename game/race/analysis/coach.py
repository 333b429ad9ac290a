"""The race's coach, which finds the best move and says why it is better than another."""

from collections.abc import Mapping

from game.race.analysis.choices import own_chances
from game.race.analysis.comparison import Comparison, compare
from game.race.rules import Move, Race


def hint(race: Race) -> Comparison:
    """Return the move that the `hard` bot would play, compared with the next best."""
    if len(race.moves) == 1:
        return Comparison(race.moves[0], race.moves[0], "only")
    return explain(race, own_chances(race))


def explain(race: Race, chances: Mapping[Move, float], *tried: Move | None) -> Comparison:
    """Compare the best move with the first other one that was tried, or else with the next best."""
    best, second, *_ = sorted(chances, key=lambda move: -chances[move])
    other = next((move for move in tried if move not in (None, best)), None) or second
    return compare(race, best, other, chances[best] - chances[other])
