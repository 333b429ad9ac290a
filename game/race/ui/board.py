"""Where the squares are, and the part of the board that never changes."""

from functools import cache

from game.race.rules import GOAL, HOME, LAST, START, TRACK, Progress, square
from game.seats import SEATS, Seat
from game.ui.art import bush, place, use
from game.ui.markup import Element, h, polyline

Point = tuple[float, float]  # a square is 100 wide, and the top left one is centred on (0, 0)

VIEW_BOX = "-60 -60 1120 1120"
CENTRE = (500, 500)

# Seat 0's quarter of the cross. The others are the same, turned about the centre.
QUARTER = ((4, 10), (4, 9), (4, 8), (4, 7), (4, 6), (3, 6), (2, 6), (1, 6), (0, 6), (0, 5))
LANE = ((5, 9), (5, 8), (5, 7), (5, 6))
NEST_CENTRE = (1.45, 8.55)
NEST = ((0.9, 9.1), (0.9, 8), (2, 9.1), (2, 8))


def turned(cell: Point, seat: Seat) -> Point:
    x, y = cell
    for _ in range(seat):
        x, y = 10 - y, x
    return round(100 * x), round(100 * y)


@cache
def point(seat: Seat, progress: Progress, slot: int = 0) -> Point:
    """`slot` picks one of the four places at home."""
    if progress == HOME:
        return turned(NEST[slot], seat)
    if progress >= GOAL:
        return turned(LANE[progress - GOAL], seat)
    quarter, step = divmod(square(seat, progress), 10)
    return turned(QUARTER[step], quarter)


def outwards(square: Point, across: float, along: float) -> Point:
    """So far from a square's centre, away from the die, which would cover what lay towards it."""
    x, y = square
    return x + (across if x > CENTRE[0] else -across), y + (along if y > CENTRE[1] else -along)


@cache
def scenery() -> Element:
    track = [point(0, progress) for progress in range(TRACK)]
    cross = "M400 0H600V400H1000V600H600V1000H400V600H0V400H400Z"
    return h.g(
        h.rect(x=-60, y=-60, width=1120, height=1120, cls="jungle"),
        *(h.g(*thicket(), transform=f"rotate({90 * seat} 500 500)") for seat in SEATS),
        h.path(d=cross, cls="trail-edge"),
        h.path(d=cross, cls="trail"),
        h.g(*(h.circle(cx=x, cy=y + 4, r=42) for x, y in track), cls="stone-shadows"),
        h.g(*(h.circle(cx=x, cy=y, r=42) for x, y in track), cls="stones"),
        *map(territory, SEATS),
    )


def thicket() -> list[Element]:
    return [
        bush(-70, 1070, 1.5, 45),
        bush(-66, 700, 1.05, 110),
        bush(300, 1066, 1.05, -20),
        bush(345, 655, 1.1, 225),
        bush(-70, 880, 0.8, 90),
        bush(120, 1070, 0.8, 0),
    ]


def territory(seat: Seat) -> Element:
    """A seat's nest, start square and goal lane."""
    (nest_x, nest_y), start = turned(NEST_CENTRE, seat), point(seat, START)
    lane = [point(seat, progress) for progress in range(GOAL, LAST + 1)]
    shape = f"shape-{seat}"
    return h.g(
        h.circle(cx=nest_x, cy=nest_y + 7, r=152, cls="nest-shadow"),
        h.circle(cx=nest_x, cy=nest_y, r=146, cls="nest"),
        h.circle(cx=nest_x, cy=nest_y, r=146, cls="nest-weave"),
        *(use(shape, place(*point(seat, HOME, slot), 0.8), cls="hollow") for slot in range(4)),
        h.path(d=polyline(lane), cls="lane-edge"),
        h.path(d=polyline(lane), cls="lane"),
        *(use(shape, place(*spot, 0.72), cls="hollow") for spot in lane),
        h.circle(cx=start[0], cy=start[1], r=42, cls="start"),
        use("arrow", place(*start, 0.7, 90 * seat), cls="start-arrow"),
        cls=f"seat-{seat}",
    )
