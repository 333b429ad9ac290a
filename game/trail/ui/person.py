"""One person's tray in the trail game: their taps draw, choose a cell and lay a card."""

from math import inf
from typing import Any

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.display import Display
from game.refusal import Refusal
from game.seats import Seat
from game.trail.procedure import Intent, TrailTable, Wait
from game.trail.record import Draw, Lay, Ready, draw_event
from game.trail.rules import Card, Cell, Heading, Laid, pointed_at
from game.trail.ui import motion, narration
from game.trail.ui.intents import Action
from game.trail.ui.shown import Selection
from game.ui.actions import Finger, Tap
from game.ui.sounds import Buzz, Sound

# Seconds, at any speed.
STUMBLE, LONGEST_STUMBLE = 0.7, 4.0  # the wait after a refused card, which each tap restarts
DOUBLE_TAP = 0.5
QUIET = 1.2  # after so long with no tap, they have noticed that play has stopped
NOT_YET = "trail.not_yet"


class Person:
    def __init__(self, seat: Seat, table: TrailTable, display: Display) -> None:
        self.seat, self.table, self.match, self.display = seat, table, table.match, display
        self.selection = Selection()
        self.tapped_at = self.stumbled_at = self.played_at = -inf
        self.played: Intent | None = None

    @property
    def cell(self) -> Cell | None:
        """The cell that their next card goes on."""
        return self.selection.aim or self.match.state.seat_states[self.seat].next_cell

    def tap(self, tap: Tap, pile: int | None = None) -> None:
        """Act on a tap during a round. `pile` is the pile that has been chosen, if any."""
        self.tapped_at = self.display.clock.now()
        if self.selection.stumbling:
            self.stumble()
            return
        match tap.action:
            case Action.DRAW | Action.PILE if not self.selection.cooling:
                self.attempt(
                    draw_event(self.match.state, self.seat, own_first=self.table.is_shared)
                    if pile is None
                    else Draw(self.seat, pile)
                )
            case Action.LAY:
                self.touch_card(tap.data["card"], tap.data.get("heading"), tap.data.get("finger"))
            case Action.AIM if not self.match.state.rules.guided:
                self.aim(tap.data.get("way"))
            case Action.WAIT if self.table.notes.calm and not self.has_just(Ready(self.seat)):
                self.attempt(Wait(self.seat))

    def touch_card(self, card: Card, heading: Heading | None, finger: str | None) -> None:
        """Lay a card, or show where it would go while a finger holds it.

        A held card that would lead to a dead end goes back unplayed.
        """
        trail, cell, held = self.match.state, self.cell, self.selection.held
        in_hand = card in trail.seat_states[self.seat].hand
        if held:
            self.select(held=None)
        if cell is None:
            self.tell_outlook()
        elif finger == Finger.HOLDS and in_hand:
            self.select(held=Laid(card, cell, heading, trail.mistakes(self.seat, cell, heading)))
        elif finger:
            return
        elif held and held[:3] == (card, cell, heading) and "dead_end" in held.mistakes:
            self.remark(reason_for(Refusal("dead_end")))
        elif in_hand or not (
            isinstance(self.played, Lay) and self.played.card == card and self.has_just(self.played)
        ):
            self.attempt(Lay(self.seat, card, cell, heading))

    def has_just(self, intent: Intent) -> bool:
        """Return True if they played this so lately that a tap may be half of a double tap."""
        return self.played == intent and self.display.clock.now() - self.played_at < DOUBLE_TAP

    def attempt(self, intent: Intent) -> None:
        try:
            self.table.act(self.seat, intent)
        except Refusal as refusal:
            self.remark(reason_for(refusal))
            if isinstance(intent, Lay) and not self.table.notes.calm:
                self.stumbled_at = self.display.clock.now()
                self.select(stumbling=True)
                self.display.buzz(Buzz.FLUTTER)
                self.stumble()

    def stumble(self) -> None:
        """Ignore their taps for a moment, so that hitting every button does not pay."""
        left = min(STUMBLE, self.stumbled_at + LONGEST_STUMBLE - self.display.clock.now())
        self.display.clock.after(f"stumble {self.seat}", left, lambda: self.select(stumbling=False))

    def wait_for_turn(self) -> None:
        """Answer a tap out of turn, unless it is the second half of a double tap."""
        turn = self.table.notes.turn
        if turn is not None and not (self.played and self.has_just(self.played)):
            motion.refuse_turn(self.display, self.seat, turn)
            self.remark(sentence(NOT_YET, name=self.match.players[turn]))

    def wait_for_quiet(self) -> None:
        """Offer them no button that starts or resumes a round until their taps have paused."""
        if not self.selection.restless:
            self.select(restless=True)
        self.display.clock.after(f"quiet {self.seat}", QUIET, lambda: self.select(restless=False))

    def aim(self, way: Heading | None) -> None:
        """Choose the cell that lies this way from their last card, or drop that choice.

        With no way, choose the next of the open cells.
        """
        trail, now = self.match.state, self.cell
        cells, usual = trail.open_cells(self.seat), trail.seat_states[self.seat].next_cell
        if cells in ([], [usual]):
            self.remark(sentence("trail.no_other_cell" if cells else "trail.boxed_in"))
            return
        cell = cells[(cells.index(now) + 1) % len(cells) if now in cells else 0]
        if way:
            tapped = pointed_at(trail.seat_states[self.seat].path[-1].cell, way)
            cell = tapped if tapped in cells else cell
        aim = None if cell == usual or (way and cell == now) else cell
        warning = sentence("trail.off_the_arrow") if aim else None
        self.select(aim=aim, remark=warning)
        if warning:
            self.display.say(warning)
        self.tell_outlook()

    def follow(self, intent: Intent) -> None:
        """Update the tray after anyone's intent has been played.

        A chosen cell lasts for one card, and only while it is open.
        """
        own, trail, notes = self.selection, self.match.state, self.table.notes
        if intent.seat == self.seat:
            self.played, self.played_at = intent, self.display.clock.now()
            own = own._replace(remark=None, aim=None if isinstance(intent, Lay) else own.aim)
            if own.held and own.held[:3] == intent[1:4]:  # it hovered until the host allowed it
                own = own._replace(held=None)
            if (
                isinstance(intent, Draw)
                and not notes.calm
                and (wait := notes.handicaps.get(self.seat))
            ):
                own = own._replace(cooling=wait)
                self.display.clock.after(
                    f"cooling {self.seat}", wait, lambda: self.select(cooling=0)
                )
        if own.remark and own.remark.key == NOT_YET:  # the turn has moved on
            own = own._replace(remark=None)
        if own.aim and own.aim not in trail.open_cells(self.seat):
            own = own._replace(aim=None)
        self.selection = (
            own if trail.in_round else Selection(cooling=own.cooling, restless=own.restless)
        )

    def remark(self, remark: Sentence) -> None:
        self.select(remark=remark)
        self.display.sound(Sound.REFUSE)
        self.display.say(remark, now=True)

    def tell_outlook(self) -> None:
        """Tell a screen reader where they can lay. Only a dead end is shown on the screen too."""
        outlook = narration.outlook(self.match.state, self.seat, self.cell)
        if self.cell is None:
            self.remark(outlook)
        else:
            self.display.say(outlook, now=True)

    def select(self, **changes: Any) -> None:
        self.selection = self.selection._replace(**changes)
        self.display.redraw()
