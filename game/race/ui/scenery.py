"""Draws the part of the race's board that never changes: the jungle, track, homes and goals."""

from functools import cache

from game.race.board import CLASSIC, HOME, LARGE, START, Board
from game.race.ui.layout import LAYOUTS, angle, nest_of, point
from game.seats import Seat
from game.ui.art import bush, place, use
from game.ui.markup import Element, h, polyline

THICKETS = {  # the bushes of one corner
    CLASSIC: (
        *((-70, 1070, 1.5, 45), (-66, 700, 1.05, 110), (300, 1066, 1.05, -20)),
        *((345, 655, 1.1, 225), (-70, 880, 0.8, 90), (120, 1070, 0.8, 0)),
    ),
    LARGE: ((-70, 1070, 1.9, 45), (-66, 900, 1.1, 100), (100, 1066, 1.1, -10)),
}


@cache
def scenery(board: Board) -> Element:
    track = [point(board, 0, progress) for progress in range(board.goal)]
    cross, thicket = polyline(track) + "Z", [bush(*it) for it in THICKETS[board]]
    dots = "".join(f"M{x} {y}h.01" for x, y in track)  # a wide, round pen makes stones of them
    return h.g(
        h.rect(x=-60, y=-60, width=1120, height=1120, cls="jungle"),
        *(h.g(*thicket, transform=f"rotate({turn} 500 500)") for turn in (0, 90, 180, 270)),
        h.path(d=cross, cls="trail-edge"),
        h.path(d=cross, cls="trail"),
        *(nest(board, seat) for seat in range(board.arms)),
        h.path(d=dots, cls="stone-shadows", transform=place(0, 4)),
        h.path(d=cross, cls="string") if board == LARGE else None,  # its bends are harder to see
        h.path(d=dots, cls="stones"),
        *(start_and_goal(board, seat) for seat in range(board.arms)),
        cls=f"arms-{board.arms}",
    )


def nest(board: Board, seat: Seat) -> Element:
    """Return a seat's home, with its four empty places."""
    layout = LAYOUTS[board]
    slots = (place(*point(board, seat, HOME, slot), 0.8 * layout.size_at_home) for slot in range(4))
    return h.g(
        h.g(
            h.circle(cy=7, r=152, cls="nest-shadow"),
            h.circle(r=146, cls="nest"),
            h.circle(r=146, cls="nest-weave"),
            transform=place(*nest_of(board, seat), layout.nest_size),
        ),
        *(use(f"shape-{seat}", slot, cls="hollow") for slot in slots),
        cls=f"seat-{seat}",
    )


def start_and_goal(board: Board, seat: Seat) -> Element:
    """Return a seat's start square and goal lane."""
    start, lane = point(board, seat, START), [point(board, seat, it) for it in board.lane]
    return h.g(
        h.path(d=polyline(lane), cls="lane-edge"),
        h.path(d=polyline(lane), cls="lane"),
        *(use(f"shape-{seat}", place(*spot, 0.72), cls="hollow") for spot in lane),
        h.circle(cx=start[0], cy=start[1], r=42, cls="start"),
        use("arrow", place(*start, 0.7, angle(board, seat)), cls="start-arrow"),
        cls=f"seat-{seat}",
    )
