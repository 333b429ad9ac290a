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
    teams: bool = False
    safe_squares: bool = False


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


def side_of(board: Board, seat: Seat, rules: Rules) -> tuple[Seat, ...]:
    """Return the seats that win together with this one, in rising order."""
    return tuple(sorted((seat, board.opposite(seat)))) if rules.teams else (seat,)


def owner_for(board: Board, pieces: Position, seat: Seat, rules: Rules) -> Seat:
    """Return whose pieces a player moves: their own, or once those are in, their partner's."""
    return board.opposite(seat) if rules.teams and board.all_in(pieces[seat]) else seat


def obstacle(board: Board, own: Pieces, origin: Progress, roll: int, rules: Rules) -> str | None:
    """Return why this piece has no move even with nobody else about, or None if it has one."""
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


def other_at(board: Board, pieces: Position, seat: Seat, target: Progress) -> Seat | None:
    """Return the other player whose piece stands on this square, if any."""
    if target < board.goal:
        for other, theirs in pieces.items():
            if other != seat and board.as_seen_by(other, seat, target) in theirs:
                return other
    return None


def protection(
    board: Board, seat: Seat, target: Progress, other: Seat | None, rules: Rules
) -> str | None:
    """Return why a move may not end on another player's piece, or None if it may."""
    if other is None:
        return None
    if rules.teams and other == board.opposite(seat):
        return "partner_piece"
    is_entering = target == START
    return (
        "safe_square"
        if rules.safe_squares and board.has_shield(target) and not is_entering
        else None
    )


def possible_moves(
    board: Board, pieces: Position, seat: Seat, roll: int, rules: Rules
) -> list[Move]:
    """Return the moves before duties apply, from the piece furthest along to one that enters."""
    own, moves = pieces[seat], []
    for origin in reversed(own):
        if not obstacle(board, own, origin, roll, rules):
            target = target_of(origin, roll)
            other = other_at(board, pieces, seat, target)
            if other is None or not protection(board, seat, target, other, rules):
                moves.append(Move(origin, target, other))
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
    finished: tuple[Seat, ...]  # in the order in which they did; partners finish together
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
        if argument("rules", rules, Rules).teams:
            check_teams(board, seated)
        start = checked_start(board, seated, argument("pieces", pieces or {}, Mapping), rules)
        tries = tries_for(board, start[owner_for(board, start, first, rules)])
        return cls(board, rules, seated, start, (), first, tries)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def can_stop(self) -> bool:
        return bool(self.finished) and not self.over

    @property
    def owner(self) -> Seat | None:
        """Whose pieces the player on turn moves: their own, or their partner's."""
        turn = self.turn
        return None if turn is None else owner_for(self.board, self.pieces, turn, self.rules)

    @property
    def tries(self) -> int:
        """How many tries a turn in this position starts with."""
        return 0 if (owner := self.owner) is None else tries_for(self.board, self.pieces[owner])

    @property
    def sides(self) -> list[tuple[Seat, ...]]:
        """Each team's seats, or without teams each seat alone."""
        return [*dict.fromkeys(map(self.side_of, self.seats))]

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return side_of(self.board, seat, self.rules)

    def has_all_in(self, seat: Seat) -> bool:
        return self.board.all_in(self.pieces[seat])

    def is_safe(self, progress: Progress) -> bool:
        """Return True if this is a safe square, which is the same from every seat."""
        return self.rules.safe_squares and self.board.has_shield(progress)

    def obstacle_for(self, origin: Progress, roll: int) -> str | None:
        """Return why this piece of the `owner` has no possible move, or None if it has one."""
        board, owner, target = self.board, self.owner, target_of(origin, roll)
        assert owner is not None
        return obstacle(board, self.pieces[owner], origin, roll, self.rules) or protection(
            board, owner, target, other_at(board, self.pieces, owner, target), self.rules
        )

    def blocked(self, roll: int) -> dict[Progress, str]:
        """Return the pieces that only a safe square or a partner keeps from a roll, with which."""
        can_block = self.rules.teams or self.rules.safe_squares
        own = self.pieces[self.owner] if can_block and self.owner is not None else ()
        found = {origin: self.obstacle_for(origin, roll) for origin in reversed(own)}
        return {at: why for at, why in found.items() if why in ("safe_square", "partner_piece")}

    def blocker(self, roll: int) -> str | None:
        """Return why the foremost of the `blocked` pieces is, if there are any."""
        return next(iter(self.blocked(roll).values()), None)

    def roll(self, face: int) -> Race:
        board, rules, seats, pieces, finished, seat, tries_left, _, pending, _ = self
        if seat is None:
            raise Refusal("game_over")
        if pending:
            raise Refusal("move_due")
        if type(face) is not int or face not in FACES:
            raise Refusal("no_such_face", face=brief(face))
        owner = owner_for(board, pieces, seat, rules)
        if moves := possible_moves(board, pieces, owner, face, rules):
            duty, legal = under_duty(moves, pieces[owner], rules)
            return Race(board, rules, seats, pieces, finished, seat, 0, face, tuple(legal), duty)
        if face != 6 and tries_left > 1:
            return Race(board, rules, seats, pieces, finished, seat, tries_left - 1)
        return self._next_roll(seat, pieces, finished, again=face == 6)

    def play(self, move: Move) -> Race:
        move, seat, finished = self.legal(move), self.turn, self.finished
        assert seat is not None
        owner = owner_for(self.board, self.pieces, seat, self.rules)
        pieces = played(self.board, self.pieces, owner, move)
        if not self.board.all_in(pieces[owner]):
            return self._next_roll(seat, pieces, finished, again=self.die == 6)
        side = self.side_of(seat)
        if not all(self.board.all_in(pieces[it]) for it in side):
            return self._next_roll(seat, pieces, finished, again=False)
        finished += side
        if self.rules.play_for_places and len(self.seats) - len(finished) > len(side):
            return self._next_roll(seat, pieces, finished, again=False)
        return Race(self.board, self.rules, self.seats, pieces, finished, turn=None)

    def legal(self, move: Move) -> Move:
        """Return our own copy of a legal move, as the caller's may hold 5.0 for 5, or refuse it."""
        if argument("move", move, Move) not in self.moves:
            raise self._not_legal(move.origin)
        return self.move_from(move.origin)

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
        """Return each seat's place, as things stand. Partners share theirs."""
        lead = {seat: len(self.seats) - order for order, seat in enumerate(self.finished)}

        def merit(side: tuple[Seat, ...]) -> tuple[int, int, int]:
            together = tuple(piece for seat in side for piece in self.pieces[seat])
            return lead.get(side[0], 0), self.board.in_goal(together), advance(together)

        return rank({seat: merit(self.side_of(seat)) for seat in self.seats})

    def _next_roll(
        self, seat: Seat, pieces: Position, finished: tuple[Seat, ...], *, again: bool
    ) -> Race:
        if not again:
            seat = left_of(seat, self.seats)
            while seat in finished:
                seat = left_of(seat, self.seats)
        tries = tries_for(self.board, pieces[owner_for(self.board, pieces, seat, self.rules)])
        return Race(self.board, self.rules, self.seats, pieces, finished, seat, tries)

    def _not_legal(self, origin: Progress) -> Refusal:
        if (owner := self.owner) is None:
            return Refusal("game_over")
        if self.die is None:
            return Refusal("roll_due")
        if origin not in self.pieces[owner]:
            return Refusal("no_piece_there", progress=brief(origin))
        if reason := self.obstacle_for(origin, self.die):
            return Refusal(reason, roll=self.die)
        if any(move.origin == origin for move in self.moves):
            return Refusal("stale_move")
        return Refusal(f"must_{self.duty}")


