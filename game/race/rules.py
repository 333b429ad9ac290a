"""The rules of the race, in the order and the words of docs/race.md."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.race.board import ALL_HOME, HOME, START, Board, Pieces, Progress, board_with
from game.refusal import Refusal, argument, brief
from game.seats import Seat, left_of, rank, seating

Position = Mapping[Seat, Pieces]

FACES = (1, 2, 3, 4, 5, 6)


class Rules(NamedTuple):
    forced_entry: bool = True
    forced_capture: bool = True
    no_goal_jump: bool = False
    play_for_places: bool = False


class Move(NamedTuple):
    origin: Progress
    target: Progress
    captures: Seat | None = None


DEFAULT_RULES = Rules()


def advance(own: Pieces) -> int:
    """Return a player's total advance, which breaks ties between places."""
    return sum(progress + 1 for progress in own)


def target_of(origin: Progress, roll: int) -> Progress:
    return START if origin == HOME else origin + roll


def obstacle(board: Board, own: Pieces, origin: Progress, roll: int, rules: Rules) -> str | None:
    """Return why this piece has no possible move, or None if it has one."""
    if origin == HOME:
        if roll != 6:
            return "needs_six"
        return "own_piece" if START in own else None
    target, goal = origin + roll, board.goal
    if target >= goal + len(own):
        return "overshoots"
    if target in own:
        return "own_piece"
    if (
        target > goal
        and rules.no_goal_jump
        and any(other >= goal and origin < other < target for other in own)
    ):
        return "goal_jump"
    return None


def rival_at(board: Board, pieces: Position, seat: Seat, target: Progress) -> Seat | None:
    """Return the rival whose piece stands on this square, if any."""
    if target < board.goal:
        for rival, theirs in pieces.items():
            if rival != seat and board.as_seen_by(rival, seat, target) in theirs:
                return rival
    return None


def possible_moves(
    board: Board, pieces: Position, seat: Seat, roll: int, rules: Rules
) -> list[Move]:
    """Return the moves before duties apply, from the piece furthest along to one that enters."""
    own, moves = pieces[seat], []
    for origin in reversed(own):
        if not obstacle(board, own, origin, roll, rules):
            target = target_of(origin, roll)
            moves.append(Move(origin, target, rival_at(board, pieces, seat, target)))
        if origin == HOME:
            break  # pieces at home are alike
    return moves


def under_duty(moves: list[Move], own: Pieces, rules: Rules) -> tuple[str | None, list[Move]]:
    """Return the first duty that leaves a move, and the moves that it leaves."""
    if rules.forced_entry and own[0] == HOME:
        for duty, origin in ("enter", HOME), ("clear_start", START):
            for move in moves:
                if move.origin == origin:
                    return duty, [move]
    if rules.forced_capture and (captures := [m for m in moves if m.captures is not None]):
        return "capture", captures
    return None, moves


def tries_for(board: Board, own: Pieces) -> int:
    """Return 3 if each piece is at home or packed at the far end of the goal lane, else 1."""
    at_home = own.count(HOME)
    return 3 if at_home == 4 or own[at_home] == board.goal + at_home else 1


def moved(own: Pieces, origin: Progress, target: Progress) -> Pieces:
    after = list(own)
    after[own.index(origin)] = target
    after.sort()
    return tuple(after)


def played(board: Board, pieces: Position, seat: Seat, move: Move) -> Position:
    """Return everyone's pieces after this move."""
    after = {**pieces, seat: moved(pieces[seat], move.origin, move.target)}
    if (rival := move.captures) is not None:
        after[rival] = moved(pieces[rival], board.as_seen_by(rival, seat, move.target), HOME)
    return after


