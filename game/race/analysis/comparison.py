"""Finds the main reason why one move of the race is better than another.

The network that rates moves gives no reasons, so these are the ones that a player would give. Each
is weighed in squares gained or saved, and the heaviest wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.race.analysis.danger import capture_chance
from game.race.board import HOME, START, Progress
from game.race.bots.reach import prey, worth
from game.race.rules import Move, Race, mover, owner, tries_for

EQUAL = 0.005  # moves whose winning chances are closer than this count as equally good
CLEARLY_SAFER = 0.05  # a fall in a piece's chance of capture
SLIGHT = 0.03  # of winning chance; a larger gap needs a better reason than leading


class Comparison(NamedTuple):
    """Two moves, and the name of the reason why one is better."""

    better: Move
    worse: Move
    reason: str
    # For "escapes" and "exposed", one piece's square and danger: after the worse, after the better.
    dangers: tuple[tuple[Progress, float], ...] = ()


def compare(race: Race, better: Move, worse: Move, gap: float) -> Comparison:
    """Return the main reason for `better`. `gap` is its lead in winning chance."""
    if gap < EQUAL:
        return Comparison(better, worse, "equal")
    found = [*weighed_reasons(race, better, worse)]
    if gap < SLIGHT and race.board.goal > better.origin > worse.origin >= START:
        found.append((0, Comparison(better, worse, "leads")))
    return max(found, key=lambda it: it[0])[1] if found else Comparison(better, worse, "unknown")


def weighed_reasons(race: Race, better: Move, worse: Move) -> Iterator[tuple[float, Comparison]]:
    """Yield every reason that speaks for one move against another, each with its weight."""
    yield from danger_reasons(race, better, worse)
    for weight, why in progress_reasons(race, better, worse):
        yield weight, Comparison(better, worse, why)


def danger_reasons(race: Race, better: Move, worse: Move) -> Iterator[tuple[float, Comparison]]:
    """Yield the reasons that are about being captured, each with its weight."""
    seat, after_better, after_worse = owner(race), race.play(better), race.play(worse)
    for reason, if_worse, if_better in (
        ("escapes", better.origin, better.target),
        ("exposed", worse.target, worse.origin),
    ):
        if (high := capture_chance(after_worse, seat, if_worse, mover(race))) >= CLEARLY_SAFER:
            low = capture_chance(after_better, seat, if_better, mover(race))
            if high - low >= CLEARLY_SAFER:
                dangers = (if_worse, high), (if_better, low)
                yield (high - low) * worth(if_worse), Comparison(better, worse, reason, dangers)


def progress_reasons(race: Race, better: Move, worse: Move) -> Iterator[tuple[float, str]]:
    """Yield the reasons that are about capturing or making progress, each with its weight."""
    seat, rivals = owner(race), sum(side[0] not in race.finished for side in race.sides) - 1
    good, bad, board = race.play(better), race.play(worse), race.board

    def capture_worth(move: Move) -> int:
        rival = move.captures
        return 0 if rival is None else worth(board.as_seen_by(rival, seat, move.target))

    def aimed_at(after: Race) -> int:
        return sum(prey(after, seat, it) for it in after.pieces[seat] if board.on_track(it))

    if seat in good.finished:
        yield 99, "finishes"
    if (more := capture_worth(better) - capture_worth(worse)) > 0:
        yield more / rivals, "captures_more" if capture_worth(worse) else "captures"
    if race.arrives(better) and not race.arrives(worse):
        yield 3, "reaches_goal"
    if better.origin == HOME:
        yield 4, "enters"
    if aimed_at(good) > aimed_at(bad) and capture_worth(worse) == 0:
        if board.on_track(better.origin) and prey(good, seat, better.target):
            yield 2.5 / rivals, "threatens"
        elif board.on_track(worse.origin) and prey(good, seat, worse.origin):
            yield 2.5 / rivals, "keeps_aim"
    if better.origin < board.goal <= worse.origin:
        yield 1, "already_safe"
    yield from house_reasons(race, better, worse)
    if not good.has_all_in(seat) and tries_for(board, good.pieces[seat]) > tries_for(
        board, bad.pieces[seat]
    ):
        yield 1, "three_tries"
    if worse.origin < board.goal <= better.origin:
        yield 0.5, "makes_room"
    if better.origin == START and HOME in race.pieces[seat] and worse.origin != HOME:
        yield 0.5, "clears_start"


def house_reasons(race: Race, better: Move, worse: Move) -> Iterator[tuple[float, str]]:
    """Yield the reasons that only safe squares and teams give, each with its weight."""

    def sheltered(move: Move) -> int:
        return race.is_safe(move.target) - (race.is_safe(move.origin) and not race.arrives(move))

    if sheltered(better) > sheltered(worse):
        yield 1.5, "reaches_safe" if race.is_safe(better.target) else "keeps_safe"
    partner = race.board.opposite(owner(race))
    if race.rules.teams and HOME in race.pieces[partner]:
        their_start = race.board.as_seen_by(owner(race), partner, START)
        if their_start in (better.origin, worse.target):
            yield 2, "frees_partner"
