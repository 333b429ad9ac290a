"""What a first race teaches, each at the moment when it first matters."""

from collections.abc import Iterator

from game.race.bots.reach import hunters
from game.race.rules import GOAL, HOME, Race, tries_for
from game.race.ui.cues import kind_of
from game.seats import Seat


def lessons(race: Race, seat: Seat) -> Iterator[str]:
    """Those that fit the person on turn, the most pressing first."""
    own, kinds = race.pieces[seat], {kind_of(move) for move in race.moves}
    if not race.moves:
        yield "roll"
        if tries_for(own) == 3:
            yield "tries"
        if any(hunters(race.pieces, seat, progress) for progress in own):
            yield "chased"
        return
    if len(race.moves) > 1:
        yield "choose"
    yield from (kind for kind in ("enter", "capture", "goal") if kind in kinds)
    if any(HOME < move.origin < GOAL for move in race.moves):
        yield "way"
