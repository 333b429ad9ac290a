"""The trail game in sentences."""

from game.i18n.texts import Sentence, sentence
from game.play.controller import listener
from game.seats import Seat
from game.trail.record import Draw, Ready, TrailMatch
from game.trail.rules import (
    DECK,
    GORILLA,
    GORILLAS_TO_CAPTURE,
    STEPS,
    Cards,
    Cell,
    Trail,
    pointed_at,
)

CARDS = {card: sentence(f"card.{card}") for card in DECK}  # a heading has its one-way card's name


def cell_name(cell: Cell) -> Sentence:
    return sentence("trail.cell", column=cell[0] + 1, row=cell[1] + 1)


def story(match: TrailMatch, index: int) -> Sentence:
    """The event that led to `match.states[index]`."""
    event = match.events[index - 1]
    name = match.players[event.seat]
    if isinstance(event, Ready):
        return sentence("trail.told.ready", name=name)
    if isinstance(event, Draw):
        card = match.states[index - 1].piles[event.pile][0]
        return sentence("trail.told.draw", name=name, card=CARDS[card])
    if event.card == GORILLA or event.heading is None:
        return sentence("trail.told.call", name=name)
    heading, cell = CARDS[event.heading], cell_name(event.cell)
    return sentence("trail.told.lay", name=name, heading=heading, cell=cell)


def outlook(trail: Trail, seat: Seat, cell: Cell | None) -> Sentence:
    """Where the next card goes, and which ways are open from there."""
    if cell is None:
        return sentence("trail.choose_cell" if trail.open_cells(seat) else "trail.boxed_in")
    free = tuple(CARDS[way] for way in STEPS if trail.is_free(pointed_at(cell, way), seat))
    key = "trail.outlook" if free else "trail.outlook.closed"
    return sentence(key, cell=cell_name(cell), ways=free)


def hand(cards: Cards) -> Sentence:
    held = (sentence("trail.held", count=cards.count(c), card=CARDS[c]) for c in DECK if c in cards)
    return sentence("trail.hand", cards=tuple(held)) if cards else sentence("trail.hand.empty")


def captured(count: int) -> Sentence:
    return sentence("trail.captured", count=count, wanted=GORILLAS_TO_CAPTURE)


def scores(match: TrailMatch) -> list[Sentence]:
    each = match.state.scores().items()
    points = [sentence("trail.score", name=match.players[seat], count=n) for seat, n in each]
    return [*points, captured(match.state.captured)]


def position(match: TrailMatch, turn: Seat | None = None) -> list[Sentence]:
    trail, first, sentences = match.state, listener(match, turn), []
    for seat in sorted(trail.seats, key=lambda seat: seat != first) if trail.in_round else ():
        chaser = trail.chasers[seat]
        path = sentence("trail.path", name=match.players[seat], count=len(chaser.path))
        sentences += [path, hand(chaser.hand)]
        if seat == first:
            sentences.append(outlook(trail, seat, chaser.next_cell))
    return [*sentences, sentence("trail.left", count=sum(map(len, trail.piles))), *scores(match)]


def highlights(match: TrailMatch) -> dict[Seat, Sentence]:
    """Each player's longest path that held, and best of all one that caught Priscilla."""
    best = dict.fromkeys(match.players, (False, 0))
    for ended in {trail.rounds: trail.reckoning for trail in match.states}.values():
        for seat, chaser in ended.chasers.items() if ended else ():
            if ended and seat not in ended.discarded:
                best[seat] = max(best[seat], (seat == ended.caller, len(chaser.path)))
    return {
        seat: sentence(
            "best.caught" if called else "best.path" if cards else "best.patience", count=cards
        )
        for seat, (called, cards) in best.items()
    }
