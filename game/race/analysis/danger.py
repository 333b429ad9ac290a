"""The chance that a piece is captured before its owner's next turn.

The piece stays where it is, and so do its owner's others. Each rival hunts it: they capture it
whenever the rules let them, and spend a 6 on the move that gives the best chance to.
"""

from game.race.bots.reach import Board, as_seen_by, on_track
from game.race.rules import (
    GOAL,
    HOME,
    Move,
    Pieces,
    Progress,
    Race,
    moved,
    possible_moves,
    tries_for,
    under_duty,
)
from game.seats import Seat

MAX_ROLLS = 4  # in a row by one rival; a fifth needs four sixes, which bounds the work


def danger(race: Race, move: Move) -> float:
    """The chance that the piece is captured where this legal move leaves it."""
    after = race.play(move)
    assert race.turn is not None  # or `play` would have refused
    return capture_chance(after, race.turn, move.target)


def capture_chance(race: Race, seat: Seat, progress: Progress) -> float:
    """The chance that the piece standing here is captured once each rival has had a turn."""
    return _Hunt(race, seat, progress).turn(0, race.pieces) if on_track(progress) else 0.0


class _Hunt:
    """A search through the rivals' rolls. `order` counts the rivals as their turns come."""

    def __init__(self, race: Race, seat: Seat, progress: Progress) -> None:
        self.rules, self.start = race.rules, race.pieces
        playing = [other for other in race.seats if other != seat and other not in race.finished]
        self.rivals = sorted(playing, key=lambda rival: (rival - seat) % 4)
        self.spots = [as_seen_by(rival, seat, progress) for rival in self.rivals]
        self.known: dict[tuple[object, ...], float] = {}

    def turn(self, order: int, board: Board, rolls: int = MAX_ROLLS) -> float:
        """The chance of capture from this rival's next roll onwards."""
        if order == len(self.rivals):
            return 0.0
        key = (order, rolls, *board.values())
        if key not in self.known:
            self.known[key] = self._roll(order, board, rolls)
        return self.known[key]

    def _roll(self, order: int, board: Board, rolls: int) -> float:
        rival = self.rivals[order]
        own = board[rival]
        missed = self._next_turn(order, board)
        if rolls < MAX_ROLLS and not self._can_arrive(own, self.spots[order], rolls):
            return missed
        six = self._face(order, board, 6, rolls)
        if tries_for(own) == 3:
            return six + (missed - six) * (5 / 6) ** 3
        faces = self._eventful_faces(rival, board)
        eventful = sum(self._face(order, board, face, rolls) for face in faces)
        return (six + eventful + (5 - len(faces)) * missed) / 6

    def _face(self, order: int, board: Board, face: int, rolls: int) -> float:
        rival = self.rivals[order]
        _, moves = under_duty(
            possible_moves(board, rival, face, self.rules), board[rival], self.rules
        )
        if any(move.target == self.spots[order] for move in moves):
            return 1.0
        chances = []
        for after in [_played(board, rival, move) for move in moves] or [board]:
            if after[rival][0] >= GOAL:  # which ends the turn, and perhaps the game
                chances.append(self._next_turn(order, after) if self.rules.play_for_places else 0.0)
            elif face == 6:
                chances.append(self.turn(order, after, rolls - 1))
            else:
                chances.append(self._next_turn(order, after))
        return max(chances)

    def _next_turn(self, order: int, board: Board) -> float:
        """Later rivals feel this one's captures but not its steps, so most boards recur."""
        rival = self.rivals[order]
        return self.turn(order + 1, {**board, rival: self.start[rival]})

    @staticmethod
    def _can_arrive(own: Pieces, spot: Progress, rolls: int) -> bool:
        """Entering takes a 6, so a piece at home is as good as six squares behind its start."""
        return any(0 < spot - (-6 if piece == HOME else piece) <= 6 * rolls for piece in own)

    @staticmethod
    def _eventful_faces(rival: Seat, board: Board) -> set[int]:
        """The faces below 6 that might capture something or finish. The others change nothing."""
        own = board[rival]
        targets = [
            as_seen_by(rival, other, piece)
            for other, theirs in board.items()
            if other != rival
            for piece in theirs
            if HOME < piece < GOAL
        ]
        if own[1] >= GOAL:
            targets += range(GOAL, GOAL + 4)
        return {t - piece for piece in own if piece != HOME for t in targets if 0 < t - piece < 6}


def _played(board: Board, seat: Seat, move: Move) -> Board:
    after = {**board, seat: moved(board[seat], move.origin, move.target)}
    if (rival := move.captures) is not None:
        after[rival] = moved(board[rival], as_seen_by(rival, seat, move.target), HOME)
    return after