def mover(race: Race) -> Seat:
    """Return the seat that has a move to choose, or raise `ValueError` if none has."""
    if race.turn is None or not race.moves:
        why = "the game is over" if race.over else "a roll is due"
        raise ValueError(f"there is no move to choose: {why}")
    return race.turn


def owner(race: Race) -> Seat:
    """Return `race.owner`, or raise `ValueError` if there is no move to choose."""
    return owner_for(race.board, race.pieces, mover(race), race.rules)


def check_teams(board: Board, seats: tuple[Seat, ...]) -> None:
    """Refuse a table unless everyone has a partner opposite, and someone to play against."""
    for seat in seats:
        if board.opposite(seat) not in seats:
            raise Refusal("no_partner", seat=seat, opposite=board.opposite(seat))
    if len(seats) == 2:
        raise Refusal("one_team")


def checked_start(
    board: Board, seats: tuple[Seat, ...], pieces: Mapping[Seat, Sequence[Progress]], rules: Rules
) -> dict[Seat, Pieces]:
    """Return everyone's pieces, or raise `Refusal` if a game cannot start from there."""
    start, last = dict.fromkeys(seats, ALL_HOME), board.lane[-1]
    for seat, own in pieces.items():
        if seat not in seats:
            raise Refusal("start_not_seated", seat=brief(seat))
        four = isinstance(own, Collection) and len(own) == 4
        if not (four and all(type(p) is int and HOME <= p <= last for p in own)):
            raise Refusal("start_pieces", seat=seat, pieces=brief(own), last=last)
        start[seat] = tuple(sorted(own))
    for seat, own in start.items():
        if all(board.all_in(start[it]) for it in side_of(board, seat, rules)):
            raise Refusal("start_finished", seat=seat)
        for progress in own:
            if progress != HOME and (
                own.count(progress) > 1 or other_at(board, start, seat, progress) is not None
            ):
                raise Refusal("start_shared_square", seat=seat, progress=progress)
    return start
