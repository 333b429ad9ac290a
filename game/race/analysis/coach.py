"""The coach: the best move, and what sets it apart from the next best."""

from collections.abc import Mapping

from game.race.analysis.choices import own_chances
from game.race.analysis.contrast import Contrast, contrast
from game.race.rules import Move, Race


def hint(race: Race) -> Contrast:
    """The move that `hard` would play."""
    if len(race.moves) == 1:
        return Contrast(race.moves[0], race.moves[0], "only")
    return explain(race, own_chances(race))


def explain(race: Race, chances: Mapping[Move, float], tried: Move | None = None) -> Contrast:
    """The best move against the one that was tried; or if that was it, against the next best."""
    best, second, *_ = sorted(chances, key=lambda move: -chances[move])
    other = second if tried is None or tried == best else tried
    return contrast(race, best, other, chances[best] - chances[other])
