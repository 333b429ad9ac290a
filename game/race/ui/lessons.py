"""Picks the tips for a first race, so that each rule is taught when it first matters."""

from collections.abc import Iterator

from game.race.board import HOME
from game.race.bots.reach import hunters
from game.race.rules import Race
from game.race.ui.cues import kind_of
from game.seats import Seat


def lessons(race: Race, seat: Seat, *, real_die: bool = False) -> Iterator[str]:
    """Yield the names of the tips that suit the person on turn, the most urgent first."""
    own, kinds = race.pieces[seat], {kind_of(race, move) for move in race.moves}
    if not race.moves:
        yield "real_die" if real_die else "roll"
        if race.tries == 3:
            yield "tries"
        if any(hunters(race, seat, progress) for progress in own):
            yield "chased"
        return
    if len(race.moves) > 1:
        yield "choose"
    yield from (kind for kind in ("enter", "capture", "goal") if kind in kinds)
    if any(HOME < move.origin < race.board.goal for move in race.moves):
        yield "way"
