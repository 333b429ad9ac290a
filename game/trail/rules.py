"""The rules of the trail game, in the order and the words of docs/trail.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.refusal import Refusal, brief
from game.seats import Seat, left_of, rank, seating

Card = str
Heading = str
Cell = tuple[int, int]
Cards = tuple[Card, ...]

GORILLA = "G"
DECK = {"L": 11, "R": 11, "U": 11, "D": 11, "LR": 8, "UD": 8, GORILLA: 5}
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
SIZE = 11
CELLS = frozenset((x, y) for x in range(SIZE) for y in range(SIZE))
START_CELLS = ((5, 8), (2, 5), (5, 2), (8, 5))
GORILLAS_TO_CAPTURE = 4
GORILLA_POINTS = 5

EXPEDITION_DECK = {card: count if card == GORILLA else 2 * count for card, count in DECK.items()}
EXPEDITION_PATH = 5  # cards before a gorilla
BANANAS = ((5, 5), (3, 3), (7, 3), (3, 7), (7, 7))
BANANA_POINTS = 3


class Rules(NamedTuple):
    guided: bool = False
    check_all: bool = False
    expedition: bool = False

    @property
    def deck(self) -> Mapping[Card, int]:
        return EXPEDITION_DECK if self.expedition else DECK

    @property
    def shortest_path(self) -> int:
        """How many cards a path needs before a gorilla can be laid on it."""
        return EXPEDITION_PATH if self.expedition else 1

    @property
    def bananas(self) -> tuple[Cell, ...]:
        return BANANAS if self.expedition else ()


DEFAULT_RULES = Rules()


class Laid(NamedTuple):
    """A card on the table."""

    card: Card
    cell: Cell
    heading: Heading | None
    mistakes: tuple[str, ...] = ()  # "off_arrow", "dead_end", both or neither


class SeatState(NamedTuple):
    """One player's part of the game: their hand, their path and what they have scored."""

    next_cell: Cell | None  # None after a dead end
    hand: Cards = ()  # sorted
    path: tuple[Laid, ...] = ()
    score_pile: Cards = ()
    ready: bool = False
    bananas: int = 0  # kept in finished rounds

    @property
    def score(self) -> int:
        gorillas = self.score_pile.count(GORILLA)
        arrows = len(self.score_pile) - gorillas
        return arrows + GORILLA_POINTS * gorillas + BANANA_POINTS * self.bananas

    @property
    def went_wrong(self) -> bool:
        return any(laid.mistakes for laid in self.path)


class RoundResult(NamedTuple):
    """How a round ended."""

    caller: Seat | None
    seat_states: Mapping[Seat, SeatState]  # before hands were passed and the table was cleared
    discarded: tuple[Seat, ...]  # the seats whose paths were discarded


def headings(card: Card) -> tuple[Heading | None, ...]:
    """Return the headings that a card can be laid with. A gorilla's only one is None."""
    return (None,) if card == GORILLA else tuple(card)


def pointed_at(cell: Cell, heading: Heading) -> Cell:
    dx, dy = STEPS[heading]
    return cell[0] + dx, cell[1] + dy


@cache
def beside(cell: Cell) -> dict[Heading, Cell]:
    """Return the cells of the table that share a side with this one, by heading."""
    return {way: it for way in STEPS if (it := pointed_at(cell, way)) in CELLS}


def free_beside(cell: Cell, closed: Container[Cell | None]) -> dict[Heading, Cell]:
    return {way: it for way, it in beside(cell).items() if it not in closed}


def without(hand: Cards, card: Card) -> Cards:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]


