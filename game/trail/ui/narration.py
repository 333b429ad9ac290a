"""Describes a trail game in sentences, for the screen and for screen readers.

To call is to lay a gorilla card, which ends the round.
"""

from game.i18n.texts import Sentence, sentence
from game.play.players import listener
from game.seats import Player, Seat
from game.trail.analysis.debrief import round_ends
from game.trail.record import Draw, Ready, TrailMatch
from game.trail.rules import (
    DECK,
    GORILLA,
    GORILLAS_TO_CAPTURE,
    Cards,
    Cell,
    RoundResult,
    Trail,
)

# These name the headings too: "U" is both upwards and the card with one arrow up.
CARDS = {card: sentence(f"card.{card}") for card in DECK}


def cell_name(cell: Cell) -> Sentence:
    return sentence("trail.cell", column=cell[0] + 1, row=cell[1] + 1)


def story(match: TrailMatch, index: int) -> Sentence:
    """Return a sentence about the event that led to `match.states[index]`."""
    event = match.events[index - 1]
    name = match.players_at(index - 1)[event.seat]
    if isinstance(event, Ready):
        return sentence("trail.told.ready", name=name)
    if isinstance(event, Draw):
        card = match.states[index - 1].piles[event.pile][0]
        return sentence("trail.told.draw", name=name, card=CARDS[card])
    if event.card == GORILLA or event.heading is None:
        return sentence("trail.told.call", name=name)
    heading, cell = CARDS[event.heading], cell_name(event.cell)
    picks = event.cell in match.state.rules.bananas
    return sentence(
        "trail.told.banana" if picks else "trail.told.lay", name=name, heading=heading, cell=cell
    )


def outlook(trail: Trail, seat: Seat, cell: Cell | None) -> Sentence:
    """Return where a player's next card goes, and which ways are open from there."""
    if cell is None:
        return sentence("trail.choose_cell" if trail.open_cells(seat) else "trail.boxed_in")
    free = tuple(CARDS[way] for way in trail.free_neighbours(cell, seat))
    key = "trail.outlook" if free else "trail.outlook.closed"
    return sentence(key, cell=cell_name(cell), ways=free)


def hand(cards: Cards) -> Sentence:
    held = (sentence("trail.held", count=cards.count(c), card=CARDS[c]) for c in DECK if c in cards)
    return sentence("trail.hand", cards=tuple(held)) if cards else sentence("trail.hand.empty")


def walled_in(match: TrailMatch, seat: Seat) -> Sentence:
    """Return what to tell a player whose path has no free cell left to go to."""
    can_call = len(match.state.seat_states[seat].path) >= match.state.rules.shortest_path
    return sentence(
        "trail.walled_in" if can_call else "trail.walled_in.early", name=match.players[seat]
    )


def what_must_happen(match: TrailMatch) -> Sentence:
    """Return who must still lay or call before a round with empty piles can end."""
    trail = match.state
    right = {seat: {it.card for it in trail.lays(seat) if not it.mistakes} for seat in trail.seats}
    able = [seat for seat, cards in right.items() if cards]
    key = "trail.must.lay"
    if all(right[seat] == {GORILLA} for seat in able):
        doomed = all(trail.seat_states[seat].went_wrong for seat in able)
        key = "trail.must.call_anyway" if doomed else "trail.must.call"
    return sentence(key, names=tuple(match.players[seat] for seat in able))


def losses(match: TrailMatch, ended: RoundResult) -> list[Sentence]:
    """Return why each discarded path was lost, the caller's first."""
    losers: dict[str, list[Player]] = {}
    for seat in sorted(ended.discarded, key=lambda seat: seat != ended.caller):
        mistake = next(laid.mistakes[0] for laid in ended.seat_states[seat].path if laid.mistakes)
        losers.setdefault(mistake, []).append(match.players[seat])
    return [
        sentence(f"trail.wrong.{why}", name=tuple(who), count=len(who))
        for why, who in losers.items()
    ]


def captured(count: int) -> Sentence:
    key = "trail.captured" if count <= GORILLAS_TO_CAPTURE else "trail.captured.all"
    return sentence(key, count=count, wanted=GORILLAS_TO_CAPTURE)


def why_over(trail: Trail) -> list[Sentence]:
    """Return why the game has ended, or nothing if it has not."""
    enough = trail.captured >= GORILLAS_TO_CAPTURE
    key = "trail.over.enough" if enough else "trail.over.none_left"
    return [sentence(key, count=trail.captured, wanted=GORILLAS_TO_CAPTURE)] if trail.over else []


def scores(match: TrailMatch) -> list[Sentence]:
    each = match.state.scores().items()
    points = [sentence("trail.score", name=match.players[seat], count=n) for seat, n in each]
    return [*points, captured(match.state.captured)]


def position(match: TrailMatch, turn: Seat | None = None) -> list[Sentence]:
    """Return the whole position in sentences, for a screen reader."""
    trail, first, sentences = match.state, listener(match, turn), []
    for seat in sorted(trail.seats, key=lambda seat: seat != first) if trail.in_round else ():
        seat_state = trail.seat_states[seat]
        path = sentence("trail.path", name=match.players[seat], count=len(seat_state.path))
        sentences += [path, hand(seat_state.hand)]
        if seat == first:
            sentences.append(outlook(trail, seat, seat_state.next_cell))
    if trail.in_round and (bananas := trail.bananas_left()):
        sentences += [sentence("trail.banana_at", cell=cell_name(cell)) for cell in bananas]
    return [*sentences, sentence("trail.left", count=sum(map(len, trail.piles))), *scores(match)]


def highlights(match: TrailMatch) -> dict[Seat, tuple[Sentence, int]]:
    """Return each player's best path, with a gorilla or else the longest, and when it scored."""
    best = dict.fromkeys(match.players, (False, 0, len(match.events)))
    for at, ended in round_ends(match).items():
        for seat, seat_state in ended.seat_states.items():
            if seat not in ended.discarded and seat_state.path:
                best[seat] = max(best[seat], (seat == ended.caller, len(seat_state.path), at))
    told = {True: "best.caught", False: "best.path"}
    return {
        seat: (sentence(told[called] if cards else "best.patience", count=cards), at)
        for seat, (called, cards, at) in best.items()
    }
