"""Each player's figures for a trail game, and the one tip that would help them most.

A record holds no times. Everyone had the same rounds, so speed is measured as actions per round.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.seats import Seat
from game.trail.record import Draw, Event, Ready, TrailMatch
from game.trail.rules import GORILLA, RoundResult, Trail

SLOW = 0.75  # of the quickest player's speed
LAVISH = 1.5  # giving away more cards than this in a round earns a tip


class Figures(NamedTuple):
    speed: int  # draws and lays in a round
    longest_path: int  # of those that scored
    given_away: int  # cards


def round_ends(match: TrailMatch) -> dict[int, RoundResult]:
    """Return the result of each finished round, by the number of events up to its end."""
    return {
        at: after.last_round
        for at, (before, after) in enumerate(pairwise(match.states), 1)
        if after.rounds > before.rounds and after.last_round
    }


def figures(match: TrailMatch) -> dict[Seat, Figures]:
    rounds = round_ends(match).values()
    moves = Counter(event.seat for event in match.events if not isinstance(event, Ready))

    def of(seat: Seat) -> Figures:
        own = [(ended, ended.seat_states[seat]) for ended in rounds]
        return Figures(
            round(moves[seat] / max(len(rounds), 1)),
            max((len(it.path) for ended, it in own if seat not in ended.discarded), default=0),
            sum(len(it.hand) for _, it in own),
        )

    return {seat: of(seat) for seat in match.players}


def choices(match: TrailMatch, seat: Seat) -> Iterator[tuple[Trail, Event, set[str]]]:
    """Yield each draw and lay of a sound path, with the cards that were right just then."""
    for trail, event in zip(match.states, match.events, strict=False):
        is_theirs = event.seat == seat and not isinstance(event, Ready)
        if is_theirs and not trail.seat_states[seat].went_wrong:
            yield trail, event, {laid.card for laid in trail.lays(seat) if not laid.mistakes}


def tip(match: TrailMatch, seat: Seat, *, could_hurry: bool) -> tuple[str, int]:
    """Return the name of a tip about this player's costliest habit, and the figure behind it.

    A tip blames only what the player could have done otherwise.
    """
    everyone, rounds = figures(match), list(round_ends(match).values())
    own, chances = everyone[seat], list(choices(match, seat))
    could_call = {trail.rounds for trail, _, right in chances if GORILLA in right}
    could_lay = any(right for _, event, right in chances if isinstance(event, Draw))
    bananas = {it: state.bananas for it, state in match.state.seat_states.items()}
    if lost := sum(seat in ended.discarded for ended in rounds):
        return "follow", lost
    if missed := sum(n in could_call and it.caller != seat for n, it in enumerate(rounds)):
        return "call", missed
    if could_lay and own.given_away > LAVISH * len(rounds):
        return "lay", own.given_away
    if bananas[seat] < max(bananas.values()):
        return "bananas", bananas[seat]
    if could_hurry and own.speed < SLOW * max(other.speed for other in everyone.values()):
        return "quicker", own.speed
    return "longer", max(own.longest_path, match.state.rules.shortest_path) + 2


def feats(match: TrailMatch) -> dict[Seat, dict[str, int]]:
    """Return each player's figures that could be personal records, by name."""
    points = "most_points.expedition" if match.state.rules.expedition else "most_points"
    scores = match.state.scores()
    return {
        seat: {points: scores[seat], "longest_path": own.longest_path}
        for seat, own in figures(match).items()
    }
