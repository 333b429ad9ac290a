"""The table of the trail game as a picture. Cards are never turned."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.seats import Seat
from game.trail.rules import GORILLA, SIZE, START_CELLS, Card, Cell, Chaser, Heading, Laid
from game.trail.ui.cards import Identity
from game.trail.ui.intents import Action
from game.ui.art import bush, place, use
from game.ui.markup import Element, classes, h

TURNS = {"U": 0, "R": 90, "D": 180, "L": 270}
MARGIN = 0.25  # cells of table round the part in use


class Offer(NamedTuple):
    """A cell that a person may choose instead of their next cell."""

    seat: Seat
    cell: Cell
    chosen: bool
    needed: bool  # after a dead end
    number: int  # among that person's, so that its node can follow the path


def at(cell: Cell) -> str:
    return place(100 * cell[0], 100 * cell[1])


@cache
def card_face(card: Card, heading: Heading | None) -> Element:
    """Of a two-way card, the half that was not chosen is faint."""
    if card == GORILLA:
        return use("priscilla", place(0, 1, 0.78))
    if len(card) == 1:
        return use("arrow", place(0, 0, 0.92, TURNS[card]), cls="arrow")
    halves = (
        use("half-arrow", place(0, 0, 0.95, TURNS[way]), cls=classes("arrow", faint=faint))
        for way in card
        for faint in [heading not in (None, way)]
    )
    return h.g(*halves)


@cache
def scenery(*, close_up: bool) -> Element:
    return h.g(ground(), None if close_up else hedge(), cls="scenery")


def ground() -> Element:
    side = 100 * SIZE
    lines = "".join(f"M{100 * n - 50} -50v{side}M-50 {100 * n - 50}h{side}" for n in range(1, SIZE))
    corners = ((100 * (n * 3 % 10) + 50, 100 * (n * 7 // 2 % 10) + 50) for n in range(20))
    tufts = "".join(f"M{x} {y}l-9-10m9 10v-15m0 15 9-10" for x, y in corners)
    return h.g(
        h.rect(x=-50, y=-50, width=side, height=side, rx=24, cls="clearing"),
        h.path(d=lines, cls="cell-lines"),
        h.path(d=tufts, cls="tufts"),
    )


def hedge() -> Element:
    edge = h.g(*(bush(x, -175, 1.15, 180) for x in range(-50, 100 * SIZE, 180)))
    return h.g(*(h.g(edge, transform=f"rotate({angle} 500 500)") for angle in TURNS.values()))


def framing(cells: Iterable[Cell]) -> str:
    """Zoom in on the part of the table that is in use, so that its cards are large."""
    xs, ys = zip(*cells, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys), 3) + 1 + 2 * MARGIN
    centre_x, centre_y = 50 * (min(xs) + max(xs)), 50 * (min(ys) + max(ys))
    return f"scale({10 / span:.3f}) translate({-centre_x} {-centre_y})"


def felt(
    chasers: Mapping[Seat, Chaser],
    label: str,
    identities: Mapping[Cell, Identity] | None = None,
    *,
    offers: Sequence[Offer] = (),
    verdicts: Mapping[Cell, bool] | None = None,
    discarded: Sequence[Seat] = (),
    close_up: bool = False,
) -> Element:
    """`verdicts` marks checked cards as right or wrong. A `close_up` frames only the paths."""
    verdicts, identities = verdicts or {}, identities or {}
    sharing: dict[Cell, tuple[Seat, ...]] = {}
    for offer in offers:
        sharing[offer.cell] = (*sharing.get(offer.cell, ()), offer.seat)
    in_use, spots, paths = [*sharing], [], []
    for seat, chaser in chasers.items():
        if chaser.path or not close_up:
            in_use += [START_CELLS[seat], *(laid.cell for laid in chaser.path)]
            if chaser.next_cell:
                in_use.append(chaser.next_cell)
                spots.append(next_cell(seat, chaser.next_cell))
        cards = [
            laid_card(seat, it, identities.get(it.cell), verdicts.get(it.cell))
            for it in chaser.path
        ]
        paths.append(h.g(*cards, cls=classes(f"seat-{seat}", discarded=seat in discarded)))
    return h.svg(
        h.g(
            scenery(close_up=close_up),
            h.g(*spots),
            h.g(*paths),
            h.g(*[offered(offer, sharing[offer.cell]) for offer in offers]),
            transform=framing(in_use),
            cls="frame",
        ),
        cls="felt",
        viewBox="-500 -500 1000 1000",
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


@lru_cache(maxsize=16)
def next_cell(seat: Seat, cell: Cell) -> Element:
    return h.g(
        h.rect(x=-43, y=-43, width=86, height=86, rx=14),
        use(f"piece-{seat}", place(0, -2, 0.62)),
        cls=f"next-cell seat-{seat}",
        transform=at(cell),
        key=seat,
    )


@lru_cache(maxsize=128)
def laid_card(seat: Seat, laid: Laid, identity: Identity | None, right: bool | None) -> Element:
    mark = None
    if right is not None:
        tick = h.g(h.circle(r=40), h.path(d="M-20 2-6 16 20-14"), cls="tick")
        mark = h.g(tick if right else use("burst", cls="burst"), transform=place(30, -30, 0.55))
    return h.g(
        h.g(
            h.rect(x=-45, y=-45, width=90, height=90, rx=14, cls="card"),
            card_face(laid.card, laid.heading),
            use(f"shape-{seat}", place(-31, 31, 0.25), cls="owner"),
            cls="dealt",
        ),
        mark,
        cls=classes("laid", wrong=right is False),
        transform=at(laid.cell),
        data_laid=f"{seat} {laid.card} {laid.cell[0]},{laid.cell[1]} {laid.heading}",
        key=identity,
    )


@lru_cache(maxsize=64)
def offered(offer: Offer, sharing: tuple[Seat, ...]) -> Element:
    """A cell that two people could choose is split between them, so a tap is never ambiguous."""
    width = 90 / len(sharing)
    left = -45 + width * sharing.index(offer.seat)
    return h.g(
        h.rect(x=left, y=-45, width=width, height=90, rx=14),
        use(f"shape-{offer.seat}", place(left + width / 2, 0, 0.4 if offer.chosen else 0.2)),
        cls=classes(f"offer seat-{offer.seat}", chosen=offer.chosen, needed=offer.needed),
        transform=at(offer.cell),
        data_action=Action.AIM,
        data_instant=True,
        data_seat=offer.seat,
        data_cell="{},{}".format(*offer.cell),
        key=(offer.seat, offer.number),
    )
