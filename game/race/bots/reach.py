"""Who could hit whom with a single roll, judged by distance alone, as a player would count it."""

from collections.abc import Mapping

from game.race.rules import GOAL, HOME, START, Pieces, Progress, progress_at, square
from game.seats import Seat

Board = Mapping[Seat, Pieces]


def on_track(progress: Progress) -> bool:
    return START <= progress < GOAL


def worth(progress: Progress) -> int:
    """What a capture costs a piece: its way so far, and the wait for another 6."""
    return progress + 8


def as_seen_by(rival: Seat, seat: Seat, progress: Progress) -> Progress:
    """The same track square, counted from the rival's start."""
    return progress_at(rival, square(seat, progress))


def on_rival_start(board: Board, seat: Seat, progress: Progress) -> bool:
    """Whether a rival could capture a piece here by entering."""
    return on_track(progress) and any(
        theirs[0] == HOME and as_seen_by(rival, seat, progress) == START
        for rival, theirs in board.items()
        if rival != seat
    )


def hunters(board: Board, seat: Seat, progress: Progress) -> int:
    """How many rival pieces have this square in reach. Those at home count as one."""
    if not on_track(progress):
        return 0
    count = int(on_rival_start(board, seat, progress))
    for rival, theirs in board.items():
        if rival != seat:
            there = as_seen_by(rival, seat, progress)
            count += sum(piece != HOME and 1 <= there - piece <= 6 for piece in theirs)
    return count


def prey(board: Board, seat: Seat, progress: Progress) -> int:
    """How many rival pieces are in reach of a piece on this square."""
    return sum(
        on_track(piece) and 1 <= as_seen_by(seat, rival, piece) - progress <= 6
        for rival, theirs in board.items()
        if rival != seat
        for piece in theirs
    )
