"""Draws the trail game's table: as layers and actors to play on, or as one still picture."""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.seats import Player, Seat
from game.trail.rules import Cell, Laid
from game.trail.ui import board, figures, parts
from game.trail.ui.board import SCALE, Framing, at, point
from game.trail.ui.cards import Identity
from game.trail.ui.island import island
from game.trail.ui.table_view import SeatView, TableView
from game.ui.actors import cutout
from game.ui.art import Point, place, use
from game.ui.faces import Mood
from game.ui.markup import Element, classes, h


def layer(cls: str, *content: Element | None) -> Element:
    return h.svg(*content, cls=f"layer {cls}", viewBox="-50 -50 1100 1100")


@cache
def scenery() -> Element:
    return layer("scenery", island(live=True))


@lru_cache(maxsize=2)
def table(label: str, table_view: TableView) -> Element:
    """Return the table that is played on."""
    seat_views, (zoom, offset) = table_view.seat_views, framing(table_view)
    identities, verdicts = dict(table_view.cards), dict(table_view.verdicts)
    cards = (
        card(it.seat, laid, identities.get(laid.cell), verdicts.get(laid.cell), lost=it.discarded)
        for it in seat_views
        for laid in it.path
    )
    frame = h.div(
        scenery(),
        layer("vines", *map(parts.vine, seat_views)),
        h.div(*cards, cls="cards"),
        h.div(*[runner(it, table_view.player(it.seat)) for it in seat_views]),
        h.div(*[banana(*it) for it in bananas(table_view)]),
        layer(
            "marks",
            parts.offers(seat_views),
            parts.barriers(seat_views),
            h.g(*[parts.ghost(it.seat, it.held) for it in seat_views if it.held]),
        ),
        priscilla(table_view.priscilla, table_view.found_at) if table_view.priscilla else None,
        cls="frame" if table_view.close_up is None else "frame close-up",
        data_style=f"transform:scale({zoom}) {SCALE.translate(offset)}",
    )
    return h.div(frame, cls="table", role="img", aria_label=label)


def picture(label: str, table_view: TableView) -> Element:
    """Return the table as one SVG, which only illustrates something."""
    seat_views, verdicts = table_view.seat_views, dict(table_view.verdicts)
    zoom, offset = framing(table_view)
    drawing = h.g(
        island(live=False),
        *map(parts.vine, seat_views),
        *(
            h.g(parts.laid_card(it.seat, laid, verdicts.get(laid.cell)), transform=at(laid.cell))
            for it in seat_views
            for laid in it.path
        ),
        *(h.g(running(it, table_view.player(it.seat)), transform=at(it.tip)) for it in seat_views),
        *(use("banana", place(*spot, size)) for _, spot, size, _ in bananas(table_view)),
        h.g(figures.priscilla(table_view.priscilla, caught=False), transform=place(*figures.PERCH))
        if table_view.priscilla
        else None,
        transform=f"scale({zoom}) {place(*offset)}",
    )
    return h.svg(
        drawing,
        cls="table",
        viewBox="-500 -500 1000 1000",
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def framing(table_view: TableView) -> Framing:
    """Return the view that holds all cells in use. A large screen shows the whole table anyway."""
    if table_view.overview:
        return board.WHOLE_ISLAND
    cells: list[Cell | None] = [*table_view.bananas] if table_view.close_up is None else []
    for it in table_view.seat_views:
        if table_view.close_up in (None, it.seat):
            cells += it.next_cell, *it.cells
            cells += it.offers if it.aim or not it.next_cell else ()
    return board.framing(filter(None, cells))


@lru_cache(maxsize=128)
def card(
    seat: Seat, laid: Laid, identity: Identity | None, right: bool | None, *, lost: bool
) -> Element:
    return SCALE.actor(
        point(laid.cell),
        cutout(parts.laid_card(seat, laid, right)),
        cls=classes("laid", discarded=lost and right is not False),
        data_laid=f"{seat} {laid.card} {laid.cell[0]},{laid.cell[1]} {laid.heading}",
        key=identity or laid.cell,
    )


def running(seat_view: SeatView, player: Player) -> Element:
    on_a_card = bool(seat_view.walked_to or seat_view.held or not seat_view.next_cell)
    has_started = bool(seat_view.path)
    return figures.runner(player, seat_view.mood, on_a_card=on_a_card, has_started=has_started)


@lru_cache(maxsize=16)
def runner(seat_view: SeatView, player: Player) -> Element:
    foot = "left" if sum(seat_view.tip) % 2 else "right"  # each change of it starts a hop
    drawing, cls = cutout(running(seat_view, player)), f"runner seat-{player.seat} {foot}-foot"
    return SCALE.actor(point(seat_view.tip), drawing, cls=cls, key=player.seat)


def bananas(table_view: TableView) -> Iterator[tuple[Cell, Point, float, bool]]:
    """Yield each banana's cell, point and size, and whether it has been picked.

    One that a card or a runner would hide moves to its cell's corner.
    """
    for cell in table_view.bananas:
        x, y = point(cell)
        is_picked = any(cell in it.cells for it in table_view.seat_views)
        if is_picked or any(cell == it.next_cell for it in table_view.seat_views):
            yield cell, (x + 36, y + 32), 0.62, is_picked
        else:
            yield cell, (x, y), 0.85, False


@lru_cache(maxsize=16)
def banana(cell: Cell, spot: Point, size: float, is_picked: bool) -> Element:
    drawing, state = cutout(use("banana", place(0, 0, size))), "picked" if is_picked else "left"
    return SCALE.actor(spot, drawing, cls="banana", data_banana=state, key=cell)


@lru_cache(maxsize=8)
def priscilla(mood: Mood, found_at: Cell | None) -> Element:
    drawing = cutout(figures.priscilla(mood, caught=bool(found_at)), key=mood)  # a new one wiggles
    spot = point(found_at) if found_at else figures.PERCH
    return SCALE.actor(spot, drawing, cls=classes("priscilla", found=found_at))
