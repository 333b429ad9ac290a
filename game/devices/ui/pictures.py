"""A QR code, and the two pictures that show what to do with it."""

from collections.abc import Sequence
from itertools import groupby

from game.seats import Seat
from game.ui.art import INK, SUN, line, place, use
from game.ui.markup import Element, Value, h

SCREEN = "#fff"


def code(squares: Sequence[Sequence[bool]], label: str, **hook: Value) -> Element:
    """Return a QR code. It is always dark on white, as some cameras read nothing else."""
    bars = []
    for y, row in enumerate(squares):
        x = 0
        for dark, run in groupby(row):
            length = len([*run])
            bars += [f"M{x} {y}h{length}v1h-{length}z"] * dark
            x += length
    size = len(squares)
    return h.svg(
        h.rect(width=size, height=size, fill=SCREEN),
        h.path(d="".join(bars), fill="#000"),
        cls="qr",
        viewBox=f"0 0 {size} {size}",
        role="img",
        aria_label=label,
        key=None,
        **hook,
    )


def phone(x: float, turn: float, *screen: Element) -> Element:
    return h.g(
        h.rect(x=-19, y=-32, width=38, height=64, rx=7, fill=INK, stroke=SCREEN, stroke_width=1.5),
        h.rect(x=-15, y=-26, width=30, height=52, rx=3, fill=SCREEN),
        *screen,
        transform=place(x, 0, 1, turn),
    )


def little_code() -> Element:
    eyes = "M-11-11h8v8h-8zM3-11h8v8H3zM-11 3h8v8h-8z"
    return h.g(
        h.path(d=eyes, fill="none", stroke=INK, stroke_width=2.4),
        h.path(d="M2 2h4v4H2zM8 2h4v4H8zM5 7h4v5H5z", fill=INK),
    )


def reading(*, by_guest: bool, seat: Seat | None = None) -> Element:
    """Return a picture of one device reading the other's code. The host's is on the left."""
    host, guest = use("priscilla", place(-62, 22, 0.3)), use("head-person", place(62, 22, 0.3))
    lens = h.g(h.circle(r=10, fill=INK), h.circle(r=5, fill="#6cc4ff"))
    beam = "M20 0-20-18V18Z" if by_guest else "M-20 0 20-18V18Z"
    return h.svg(
        h.path(d=beam, fill=SUN, opacity=0.8),
        line("M8 0H-8l5-5m0 10-5-5" if by_guest else "M-8 0H8l-5-5m0 10 5-5", 2.5),
        phone(-40, -6, little_code() if by_guest else lens),
        phone(40, 6, lens if by_guest else little_code()),
        host,
        guest,
        use("mood-calm", place(62, 22, 0.3)),
        cls=f"how seat-{seat or 0}",
        viewBox="-80 -38 160 78",
        aria_hidden="true",
    )
