"""Reviews a race: everyone's chances over time, their luck and skill, and the turning points."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.race.analysis.choices import MISTAKE, Choice, choice_at
from game.race.bots.chances import Chances, win_chances
from game.race.record import Event, Play, Roll
from game.race.rules import FACES, Move, Race, mover
from game.seats import Seat

__all__ = ["Review", "TurningPoint", "win_chances"]

MAX_TURNING_POINTS = 3
SMALLEST_SWING = 0.02  # a smaller change in winning chance is no turning point
SPACING = 0.05  # of the game between turning points, or a close finish would take them all


class TurningPoint(NamedTuple):
    """An event that changed a player's chance of winning by much."""

    index: int  # type: ignore[assignment]  # of the state just after it
    seat: Seat
    kind: str  # "capture", "goal", "roll" or "mistake"
    swing: float  # in that seat's chance; a capture or a goal includes the roll that allowed it


class Review:
    """The analysis of one race, worked out one event at a time so that the page never freezes.

    Call `step` until it returns True. Luck and choice are counted until first place is decided.
    """

    def __init__(self, states: Sequence[Race], events: Sequence[Event]) -> None:
        if len(states) != len(events) + 1:
            raise ValueError(
                f"{len(events)} events need {len(events) + 1} states, not {len(states)}"
            )
        self._states, self._events = tuple(states), tuple(events)  # the game may go on meanwhile
        self._swings: list[TurningPoint] = []
        seats = states[0].seats
        self.chances: list[Chances] = []  # one for each state
        self.luck = dict.fromkeys(seats, 0.0)  # own rolls against the average roll
        self.choice = dict.fromkeys(seats, 0.0)  # own moves against the average legal move
        self.lost = dict.fromkeys(seats, 0.0)  # own moves against the best move
        self.choices = dict.fromkeys(seats, (0, 0))  # best moves played, and choices made
        self.mistakes: list[Choice] = []

    @property
    def progress(self) -> float:
        return len(self.chances) / len(self._states)

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The largest swings that are not too close together, in the order of the game."""
        points: list[TurningPoint] = []
        gap = SPACING * len(self._events)
        for swing in sorted(self._swings, key=_size, reverse=True):
            if all(abs(swing.index - point.index) > gap for point in points):
                points.append(swing)
        return sorted(points[:MAX_TURNING_POINTS])

    def step(self) -> bool:
        """Analyse the next state, and return True once all are done."""
        index = len(self.chances)
        if index < len(self._states):
            self.chances.append(win_chances(self._states[index]))
            if index and not self._states[index - 1].finished:
                self._judge(index)
        return len(self.chances) == len(self._states)

    def _judge(self, index: int) -> None:
        before = self._states[index - 1]
        match self._events[index - 1]:
            case Roll():
                self._judge_roll(index, before)
            case Play(origin):
                self._judge_move(index, before, before.move_from(origin))

    def _judge_roll(self, index: int, before: Race) -> None:
        seat = before.turn
        assert seat is not None
        got = self.chances[index][seat]
        outcomes = groupby(map(before.roll, FACES))  # faces with no move lead to equal states
        total = sum(win_chances(state)[seat] * len(list(faces)) for state, faces in outcomes)
        self.luck[seat] += got - total / len(FACES)
        if not self._states[index].moves:  # else it is weighed together with its move
            self._note(self._swing("roll", seat, index - 1, index))

    def _judge_move(self, index: int, before: Race, move: Move) -> None:
        seat = mover(before)
        if len(before.moves) > 1:
            choice = choice_at(before, index - 1, move.origin)
            self.choice[seat] += choice.at_stake - choice.lost
            self.lost[seat] += choice.lost
            best_played, total = self.choices[seat]
            self.choices[seat] = best_played + (choice.lost == 0), total + 1
            self.mistakes += [choice] * (choice.lost >= MISTAKE)

        rolled = max(index - 2, 0)
        whole = self._swing("goal" if move.captures is None else "capture", seat, rolled, index)
        if whole.swing > 0 and (move.captures is not None or before.arrives(move)):
            self._note(whole)
        else:
            roll = self._swing("roll", seat, rolled, index - 1)
            mistake = self._swing("mistake", seat, index - 1, index)
            self._note(max(mistake, roll, key=_size))

    def _swing(self, kind: str, seat: Seat, start: int, end: int) -> TurningPoint:
        return TurningPoint(end, seat, kind, self.chances[end][seat] - self.chances[start][seat])

    def _note(self, point: TurningPoint) -> None:
        if _size(point) >= SMALLEST_SWING:
            self._swings.append(point)


def _size(point: TurningPoint) -> float:
    return abs(point.swing)
