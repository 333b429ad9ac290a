"""Positions of the trail game, in a line."""

from game.trail.rules import DECK, Rules, Trail

WHOLE_DECK = [card for card, copies in DECK.items() for _ in range(copies)]


def round_with(hands, pile="U G", **rules):
    """A round that has just begun, with these hands by seat, and only `pile` left to draw."""
    trail = Trail.new(hands, [WHOLE_DECK] + [[]] * (len(hands) - 1), Rules(**rules))
    chasers = {
        seat: chaser._replace(ready=True, hand=tuple(sorted(hands[seat].split())))
        for seat, chaser in trail.chasers.items()
    }
    return trail._replace(chasers=chasers, piles=(tuple(pile.split()), *trail.piles[1:]))


def walk(trail, seat, cards):
    """Lay one-way cards and gorillas, each on the player's next cell."""
    for card in cards.split():
        trail = trail.lay(seat, card, trail.chasers[seat].next_cell, None if card == "G" else card)
    return trail


def with_score_pile(trail, seat, cards):
    chaser = trail.chasers[seat]._replace(score_pile=tuple(cards.split()))
    return trail._replace(chasers={**trail.chasers, seat: chaser})


SPIRAL = "R R U U L L D R"  # from a start cell, it leads to a cell with cards on all four sides
