"""The coach: the best move with a reason that is true of the position, and each move's danger."""

from collections.abc import Iterator
from typing import NamedTuple

from game.race.chances import best_move, mover
from game.race.danger import capture_chance, danger
from game.race.reach import hunters, on_rival_start, on_track, prey
from game.race.rules import GOAL, HOME, START, Move, Race

__all__ = ["Hint", "danger", "hint"]

NOTICEABLY_SAFER = 0.03  # a smaller gain is true, but it is not why the move is best


class Hint(NamedTuple):
    move: Move
    reason: str
    count: int = 0  # type: ignore[assignment]  # rival pieces, for "escapes" and "threatens"


def hint(race: Race) -> Hint:
    """The move that `hard` would play, and the weightiest fact that sets it apart."""
    best = best_move(race)
    if len(race.moves) == 1:
        return Hint(best, "only")
    facts = list(_facts(race, best))
    others = [{fact.reason for fact in _facts(race, move)} for move in race.moves if move != best]
    telling = [fact for fact in facts if any(fact.reason not in other for other in others)]
    return (telling or facts or [Hint(best, "best_chance")])[0]


def _facts(race: Race, move: Move) -> Iterator[Hint]:
    """All that can be said for a move, the weightiest first."""
    seat, (origin, target, captured) = mover(race), move
    after = race.play(move)
    chased_by, exposed = hunters(race.pieces, seat, origin), _lands_in_reach(race, move)
    exposed_others = [m for m in race.moves if m != move and _lands_in_reach(race, m)]

    if seat in after.finished:
        yield Hint(move, "finishes")
    if captured is not None:
        yield Hint(move, "captures")
    if origin < GOAL <= target:
        yield Hint(move, "reaches_goal")
    if on_rival_start(race.pieces, seat, origin) and not exposed:
        yield Hint(move, "leaves_rival_start")
    if chased_by and not exposed:
        yield Hint(move, "escapes", chased_by)
    elif on_track(origin) and _safety_gained(race, move) >= NOTICEABLY_SAFER:
        yield Hint(move, "safer")
    if origin == HOME:
        yield Hint(move, "enters")
    if (in_reach := prey(after.pieces, seat, target)) > prey(race.pieces, seat, origin):
        yield Hint(move, "threatens", in_reach)
    if origin == START and HOME in race.pieces[seat]:
        yield Hint(move, "clears_start")
    if origin >= GOAL:
        yield Hint(move, "packs_goal")
    if exposed_others and not exposed:
        yield Hint(move, "stays_safe")
    if any(
        on_track(m.origin) and not hunters(after.pieces, seat, m.origin) for m in exposed_others
    ):
        yield Hint(move, "keeps_guard")
    if origin == max(piece for piece in race.pieces[seat] if piece < GOAL):
        yield Hint(move, "advances_leader")


def _lands_in_reach(race: Race, move: Move) -> bool:
    return hunters(race.play(move).pieces, mover(race), move.target) > 0


def _safety_gained(race: Race, move: Move) -> float:
    return capture_chance(race, mover(race), move.origin) - danger(race, move)