class Race(NamedTuple):
    """One moment of a race. `roll`, `play` and `stop` give the next, or raise `Refusal`."""

    board: Board
    rules: Rules
    seats: tuple[Seat, ...]
    pieces: Position
    finished: tuple[Seat, ...]  # in the order in which they did
    turn: Seat | None  # None once the game is over
    tries_left: int = 0  # counting the roll that is due
    die: int | None = None  # the roll that `moves` are for
    moves: tuple[Move, ...] = ()  # in letter order; empty when a roll is due
    duty: str | None = None  # the duty that picked `moves`

    @classmethod
    def new(
        cls,
        seats: Iterable[Seat],
        rules: Rules = DEFAULT_RULES,
        first: Seat | None = None,
        pieces: Mapping[Seat, Sequence[Progress]] | None = None,
        arms: int = 4,
    ) -> Race:
        """Return the start of a race.

        A seat that `pieces` leaves out is all at home. By default the lowest seat starts.
        """
        board = board_with(arms)
        seated = seating(seats, board.arms)
        first = seated[0] if first is None else first
        if type(first) is not int or first not in seated:
            raise Refusal("first_not_seated", seat=brief(first))
        start = checked_start(board, seated, argument("pieces", pieces or {}, Mapping))
        rules = argument("rules", rules, Rules)
        return cls(board, rules, seated, start, (), first, tries_for(board, start[first]))

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def can_stop(self) -> bool:
        return bool(self.finished) and not self.over

    @property
    def tries(self) -> int:
        """How many tries a turn in this position starts with."""
        return 0 if self.turn is None else tries_for(self.board, self.pieces[self.turn])

    def roll(self, face: int) -> Race:
        board, rules, seats, pieces, finished, seat, tries_left, _, pending, _ = self
        if seat is None:
            raise Refusal("game_over")
        if pending:
            raise Refusal("move_due")
        if type(face) is not int or face not in FACES:
            raise Refusal("no_such_face", face=brief(face))
        if moves := possible_moves(board, pieces, seat, face, rules):
            duty, legal = under_duty(moves, pieces[seat], rules)
            return Race(board, rules, seats, pieces, finished, seat, 0, face, tuple(legal), duty)
        if face != 6 and tries_left > 1:
            return Race(board, rules, seats, pieces, finished, seat, tries_left - 1)
        return self._next_roll(seat, pieces, finished, again=face == 6)

    def play(self, move: Move) -> Race:
        seat, finished = self.turn, self.finished
        if argument("move", move, Move) not in self.moves or seat is None:
            raise self._not_legal(move.origin)
        move = self.move_from(move.origin)  # use our own copy, as the caller's may hold 5.0 for 5
        pieces = played(self.board, self.pieces, seat, move)
        if pieces[seat][0] < self.board.goal:
            return self._next_roll(seat, pieces, finished, again=self.die == 6)
        finished += (seat,)
        if self.rules.play_for_places and len(self.seats) - len(finished) > 1:
            return self._next_roll(seat, pieces, finished, again=False)
        return Race(self.board, self.rules, self.seats, pieces, finished, turn=None)

    def move_from(self, origin: Progress) -> Move:
        """Return the legal move of the piece at this progress, or raise `Refusal`."""
        for move in self.moves:
            if move.origin == origin:
                return move
        raise self._not_legal(origin)

    def arrives(self, move: Move) -> bool:
        """Return True if the move takes a piece from the track into the goal lane."""
        return move.origin < self.board.goal <= move.target

    def stop(self) -> Race:
        """End a game that was going on for places."""
        if not self.can_stop:
            raise Refusal("game_over" if self.over else "nobody_finished")
        return Race(self.board, self.rules, self.seats, self.pieces, self.finished, turn=None)

    def places(self) -> dict[Seat, int]:
        """Return each seat's place, as things stand."""
        lead = {seat: len(self.seats) - order for order, seat in enumerate(self.finished)}
        in_goal = self.board.in_goal
        return rank(
            {s: (lead.get(s, 0), in_goal(own), advance(own)) for s, own in self.pieces.items()}
        )

    def _next_roll(
        self, seat: Seat, pieces: Position, finished: tuple[Seat, ...], *, again: bool
    ) -> Race:
        if not again:
            seat = left_of(seat, self.seats)
            while seat in finished:
                seat = left_of(seat, self.seats)
        tries = tries_for(self.board, pieces[seat])
        return Race(self.board, self.rules, self.seats, pieces, finished, seat, tries)

    def _not_legal(self, origin: Progress) -> Refusal:
        if self.turn is None:
            return Refusal("game_over")
        if self.die is None:
            return Refusal("roll_due")
        own = self.pieces[self.turn]
        if origin not in own:
            return Refusal("no_piece_there", progress=brief(origin))
        if reason := obstacle(self.board, own, origin, self.die, self.rules):
            return Refusal(reason, roll=self.die)
        if any(move.origin == origin for move in self.moves):
            return Refusal("stale_move")
        return Refusal(f"must_{self.duty}")


def checked_start(
    board: Board, seats: tuple[Seat, ...], pieces: Mapping[Seat, Sequence[Progress]]
) -> dict[Seat, Pieces]:
    """Return everyone's pieces, or raise `Refusal` if a game cannot start from there."""
    start, last = dict.fromkeys(seats, ALL_HOME), board.lane[-1]
    for seat, own in pieces.items():
        if seat not in seats:
            raise Refusal("start_not_seated", seat=brief(seat))
        four = isinstance(own, Collection) and len(own) == 4
        if not (four and all(type(p) is int and HOME <= p <= last for p in own)):
            raise Refusal("start_pieces", seat=seat, pieces=brief(own), last=last)
        if min(own) >= board.goal:
            raise Refusal("start_finished", seat=seat)
        start[seat] = tuple(sorted(own))
    for seat, own in start.items():
        for progress in own:
            if progress != HOME and (
                own.count(progress) > 1 or rival_at(board, start, seat, progress) is not None
            ):
                raise Refusal("start_shared_square", seat=seat, progress=progress)
    return start
