"""What people do with their trays in a round: draw, choose a cell, lay, and be told why not."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.records.record import Event
from game.refusal import Refusal
from game.seats import Seat
from game.table import Data
from game.trail import words
from game.trail.rules import Card, Cell, Heading

if TYPE_CHECKING:
    from game.trail.table import TrailTable

REMARK = 2.5  # seconds, at any speed


class Hands:
    def __init__(self, table: TrailTable) -> None:
        self.table, self.match, self.host = table, table.match, table.host
        self.aims: dict[Seat, Cell] = {}  # a cell chosen instead of the next cell
        self.remarks: dict[Seat, str] = {}
        self.cooling: set[Seat] = set()  # who is waiting out a handicap

    def cell_for(self, seat: Seat) -> Cell | None:
        return self.aims.get(seat, self.match.state.chasers[seat].next_cell)

    def play(self, seat: Seat, action: str, data: Data) -> None:
        match action:
            case "draw":
                sizes = [len(pile) for pile in self.match.state.piles]
                self.draw(seat, sizes.index(max(sizes)))
            case "pile":
                self.draw(seat, int(data["pile"]))
            case "lay":
                self.lay(seat, data["card"], data.get("heading"))
            case "aim":
                self.aim(seat, data.get("cell"))
            case "wait" if self.table.fairness.calm:
                self.table.wait(seat)

    def draw(self, seat: Seat, pile: int) -> None:
        if seat in self.cooling:
            return
        if self.match.state.piles[pile] and (wait := self.table.fairness.wait_after_draw(seat)):
            self.cooling.add(seat)
            self.host.after(f"cooling {seat}", wait, partial(self.cooled, seat))
        self.attempt(seat, ["draw", seat, pile])

    def cooled(self, seat: Seat) -> None:
        self.cooling.discard(seat)
        self.host.redraw()

    def lay(self, seat: Seat, card: Card, heading: Heading | None) -> None:
        if cell := self.cell_for(seat):
            self.attempt(seat, ["lay", seat, card, list(cell), heading])
        else:
            self.tell_outlook(seat)

    def aim(self, seat: Seat, tapped: str | None) -> None:
        """Choose the tapped cell or let it go; with none tapped, go on to the next open cell."""
        trail, t = self.match.state, self.host.t
        cells, now = trail.open_cells(seat), self.cell_for(seat)
        if not cells or cells == [trail.chasers[seat].next_cell]:
            self.remark(seat, t("trail.no_other_cell" if cells else "trail.boxed_in"))
            return
        cell = cells[(cells.index(now) + 1) % len(cells) if now in cells else 0]
        cell = next((c for c in cells if f"{c[0]},{c[1]}" == tapped), cell)
        self.aims[seat] = cell
        if cell == trail.chasers[seat].next_cell or (tapped and cell == now):
            del self.aims[seat]
        self.remarks.pop(seat, None)
        self.host.redraw()
        if seat in self.aims:
            self.host.say(t("trail.off_the_arrow"))
        self.tell_outlook(seat)

    def attempt(self, seat: Seat, event: Event) -> None:
        try:
            self.match.rulebook.apply(self.match.state, event)
        except Refusal as refusal:
            if refusal.name == "off_arrow":
                self.aims.pop(seat, None)  # or a child who brushed the table is stuck
            self.remark(seat, self.host.t.refusal(refusal))
        else:
            self.remarks.pop(seat, None)
            self.table.happen(event)

    def remark(self, seat: Seat, text: str) -> None:
        def forget() -> None:
            self.remarks.pop(seat, None)
            self.host.redraw()

        self.remarks[seat] = text
        self.host.after(f"remark {seat}", REMARK, forget)
        self.host.redraw()
        self.host.sound("refuse")
        self.host.say(text, now=True)

    def after(self, event: Event) -> None:
        """A chosen cell lasts for one card, and only while it is open."""
        trail = self.match.state
        if event[0] == "lay":
            self.aims.pop(event[1], None)
        self.aims = {seat: c for seat, c in self.aims.items() if c in trail.open_cells(seat)}
        if not trail.in_round:
            self.aims, self.remarks = {}, {}

    def tell_outlook(self, seat: Seat) -> None:
        """Only a dead end is worth showing: whoever sees the table knows the rest."""
        cell = self.cell_for(seat)
        outlook = words.outlook(self.host.t, self.match.state, seat, cell)
        if cell is None:
            self.remark(seat, outlook)
        else:
            self.host.say(outlook, now=True)
