"""A race as the network sees it: the numbers of the inputs that are switched on.

Seats become *chairs*, counted clockwise from the player who is about to roll, so that one
network serves every seating. A seat that is empty, or whose player has finished, is an empty chair.
"""

from game.race.rules import GOAL, HOME, START, TRACK, Pieces, Race
from game.seats import SEATS, Seat

CHAIRS = len(SEATS)
RULE_SETS = 8  # playing for places changes nothing before the next player finishes

# For each chair: its pieces on the track, which goal squares are taken, and how many are at home.
GOAL_PATTERN = TRACK
AT_HOME = GOAL_PATTERN + 16
EMPTY_CHAIR = AT_HOME + 5
PER_CHAIR = EMPTY_CHAIR + 1

# For each chair and rival: on which stretch of its way a piece is chased, from near or from far.
STRETCH, TWO_ROLLS = 5, 12  # in squares
FAR = TRACK // STRETCH
BY_ENTERING = 2 * FAR
PER_PAIR = BY_ENTERING + 1

CHAIRS_FROM = RULE_SETS
PAIRS_FROM = CHAIRS_FROM + CHAIRS * PER_CHAIR
INPUTS = PAIRS_FROM + CHAIRS * (CHAIRS - 1) * PER_PAIR


def chairs(race: Race) -> dict[Seat, int]:
    """The chair of each player who is still racing."""
    assert race.turn is not None
    return {seat: (seat - race.turn) % CHAIRS for seat in race.seats if seat not in race.finished}


def active_inputs(race: Race) -> list[int]:
    """An input is listed twice if it applies twice."""
    rules, racing = race.rules, chairs(race)
    active = [rules.forced_entry + 2 * rules.forced_capture + 4 * rules.no_goal_jump]
    empty = [chair for chair in range(CHAIRS) if chair not in racing.values()]
    active += [CHAIRS_FROM + chair * PER_CHAIR + EMPTY_CHAIR for chair in empty]
    running = {seat: [p for p in race.pieces[seat] if START <= p < GOAL] for seat in racing}
    for seat, chair in racing.items():
        active += _pieces(race.pieces[seat], running[seat], CHAIRS_FROM + chair * PER_CHAIR)
    return active + _threats(race, racing, running)


def _pieces(own: Pieces, running: list[int], base: int) -> list[int]:
    pattern = sum([1 << (piece - GOAL) for piece in own if piece >= GOAL])
    return [base + i for i in (*running, GOAL_PATTERN + pattern, AT_HOME + own.count(HOME))]


def _threats(race: Race, racing: dict[Seat, int], running: dict[Seat, list[int]]) -> list[int]:
    active = []
    for rival in racing:
        waiting = race.pieces[rival][0] == HOME
        near = 5 if waiting and race.rules.forced_entry else 6  # their 6 would have to enter
        for seat, chair in racing.items():
            if seat == rival:
                continue
            step = (rival - seat) % CHAIRS
            base = PAIRS_FROM + (chair * (CHAIRS - 1) + step - 1) * PER_PAIR
            for piece in running[seat]:
                there = (piece - 10 * step) % TRACK  # counted from the rival's start
                if waiting and there == START:
                    active.append(base + BY_ENTERING)
                for hunter in running[rival]:
                    gap = there - hunter
                    if 0 < gap <= TWO_ROLLS:
                        active.append(base + piece // STRETCH + FAR * (gap > near))
    return active
