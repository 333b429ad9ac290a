"""Draws the trail game's table as SVG: the paths, the cards, the bananas and the characters.

Each part is cached by the values that it depends on, so a new card redraws only its own path.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import repeat
from typing import NamedTuple

from game.seats import FOUR_SEATS, Seat
from game.trail.rules import (
    GORILLA,
    START_CELLS,
    STEPS,
    Card,
    Cell,
    Heading,
    Laid,
    SeatState,
    pointed_at,
)
from game.trail.ui import board, figures
from game.trail.ui.board import at, point
from game.trail.ui.cards import Identity
from game.trail.ui.intents import Action
from game.ui.art import place, use
from game.ui.faces import Mood
from game.ui.markup import Element, classes, h, polyline

TURNS = {"U": 0, "R": 90, "D": 180, "L": 270}

# The small marks that a card on the table can have.
OWNERS = [use(f"shape-{seat}", place(-33, 33, 0.3), cls="owner") for seat in FOUR_SEATS]
SPRIG = use("sprig", cls="sprig")
TICK = h.g(
    h.g(h.circle(r=40), h.path(d="M-20 2-6 16 20-14"), cls="tick"), transform=place(32, -32, 0.4)
)
BURST = h.g(use("burst", cls="burst"), transform=place(32, -32, 0.6))


class SeatView(NamedTuple):
    """What the table shows of one player."""

    seat: Seat
    path: tuple[Laid, ...]
    next_cell: Cell | None
    mood: Mood = Mood.CALM
    blocked: tuple[Heading, ...] = ()  # ways out of the next cell
    offers: tuple[Cell, ...] = ()  # other cells that a person may choose for their next card
    aim: Cell | None = None  # the one that they have chosen
    held: Laid | None = None  # the card under their finger, as it would lie
    walked_to: Cell | None = None  # the last card checked, during the scoring
    discarded: bool = False


class TableView(NamedTuple):
    """All that the table shows. It leaves out the hands, so drawing a card does not redraw it."""

    seat_views: tuple[SeatView, ...]
    bananas: tuple[Cell, ...] = ()  # at the start of the round
    cards: tuple[tuple[Cell, Identity], ...] = ()
    verdicts: tuple[tuple[Cell, bool], ...] = ()  # on the cards that have been checked
    round: int | None = None  # with none, Priscilla stays away
    priscilla: Mood = Mood.TEASING
    found_at: Cell | None = None
    close_up: Seat | None = None  # of that player's path


class PathDrawing(NamedTuple):
    """The parts of the drawing that depend on only one player."""

    cells: tuple[Cell, ...]
    vine: Element
    barriers: str
    runner: Element


def seat_views_of(seat_states: Mapping[Seat, SeatState]) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(seat, seat_state.path, seat_state.next_cell)
        for seat, seat_state in seat_states.items()
    )


@lru_cache(maxsize=2)
def table_picture(label: str, table_view: TableView, *, live: bool = False) -> Element:
    """Return the drawing of the table. A `live` one is the one that is being played on."""
    seat_views = table_view.seat_views
    identities, verdicts = dict(table_view.cards), dict(table_view.verdicts)
    drawn = [*map(draw, seat_views)]
    taken = {cell for it in drawn for cell in it.cells}
    tips = [it.next_cell for it in seat_views if it.next_cell]
    spot, found = table_view.found_at, table_view.found_at is not None  # of Priscilla
    if not found and table_view.round is not None:
        spot = figures.hiding_place(table_view.round, tips, taken)
    return h.svg(
        h.g(
            board.scenery(live=live),
            h.g(*[it.vine for it in drawn]),
            h.g(
                *[
                    cards(
                        seat_view.seat,
                        seat_view.path,
                        tuple(map(identities.get, it.cells)),
                        tuple(map(verdicts.get, it.cells)),
                        discarded=seat_view.discarded,
                    )
                    for seat_view, it in zip(seat_views, drawn, strict=True)
                ]
            ),
            bananas(
                table_view.bananas,
                tuple(cell in taken for cell in table_view.bananas),
                tuple(cell in tips for cell in table_view.bananas),
            ),
            figures.priscilla(spot, table_view.priscilla, found=found) if spot else None,
            offers(seat_views),
            h.path(d="".join([it.barriers for it in drawn]), cls="barriers"),
            h.g(*[it.runner for it in drawn]),
            h.g(*[ghost(it.seat, it.held) for it in seat_views if it.held]),
            transform=board.framing(in_use(table_view, drawn, spot)),
            cls="frame" if table_view.close_up is None else "frame close-up",
        ),
        cls="table",
        viewBox="-500 -500 1000 1000",
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def in_use(
    table_view: TableView, drawn: list[PathDrawing], priscilla: Cell | None
) -> Iterator[Cell]:
    """Return the cells that must stay in sight when the table is zoomed in."""
    cells = [*table_view.bananas, priscilla] if table_view.close_up is None else []
    for seat_view, it in zip(table_view.seat_views, drawn, strict=True):
        if table_view.close_up in (None, seat_view.seat):
            cells += seat_view.next_cell, *it.cells
            cells += seat_view.offers if seat_view.aim or not seat_view.next_cell else ()
    return filter(None, cells)


@lru_cache(maxsize=16)
def draw(seat_view: SeatView) -> PathDrawing:
    cells = tuple([laid.cell for laid in seat_view.path])
    stem = vine(seat_view.seat, cells, seat_view.next_cell, discarded=seat_view.discarded)
    return PathDrawing(
        cells, stem, barriers(seat_view) if seat_view.blocked else "", runner(seat_view)
    )


@lru_cache(maxsize=16)
def vine(seat: Seat, cells: tuple[Cell, ...], tip: Cell | None, *, discarded: bool) -> Element:
    """Return the line that joins a player's cards, from their start cell to their next cell."""
    line = h.path(d=polyline([*map(point, filter(None, (START_CELLS[seat], *cells, tip)))]))
    return h.g(line, line, cls=classes(f"vine seat-{seat}", discarded=discarded))


