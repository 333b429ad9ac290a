"""Finds each player's best moment in a race, and the figures that count for personal records."""

from collections.abc import Iterator
from typing import NamedTuple

from game.i18n.texts import Sentence, sentence
from game.race.board import ALL_HOME, CLASSIC
from game.race.bots.reach import hunters
from game.race.record import Play, RaceMatch, Roll
from game.race.rules import Move, Race, advance, mover, owner
from game.seats import Seat

CLOSE_TO_GOAL = 10  # squares


class Highlight(NamedTuple):
    seat: Seat
    merit: float
    told: Sentence
    at: int  # the number of events up to it


def highlights(match: RaceMatch) -> dict[Seat, tuple[Sentence, int]]:
    """Return a sentence about each player's best moment, and the number of events up to it."""
    best = dict.fromkeys(match.players, (sentence("best.patience"), len(match.events)))
    feats = (*move_highlights(match), *six_highlights(match), *distance_highlights(match))
    for feat in sorted(feats, key=lambda feat: feat.merit):
        best[feat.seat] = feat.told, feat.at
    return best


def move_highlights(match: RaceMatch) -> Iterator[Highlight]:
    goal_is_new = True
    for at, (race, event) in enumerate(zip(match.states, match.events, strict=False), 1):
        if isinstance(event, Play):
            seat, move = mover(race), race.move_from(event.origin)
            if move.captures is not None:
                yield Highlight(seat, *capture(match, owner(race), move, move.captures), at)
            elif race.arrives(move):
                yield Highlight(seat, *arrival(race, owner(race), move, first=goal_is_new), at)
                goal_is_new = False


def capture(match: RaceMatch, seat: Seat, move: Move, rival: Seat) -> tuple[float, Sentence]:
    board = match.state.board
    progress, name = board.as_seen_by(rival, seat, move.target), match.players[rival]
    if (left := board.goal - progress) <= CLOSE_TO_GOAL:
        return 10 + progress, sentence("best.late_capture", rival=name, count=left)
    return 10 + progress / 2, sentence("best.capture", rival=name)


def arrival(race: Race, seat: Seat, move: Move, *, first: bool) -> tuple[float, Sentence]:
    if pursuers := hunters(race, seat, move.origin):
        return 22 + 8 * pursuers, sentence("best.escape", count=pursuers)
    return (28, sentence("best.first_in")) if first else (8, sentence("best.goal"))


def six_highlights(match: RaceMatch) -> Iterator[Highlight]:
    run, roller = 0, None
    for at, (race, event) in enumerate(zip(match.states, match.events, strict=False), 1):
        if isinstance(event, Roll) and race.turn is not None:
            run = (run if race.turn == roller else 0) + 1 if event.face == 6 else 0
            roller = race.turn
            if run:
                yield Highlight(race.turn, 15 * run - 11, sentence("best.sixes", count=run), at)


def distance_highlights(match: RaceMatch) -> Iterator[Highlight]:
    start = match.states[0].pieces
    for seat, own in match.state.pieces.items():
        if (steps := advance(own) - advance(start[seat])) > 0:
            yield Highlight(seat, 2, sentence("best.steps", count=steps), len(match.events))


def feats(match: RaceMatch) -> dict[Seat, dict[str, int]]:
    """Return each player's figures that could be personal records, by name.

    Only a win without a partner, from the usual start on the classic board, counts for the
    fewest rolls.
    """
    rolls, captures = dict.fromkeys(match.players, 0), dict.fromkeys(match.players, 0)
    for race, event in zip(match.states, match.events, strict=False):
        if isinstance(event, Roll) and race.turn is not None:
            rolls[race.turn] += 1
        elif isinstance(event, Play) and race.turn is not None:
            captures[race.turn] += race.move_from(event.origin).captures is not None
    found = {seat: {"most_captures": count} for seat, count in captures.items()}
    for winner in () if match.state.rules.teams else match.state.finished[:1]:
        if match.states[0].pieces[winner] == ALL_HOME and match.state.board == CLASSIC:
            found[winner]["fewest_rolls"] = rolls[winner]
    return found
