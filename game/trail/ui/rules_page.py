"""The page that explains the trail game's rules. Its pictures are drawn as in a game."""

from game.i18n.texts import Texts
from game.seats import Seat
from game.trail.rules import BANANAS, DECK, GORILLA, START_CELLS, Cell, Laid, SeatState, pointed_at
from game.trail.ui import view
from game.trail.ui.table_view import TableView, seat_views_of
from game.trail.ui.tray import card_picture
from game.ui.markup import Element, h
from game.ui.widgets import chapter


def walk(seat: Seat, *cards: str) -> SeatState:
    """Return a player who has laid these cards along their arrows. `LR>R` is `LR` heading right."""
    cell: Cell | None = START_CELLS[seat]
    path = []
    for written in cards:
        card, heading = written.partition(">")[0], None if written == GORILLA else written[-1]
        assert cell is not None
        path.append(Laid(card, cell, heading))
        cell = pointed_at(cell, heading) if heading else None
    return SeatState(cell, path=tuple(path))


def rules_page(t: Texts) -> Element:
    def picture(key: str, seat_states: dict[Seat, SeatState], wrong: Cell | None = None) -> Element:
        label = t(f"trail.guide.{key}.picture")
        bananas = BANANAS if key == "expedition" else ()
        return view.picture(
            label,
            TableView(seat_views_of(seat_states), bananas, (), ((wrong, False),) if wrong else ()),
        )

    deck = (
        h.span(
            card_picture(card),
            h.b(f"×{copies}"),
            role="img",
            aria_label=f"{copies} {t(f'card.{card}')}",
        )
        for card, copies in DECK.items()
    )
    table = {0: walk(0, "U", "LR>R"), 1: walk(1, "R"), 2: walk(2, "UD>D", "L"), 3: walk(3, "U")}
    astray = SeatState(
        (7, 7), path=(Laid("U", (5, 8), "U"), Laid("U", (6, 8), "U"), Laid("R", (6, 7), "R"))
    )
    expedition = walk(0, "U", "L", "LR>L", "U", "UD>U", "R", "R", GORILLA)
    circle = walk(0, "U", "R", "D", "L")._replace(next_cell=None)
    return h.div(
        chapter(t, "trail.guide.cards", h.div(*deck, cls="deck"), "players", "piles"),
        chapter(t, "trail.guide.table", picture("table", table), "shared", "next"),
        chapter(
            t,
            "trail.guide.round",
            picture("round", {0: walk(0, "U", "LR>R", "U", GORILLA)}),
            "keep",
            "heading",
            "gorilla",
        ),
        chapter(t, "trail.guide.off_arrow", picture("off_arrow", {0: astray}, (6, 8)), "gorilla"),
        chapter(
            t, "trail.guide.dead_end", picture("dead_end", {0: circle}, (6, 8)), "beside", "stuck"
        ),
        chapter(t, "trail.guide.after", None, "check", "captured"),
        chapter(t, "trail.guide.end", None, "none_left", "ties"),
        chapter(t, "trail.guide.expedition", picture("expedition", {0: expedition})),
        chapter(t, "trail.guide.help", None),
    )
