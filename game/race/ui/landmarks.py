"""Draws each seat's nest and tree on the race's board, and the stump that the die lies on."""

from game.race.board import HOME, Board
from game.race.ui.layout import CENTRE, LAYOUTS, angle, nest_of, point
from game.seats import Seat
from game.ui.art import dots, place, use
from game.ui.markup import Element, h


def nest(board: Board, seat: Seat) -> Element:
    """Return a seat's home, a nest with a lining in its colour and four empty places."""
    layout = LAYOUTS[board]
    slots = (place(*point(board, seat, HOME, slot), 0.6 * layout.size_at_home) for slot in range(4))
    return h.g(
        use("nest", place(*nest_of(board, seat), layout.nest_size)),
        *(use(f"shape-{seat}", slot, cls="dent") for slot in slots),
        cls=f"seat-{seat}",
    )


def tree(board: Board, seat: Seat) -> Element:
    """Return a seat's goal lane, a tree with four perches in its shape."""
    foot, low, high, top = (y for _, y in LAYOUTS[board].lane)
    trunk = (
        f"M-46 {foot + 50}q22-8 24-44V{high}h44V{foot + 6}q2 36 24 44"
        "q-18 6-30-4q-16 12-32 0q-12 10-30 4Z"
    )
    between = (foot + low) / 2
    bark = f"M-8 {between + 12}v-26M8 {between + 6}v-16M-6 {low - 30}v-10"
    puffs = [(x, top + (high + 14 - top) * n / 3) for n, x in enumerate((17, 24, 25, 20))]
    crown = dots([(0, top - 22), *puffs, *((-x, y) for x, y in puffs)])
    lights = "".join(f"M{-x - 16} {y:.0f}q0-14 12-17M{x + 16} {y:.0f}q0-14-12-17" for x, y in puffs)
    perches = [point(board, seat, it) for it in board.lane]
    return h.g(
        h.g(
            *(use("leaf", place(12 * side, between + 16, 0.5, 52 * side)) for side in (-1, 1)),
            h.path(d=trunk, cls="trunk"),
            h.path(d=bark, cls="bark"),
            h.path(d=crown, cls="crown-edge"),
            h.path(d=crown, cls="foliage"),
            h.path(d=lights, cls="leaf-lights"),
            transform=place(*CENTRE, 1, angle(board, seat)),
            cls="leaf-near",
        ),
        *(use(f"shape-{seat}", place(*spot, 0.56), cls="perch") for spot in perches),
        cls=f"seat-{seat}",
    )


def stump() -> Element:
    rings = h.circle(r=56, cls="trunk"), h.circle(r=44, cls="bark"), h.circle(r=28, cls="bark")
    return h.g(*rings, transform=place(*CENTRE))