class Trail(NamedTuple):
    """One moment of a game. `ready`, `draw` and `lay` give the next, or raise `Refusal`."""

    rules: Rules
    seats: tuple[Seat, ...]
    piles: tuple[Cards, ...]  # top card first
    seat_states: Mapping[Seat, SeatState]
    discards: Cards = ()
    rounds: int = 0  # finished ones
    last_round: RoundResult | None = None  # None until a round has ended
    over: bool = False

    @classmethod
    def new(
        cls, seats: Iterable[Seat], piles: Sequence[Sequence[Card]], rules: Rules = DEFAULT_RULES
    ) -> Trail:
        seated = seating(seats)
        if len(piles) != len(seated):
            raise Refusal("pile_count", piles=len(piles), players=len(seated))
        dealt = Counter(card for pile in piles for card in pile)
        for card in dealt:
            if card not in DECK:
                raise Refusal("no_such_card", card=brief(card))
        for card, wanted in rules.deck.items():
            if dealt[card] != wanted:
                raise Refusal("wrong_deck", card=card, found=dealt[card], wanted=wanted)
        seat_states = {seat: SeatState(START_CELLS[seat]) for seat in seated}
        return cls(rules, seated, tuple(map(tuple, piles)), seat_states)

    # The table

    @property
    def in_round(self) -> bool:
        return all(seat_state.ready for seat_state in self.seat_states.values())

    def closed_to(self, seat: Seat) -> list[Cell | None]:
        """Return the cells that hold a card, and those that the other players have reserved."""
        closed: list[Cell | None] = []
        for other, seat_state in self.seat_states.items():
            closed += [laid.cell for laid in seat_state.path]
            if other != seat:
                closed.append(seat_state.next_cell)
        return closed

    def is_free(self, cell: Cell, seat: Seat) -> bool:
        return cell in CELLS and cell not in self.closed_to(seat)

    def free_neighbours(self, cell: Cell, seat: Seat) -> dict[Heading, Cell]:
        return free_beside(cell, self.closed_to(seat))

    def open_cells(self, seat: Seat) -> list[Cell]:
        """Return the cells where this player's next card may go, rightly or wrongly."""
        if path := self.seat_states[seat].path:
            return [*self.free_neighbours(path[-1].cell, seat).values()]
        return [START_CELLS[seat]]

    def bananas_left(self) -> list[Cell]:
        taken = {laid.cell for seat_state in self.seat_states.values() for laid in seat_state.path}
        return [cell for cell in self.rules.bananas if cell not in taken]

    def mistakes(self, seat: Seat, cell: Cell, heading: Heading | None) -> tuple[str, ...]:
        off_arrow = cell != self.seat_states[seat].next_cell
        dead_end = heading is not None and not self.is_free(pointed_at(cell, heading), seat)
        return ("off_arrow",) * off_arrow + ("dead_end",) * dead_end

    def lays(self, seat: Seat) -> Iterator[Laid]:
        """Yield every lay that unguided play would accept, each with its mistakes."""
        seat_state = self.seat_states[seat]
        for cell in self.open_cells(seat):
            for card in dict.fromkeys(seat_state.hand):
                if card != GORILLA or len(seat_state.path) >= self.rules.shortest_path:
                    for heading in headings(card):
                        yield Laid(card, cell, heading, self.mistakes(seat, cell, heading))

    def can_lay_rightly(self, seat: Seat) -> bool:
        return any(not laid.mistakes for laid in self.lays(seat))

    # A round

    def ready(self, seat: Seat) -> Trail:
        seat_state = self._seat_state(seat)
        if seat_state.ready:
            raise Refusal("already_ready", seat=seat)
        return self._with(seat, seat_state._replace(ready=True))

    def draw(self, seat: Seat, pile: int) -> Trail:
        seat_state = self._seat_state_in_round(seat)
        if not 0 <= pile < len(self.piles):
            raise Refusal("no_such_pile", pile=brief(pile))
        if not (cards := self.piles[pile]):
            raise Refusal("empty_pile")
        piles = (*self.piles[:pile], cards[1:], *self.piles[pile + 1 :])
        seat_state = seat_state._replace(hand=tuple(sorted((*seat_state.hand, cards[0]))))
        return self._replace(piles=piles)._with(seat, seat_state)._ended_if_stuck()

    def lay(self, seat: Seat, card: Card, cell: Cell, heading: Heading | None) -> Trail:
        seat_state = self._seat_state_in_round(seat)
        if card not in seat_state.hand:
            raise Refusal("not_in_hand", card=brief(card))
        if heading not in headings(card):
            raise Refusal("no_such_heading", card=card, heading=brief(heading))
        if card == GORILLA and len(seat_state.path) < self.rules.shortest_path:
            if self.rules.expedition:
                raise Refusal("path_too_short", wanted=EXPEDITION_PATH)
            raise Refusal("gorilla_first")
        if not self.is_free(cell, seat):
            raise Refusal("cell_not_free")
        if cell not in self.open_cells(seat):
            raise Refusal("not_adjacent" if seat_state.path else "not_start_cell")
        mistakes = self.mistakes(seat, cell, heading)
        if mistakes and self.rules.guided:
            raise Refusal(mistakes[0])

        seat_state = seat_state._replace(
            hand=without(seat_state.hand, card),
            path=(*seat_state.path, Laid(card, cell, heading, mistakes)),
            next_cell=pointed_at(cell, heading) if heading and "dead_end" not in mistakes else None,
        )
        after = self._with(seat, seat_state)
        return after._round_ended(caller=seat) if card == GORILLA else after._ended_if_stuck()

    def _ended_if_stuck(self) -> Trail:
        if any(self.piles) or any(map(self.can_lay_rightly, self.seats)):
            return self
        return self._round_ended(caller=None)

    # After a round

    def _round_ended(self, caller: Seat | None) -> Trail:
        """Return the state after the round ends: paths checked, hands passed, points scored."""
        checked = [seat for seat in self.seats if self.rules.check_all or seat == caller]
        wrong = tuple(seat for seat in checked if self.seat_states[seat].went_wrong)
        received = {left_of(seat, self.seats): c.hand for seat, c in self.seat_states.items()}
        discards, seat_states = self.discards, {}
        for seat, seat_state in self.seat_states.items():
            path = tuple(laid.card for laid in seat_state.path)
            picked = sum(laid.cell in self.rules.bananas for laid in seat_state.path)
            if seat in wrong:
                discards, path, picked = discards + path, (), 0
            score_pile = seat_state.score_pile + path + received[seat]
            seat_states[seat] = SeatState(
                START_CELLS[seat], score_pile=score_pile, bananas=seat_state.bananas + picked
            )
        after = self._replace(
            seat_states=seat_states,
            discards=discards,
            rounds=self.rounds + 1,
            last_round=RoundResult(caller, self.seat_states, wrong),
        )
        none_left = not any(GORILLA in pile for pile in self.piles)
        return after._replace(over=after.captured >= GORILLAS_TO_CAPTURE or none_left)

    # The end

    @property
    def captured(self) -> int:
        return sum(seat_state.score_pile.count(GORILLA) for seat_state in self.seat_states.values())

    def scores(self) -> dict[Seat, int]:
        return {seat: seat_state.score for seat, seat_state in self.seat_states.items()}

    def places(self) -> dict[Seat, int]:
        return rank({seat: (score,) for seat, score in self.scores().items()})

    def _seat_state(self, seat: Seat) -> SeatState:
        if self.over:
            raise Refusal("game_over")
        if seat not in self.seat_states:
            raise Refusal("not_seated", seat=brief(seat))
        return self.seat_states[seat]

    def _seat_state_in_round(self, seat: Seat) -> SeatState:
        seat_state = self._seat_state(seat)
        if not self.in_round:
            raise Refusal("outside_round")
        return seat_state

    def _with(self, seat: Seat, seat_state: SeatState) -> Trail:
        return self._replace(seat_states={**self.seat_states, seat: seat_state})
