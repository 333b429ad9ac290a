"""A person at their tray in a round: they draw, choose a cell and lay, or are told why not."""

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.host import Host
from game.play.players import Participant
from game.refusal import Refusal
from game.seats import Seat
from game.trail.procedure import Intent, TrailReferee, Wait
from game.trail.record import Draw, Lay, draw_event
from game.trail.rules import Cell, Trail
from game.trail.ui import narration
from game.trail.ui.intents import Action
from game.trail.ui.screen import Selection
from game.ui.actions import Tap
from game.ui.sounds import Sound

REMARK = 2.5  # seconds, at any speed


class Person(Participant[Trail, Intent]):
    seat: Seat
    referee: TrailReferee

    def __init__(self, seat: Seat, referee: TrailReferee, host: Host) -> None:
        super().__init__(seat, referee)
        self.match, self.host, self.selection = referee.match, host, Selection()

    @property
    def cell(self) -> Cell | None:
        """Where their next card goes."""
        return self.selection.aim or self.match.state.chasers[self.seat].next_cell

    def tap(self, tap: Tap) -> None:
        match tap.action:
            case Action.DRAW:
                self.draw(draw_event(self.match.state, self.seat))
            case Action.PILE:
                self.draw(Draw(self.seat, int(tap.data["pile"])))
            case Action.LAY if cell := self.cell:
                self.attempt(Lay(self.seat, tap.data["card"], cell, tap.data.get("heading")))
            case Action.LAY:
                self.tell_outlook()
            case Action.AIM:
                self.aim(tap.data.get("cell"))
            case Action.WAIT if self.referee.notes.calm:
                self.attempt(Wait(self.seat))

    def draw(self, draw: Draw) -> None:
        if not self.selection.cooling:
            self.attempt(draw)

    def attempt(self, intent: Intent) -> None:
        try:
            self.want(intent)
        except Refusal as refusal:
            if refusal.name == "off_arrow":  # or a child who brushed the table is stuck
                self.selection = self.selection._replace(aim=None)
            self.remark(reason_for(refusal))

    def aim(self, tapped: str | None) -> None:
        """Choose the tapped cell or let it go; with none tapped, go on to the next open cell."""
        trail, now = self.match.state, self.cell
        cells, usual = trail.open_cells(self.seat), trail.chasers[self.seat].next_cell
        if cells in ([], [usual]):
            self.remark(sentence("trail.no_other_cell" if cells else "trail.boxed_in"))
            return
        cell = cells[(cells.index(now) + 1) % len(cells) if now in cells else 0]
        cell = next((c for c in cells if f"{c[0]},{c[1]}" == tapped), cell)
        aim = None if cell == usual or (tapped and cell == now) else cell
        self.select(self.selection._replace(aim=aim, remark=None))
        if aim:
            self.host.say(sentence("trail.off_the_arrow"))
        self.tell_outlook()

    def follow(self, intent: Intent) -> None:
        """Anyone's, once played. A chosen cell lasts for one card, and only while it is open."""
        (aim, remark, cooling), trail, notes = self.selection, self.match.state, self.referee.notes
        own = intent.seat == self.seat
        if own and isinstance(intent, Draw) and not notes.calm:
            cooling = notes.handicaps.get(self.seat, 0)
            if cooling:
                self.host.clock.after(f"cooling {self.seat}", cooling, self.cooled)
        if aim and ((own and isinstance(intent, Lay)) or aim not in trail.open_cells(self.seat)):
            aim = None
        over = not trail.in_round
        self.selection = Selection(None if over else aim, None if own or over else remark, cooling)

    def cooled(self) -> None:
        self.select(self.selection._replace(cooling=0))

    def remark(self, remark: Sentence) -> None:
        self.select(self.selection._replace(remark=remark))
        self.host.clock.after(
            f"remark {self.seat}", REMARK, lambda: self.select(self.selection._replace(remark=None))
        )
        self.host.sound(Sound.REFUSE)
        self.host.say(remark, now=True)

    def tell_outlook(self) -> None:
        """Only a dead end is worth showing: whoever sees the table knows the rest."""
        outlook = narration.outlook(self.match.state, self.seat, self.cell)
        if self.cell is None:
            self.remark(outlook)
        else:
            self.host.say(outlook, now=True)

    def select(self, selection: Selection) -> None:
        self.selection = selection
        self.host.redraw()
