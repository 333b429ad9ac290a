"""Gives each card of a trail game an identity, so that it keeps its node on the screen.

The rules know only a card's kind, so the identities are worked out from the record.
"""

from collections import defaultdict

from game.seats import Seat
from game.trail.record import TrailMatch
from game.trail.rules import Card, Cell

Identity = tuple[int, int]  # its pile, and how many cards were dealt beneath it


class Tracker:
    """Follows the cards of a match, reading each event only once unless some are taken back."""

    def __init__(self, match: TrailMatch) -> None:
        self.match = match
        self.start_at(0)

    def start_at(self, index: int) -> None:
        self.index, self.state = index, self.match.states[index]
        self.held: defaultdict[tuple[Seat, Card], list[Identity]] = defaultdict(list)
        self.laid: dict[Cell, Identity] = {}

    def on_the_table(self, index: int) -> tuple[tuple[Cell, Identity], ...]:
        """Return the cell and identity of each card laid in the latest round before `index`.

        Of equal cards in a hand, the one that was drawn first is laid first.
        """
        events, states = self.match.events, self.match.states
        if self.index > index or states[self.index] is not self.state:
            self.start_at(0)
        for at in range(self.index, index):
            if (event := events[at]).kind != "ready" and events[at - 1].kind == "ready":
                self.start_at(at)
            if event.kind == "draw":
                cards = states[at].piles[event.pile]
                self.held[event.seat, cards[0]].append((event.pile, len(cards) - 1))
            elif event.kind == "lay":
                self.laid[event.cell] = self.held[event.seat, event.card].pop(0)
        self.index, self.state = index, states[index]
        return tuple(self.laid.items())