def runner(seat_view: SeatView) -> Element:
    standing = None if seat_view.held else seat_view.next_cell
    cell = seat_view.walked_to or seat_view.next_cell or seat_view.path[-1].cell
    on_a_card = bool(seat_view.walked_to or not standing)
    return figures.runner(seat_view.seat, cell, seat_view.mood, on_a_card=on_a_card)


def barriers(seat_view: SeatView) -> str:
    """Return SVG path data for a bar on each blocked side of the next cell but the way back."""
    if not (cell := seat_view.aim or seat_view.next_cell):
        return ""
    back, (x, y) = seat_view.path[-1].cell if seat_view.path else None, point(cell)
    return "".join(
        f"M{x + 50 * dx - 7} {y - 32}h14v64h-14z"
        if dx
        else f"M{x - 32} {y + 50 * dy - 7}h64v14h-64z"
        for way in seat_view.blocked
        for dx, dy in [STEPS[way]]
        if pointed_at(cell, way) != back
    )


@lru_cache(maxsize=4)
def bananas(
    cells: tuple[Cell, ...], picked: tuple[bool, ...], reached: tuple[bool, ...]
) -> Element:
    """Return the bananas. One that a card or a runner would hide moves to its cell's corner."""
    return h.g(
        *(
            h.g(
                use("banana"),
                transform=place(x + 33, y + 33, 0.5) if gone or near else place(x, y, 0.85),
                cls="banana",
                data_banana="picked" if gone else "left",
            )
            for (x, y), gone, near in zip(map(point, cells), picked, reached, strict=True)
        )
    )


@cache
def card_face(card: Card, heading: Heading | None) -> Element:
    """Return a card's picture. On a two-way card, the arrow that was not chosen is faint."""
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
def lying(card: Card, heading: Heading | None) -> Element:
    """Return a card as it lies on the table."""
    face = h.g(card_face(card, heading), transform="scale(.7)")
    edge, paper = (
        h.rect(x=-half, y=-half, width=2 * half, height=2 * half, rx=half - 22, cls=cls)
        for half, cls in ((38, "card"), (30, "card-paper"))
    )
    return h.g(edge, paper, face, cls="dealt")


@lru_cache(maxsize=16)
def cards(
    seat: Seat,
    path: tuple[Laid, ...],
    identities: tuple[Identity | None, ...],
    verdicts: tuple[bool | None, ...],
    *,
    discarded: bool,
) -> Element:
    laid = map(laid_card, repeat(seat), path, identities, verdicts)
    return h.g(*laid, cls=classes(f"seat-{seat}", discarded=discarded))


@lru_cache(maxsize=128)
def laid_card(seat: Seat, laid: Laid, identity: Identity | None, right: bool | None) -> Element:
    """Return a card in its cell, with its verdict once checked. The first shows its owner."""
    return h.g(
        lying(laid.card, laid.heading),
        OWNERS[seat] if laid.cell == START_CELLS[seat] else SPRIG,
        None if right is None else TICK if right else BURST,
        cls=classes("laid", wrong=right is False),
        transform=at(laid.cell),
        data_laid=f"{seat} {laid.card} {laid.cell[0]},{laid.cell[1]} {laid.heading}",
        key=identity,
    )


def ghost(seat: Seat, held: Laid) -> Element:
    """Return a preview of where a card that is being held would lie, and where it would lead."""
    ahead = pointed_at(held.cell, held.heading) if held.heading else held.cell
    end = use("burst", cls="burst", transform=place(*point(ahead), 0.6))
    return h.g(
        h.path(d=polyline([point(held.cell), point(ahead)])),
        h.g(lying(held.card, held.heading), transform=at(held.cell)),
        end if held.mistakes else None,
        cls=f"ghost seat-{seat}",
    )


def offers(seat_views: tuple[SeatView, ...]) -> Element:
    """Return a mark on each other cell that a person may choose for their next card."""
    marks = []
    for seat_view in seat_views:
        needed = not (seat_view.aim or seat_view.next_cell)
        for cell in seat_view.offers:
            way = next(way for way in STEPS if pointed_at(seat_view.path[-1].cell, way) == cell)
            sharing = [other.seat for other in seat_views if cell in other.offers]
            marks.append(
                offer(
                    seat_view.seat, cell, way, sharing, chosen=cell == seat_view.aim, needed=needed
                )
            )
    return h.g(*marks, cls="offers")


def offer(
    seat: Seat, cell: Cell, way: Heading, sharing: list[Seat], *, chosen: bool, needed: bool
) -> Element:
    """Return one such mark. A cell that two people could choose is split between them."""
    width = 90 / len(sharing)
    left = -45 + width * sharing.index(seat)
    return h.g(
        h.rect(x=left, y=-45, width=width, height=90, rx=14),
        use(f"shape-{seat}", place(left + width / 2, 0, 0.4 if chosen or needed else 0.13)),
        cls=classes(f"offer seat-{seat}", chosen=chosen, needed=needed),
        transform=at(cell),
        data_action=Action.AIM,
        data_instant=True,
        data_seat=seat,
        data_way=way,
        key=(seat, way),
    )
