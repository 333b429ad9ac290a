"""Which card is which. The rules know only its kind, so it follows from the record."""

from collections import defaultdict
from itertools import takewhile

from game.seats import Seat
from game.trail.record import Draw, Lay, Ready, TrailMatch
from game.trail.rules import Card, Cell

Identity = tuple[int, int]  # its pile, and how many cards were dealt beneath it


def on_the_table(match: TrailMatch, index: int) -> dict[Cell, Identity]:
    """The cards laid in the latest round. Of equal cards, the first drawn is the first laid."""
    events = match.events
    while index and isinstance(events[index - 1], Ready):
        index -= 1
    played = [*takewhile(lambda at: not isinstance(events[at], Ready), reversed(range(index)))]
    held: defaultdict[tuple[Seat, Card], list[Identity]] = defaultdict(list)
    laid = {}
    for at in reversed(played):
        match events[at]:
            case Draw(seat, pile):
                cards = match.states[at].piles[pile]
                held[seat, cards[0]].append((pile, len(cards) - 1))
            case Lay(seat, card, cell):
                laid[cell] = held[seat, card].pop(0)
    return laid
