"""Works out which button of a tray the hand points at, for someone who is learning."""

from typing import NamedTuple

from game.seats import Seat
from game.trail.rules import GORILLA, Card, Heading, Laid, Trail, pointed_at
from game.trail.ui import practice
from game.trail.ui.intents import Action
from game.trail.ui.shown import Phase, Shown
from game.trail.ui.table_view import SeatView, TableView
from game.ui.hand import Prompt


class Pointing(NamedTuple):
    """The button that the hand is on."""

    prompt: Prompt
    action: Action
    card: Card | None = None
    heading: Heading | None = None


def pointing(trail: Trail, shown: Shown, seat: Seat) -> Pointing | None:
    """Return the button for a sound next step, with a tip or in a guided game."""
    if not (shown.lesson or (shown.wants_lessons and trail.rules.guided)) or trail.over:
        return None
    prompt, own = Prompt.AT_ONCE if shown.lesson else Prompt.LATER, trail.seat_states[seat]
    if shown.practising and own.hand:
        return next_step(trail, seat, prompt, may_call=len(own.path) >= practice.ARROWS)
    if shown.phase is Phase.PLAYING and shown.fairness.lets_act(seat):
        return next_step(trail, seat, prompt, may_call=True)
    return Pointing(prompt, Action.READY) if shown.phase is Phase.BETWEEN else None


def next_step(trail: Trail, seat: Seat, prompt: Prompt, *, may_call: bool) -> Pointing:
    """Return a gorilla, or else the arrow that leaves most room, or else drawing or waiting."""
    right = [laid for laid in trail.lays(seat) if not laid.mistakes]
    if may_call and any(laid.card == GORILLA for laid in right):
        return Pointing(prompt, Action.LAY, GORILLA)
    room = {
        (laid.card, laid.heading): len(
            trail.free_neighbours(pointed_at(laid.cell, laid.heading), seat)
        )
        for laid in right
        if laid.heading
    }
    if room:
        return Pointing(prompt, Action.LAY, *max(room, key=room.__getitem__))
    return Pointing(prompt, Action.DRAW if any(trail.piles) else Action.WAIT)


def with_previews(table_view: TableView, trail: Trail, shown: Shown) -> TableView:
    """Return the table with a preview of each card that a hand points at, where it would lie."""

    def previewed(own: SeatView) -> SeatView:
        step = pointing(trail, shown, own.seat) if own.seat in shown.people else None
        if step and step.card and own.next_cell:
            return own._replace(held=Laid(step.card, own.next_cell, step.heading))
        return own

    return table_view._replace(seat_views=tuple(map(previewed, table_view.seat_views)))
