"""The trail game in sentences."""

from game.records.match import Match
from game.seats import Seat
from game.texts import Texts
from game.trail.rules import GORILLA, GORILLAS_TO_CAPTURE, STEPS, Cell, Laid, Trail, pointed_at
from game.trail.tray import hand_in_words


def cell_name(t: Texts, cell: Cell) -> str:
    return t("trail.cell", column=cell[0] + 1, row=cell[1] + 1)


def story(t: Texts, match: Match[Trail], index: int) -> str:
    """The event that led to `match.states[index]`."""
    kind, seat, *rest = match.events[index - 1]
    name = t.name(match.players[seat])
    if kind == "ready":
        return t("trail.told.ready", name=name)
    if kind == "draw":
        card = match.states[index - 1].piles[rest[0]][0]
        return t("trail.told.draw", name=name, card=t(f"card.{card}"))
    card, cell, heading = rest
    if card == GORILLA:
        return t("trail.told.call", name=name)
    return t("trail.told.lay", name=name, heading=t(f"card.{heading}"), cell=cell_name(t, cell))


def outlook(t: Texts, trail: Trail, seat: Seat, cell: Cell | None) -> str:
    """Where the next card goes, and which ways are open from there."""
    if cell is None:
        return t("trail.choose_cell" if trail.open_cells(seat) else "trail.boxed_in")
    free = [t(f"card.{way}") for way in STEPS if trail.is_free(pointed_at(cell, way), seat)]
    key = "trail.outlook" if free else "trail.outlook.closed"
    return t(key, cell=cell_name(t, cell), ways=", ".join(free))


def mistake(t: Texts, name: str, laid: Laid) -> str:
    return t(f"trail.wrong.{laid.mistakes[0]}", name=name)


def scores(t: Texts, match: Match[Trail]) -> str:
    trail = match.state
    each = (
        t("trail.score", name=t.name(match.players[seat]), count=score)
        for seat, score in trail.scores().items()
    )
    return " ".join((*each, t("trail.captured", count=trail.captured, wanted=GORILLAS_TO_CAPTURE)))


def position(t: Texts, match: Match[Trail], first: Seat) -> str:
    trail, sentences = match.state, []
    for seat in sorted(trail.seats, key=lambda seat: seat != first) if trail.in_round else ():
        chaser = trail.chasers[seat]
        sentences += [
            t("trail.path", name=t.name(match.players[seat]), count=len(chaser.path)),
            hand_in_words(t, chaser.hand),
        ]
        if seat == first:
            sentences.append(outlook(t, trail, seat, chaser.next_cell))
    left = t("trail.left", count=sum(map(len, trail.piles)))
    return " ".join((*sentences, left, scores(t, match)))
