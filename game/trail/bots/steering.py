"""How the `hard` bot steers its path towards the bananas in an expedition."""

from collections.abc import Sequence

from game.seats import Seat
from game.trail.rules import BANANA_POINTS, GORILLA, Cards, Cell, Laid, Trail, pointed_at, without

KEPT_BACK = 3  # with up to this many arrows, it draws rather than lay one that leads away
FORESIGHT = 2  # how many cards it plans beyond the one that it lays
FADING = 0.6  # what a banana keeps of its worth with each cell that it lies further off
NO_WAY_OUT = -4.0  # the score of a route that ends boxed in
CARD = 0.3  # the score of each further card that can follow


def best_step(trail: Trail, seat: Seat, steps: Sequence[Laid], *, may_draw: bool) -> Laid | None:
    """Return the best of these lays, or None if it is better to draw a card."""
    hand, here = trail.seat_states[seat].hand, steps[0].cell
    bananas = [cell for cell in trail.bananas_left() if trail.is_free(cell, seat) and cell != here]

    def banana_score(route: tuple[Cell, ...]) -> float:
        """Score a route by the bananas on it, and by how near it ends to the next."""
        x, y = route[-1]
        ahead = (abs(x - a) + abs(y - b) for a, b in bananas if (a, b) not in route)
        picked = sum(cell in bananas for cell in route)
        return BANANA_POINTS * (picked + FADING ** min(ahead, default=99))

    def worth(route: tuple[Cell, ...], cards: Cards, depth: int) -> float:
        """Score the best way to go on from the end of `route` with these cards."""
        cell = route[-1]
        ways = {way: it for way, it in trail.free_neighbours(cell, seat).items() if it not in route}
        further = (
            CARD + worth((*route, ways[way]), without(cards, card), depth - 1)
            for card in (dict.fromkeys(cards) if depth else ())
            for way in card
            if way in ways
        )
        return max(further, default=banana_score(route) + (0 if ways else NO_WAY_OUT))

    def after(step: Laid) -> float:
        assert step.heading is not None
        route = here, pointed_at(here, step.heading)
        return worth(route, without(hand, step.card), FORESIGHT) - 0.01 * len(step.card)

    best = max(steps, key=after)
    arrows = len(hand) - hand.count(GORILLA)
    if (
        may_draw
        and arrows <= KEPT_BACK
        and GORILLA not in hand
        and after(best) < banana_score((here,)) - 0.1
    ):
        return None
    return best
