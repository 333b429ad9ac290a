"""Each player's figures for a trail game, and the one tip that would help them most.

A record holds no times. Everyone had the same rounds, so speed is measured as actions per round.
"""

from collections import Counter
from typing import NamedTuple

from game.seats import Seat
from game.trail.record import Ready, TrailMatch
from game.trail.rules import GORILLA, RoundResult

SLOW = 0.75  # of the quickest player's speed
LAVISH = 1.5  # giving away more cards than this in a round earns a tip


class Figures(NamedTuple):
    speed: int  # draws and lays in a round
    longest_path: int  # of those that scored
    given_away: int  # cards
    lost_paths: int
    missed_calls: int  # rounds that ended while they could have called
    bananas: int


def round_results(match: TrailMatch) -> list[RoundResult]:
    """Return the result of each finished round."""
    return [*filter(None, {trail.rounds: trail.last_round for trail in match.states}.values())]


def figures(match: TrailMatch) -> dict[Seat, Figures]:
    rounds, shortest = round_results(match), match.state.rules.shortest_path
    moves = Counter(event.seat for event in match.events if not isinstance(event, Ready))

    def of(seat: Seat) -> Figures:
        own = [(ended, ended.seat_states[seat]) for ended in rounds]
        return Figures(
            round(moves[seat] / max(len(rounds), 1)),
            max((len(it.path) for ended, it in own if seat not in ended.discarded), default=0),
            sum(len(it.hand) for _, it in own),
            sum(seat in ended.discarded for ended in rounds),
            sum(
                GORILLA in it.hand and len(it.path) >= shortest
                for ended, it in own
                if seat != ended.caller and it.next_cell and not it.went_wrong
            ),
            match.state.seat_states[seat].bananas,
        )

    return {seat: of(seat) for seat in match.players}


def tip(match: TrailMatch, everyone: dict[Seat, Figures], seat: Seat) -> tuple[str, int]:
    """Return the name of a tip about this player's costliest habit, and the figure behind it."""
    own = everyone[seat]
    if own.lost_paths:
        return "follow", own.lost_paths
    if own.missed_calls:
        return "call", own.missed_calls
    if own.given_away > LAVISH * match.state.rounds:
        return "lay", own.given_away
    if own.bananas < max(other.bananas for other in everyone.values()):
        return "bananas", own.bananas
    if own.speed < SLOW * max(other.speed for other in everyone.values()):
        return "quicker", own.speed
    return "longer", own.longest_path + 2


def feats(match: TrailMatch) -> dict[Seat, dict[str, int]]:
    """Return each player's figures that could be personal records, by name."""
    points = "most_points.expedition" if match.state.rules.expedition else "most_points"
    scores = match.state.scores()
    return {
        seat: {points: scores[seat], "longest_path": own.longest_path}
        for seat, own in figures(match).items()
    }
