"""Works out the chance that a piece is captured before it can next be moved.

The piece stays where it is, and so do all others of its side. Each rival hunts it: they capture it
whenever the rules let them, and spend a 6 on the move that gives the best chance to.
"""

from collections.abc import Iterator

from game.race.board import HOME, Pieces, Progress
from game.race.rules import (
    Move,
    Position,
    Race,
    mover,
    owner,
    owner_for,
    played,
    possible_moves,
    side_of,
    tries_for,
    under_duty,
)
from game.seats import Seat

MAX_ROLLS = 4  # in a row by one rival; a fifth needs four sixes, which bounds the work
LIKELY_ROLLS = 2  # a rival who needs more is so little danger that their capture changes nothing


def danger(race: Race, move: Move) -> float:
    """Return the chance that the piece is captured where this legal move leaves it."""
    return capture_chance(race.play(move), owner(race), move.target, mover(race))


def capture_chance(race: Race, seat: Seat, progress: Progress, since: Seat | None = None) -> float:
    """Return the chance that this piece is captured before it can be moved again.

    The turn that has just been played was that of `since`, who is by default the piece's owner.
    """
    if not race.board.on_track(progress):
        return 0.0
    rivals = [*rivals_in_turn(race, seat, seat if since is None else since)]
    return _Hunt(race, seat, progress, rivals).turn(0, race.pieces)


def rivals_in_turn(race: Race, seat: Seat, since: Seat) -> Iterator[Seat]:
    """Yield whose pieces each rival's turn moves, until someone can move this seat's again.

    A seat comes twice if its partner has brought all four in.
    """
    for player in sorted(race.seats, key=lambda it: (it - since - 1) % race.board.arms):
        moved = owner_for(race.board, race.pieces, player, race.rules)
        if moved == seat:
            return
        if player not in (*race.finished, *race.side_of(seat)):
            yield moved


class _Hunt:
    """A search through the rivals' rolls. `order` counts the rivals as their turns come."""

    def __init__(self, race: Race, seat: Seat, progress: Progress, rivals: list[Seat]) -> None:
        self.board, self.rules, self.start = race.board, race.rules, race.pieces
        self.rivals = rivals
        self.spots = [race.board.as_seen_by(rival, seat, progress) for rival in self.rivals]
        near = [
            rival
            for rival, spot in zip(self.rivals, self.spots, strict=True)
            if self._can_arrive(
                (HOME, *race.pieces[rival]), spot, LIKELY_ROLLS * rivals.count(rival)
            )
        ]
        self.later = [[it for it in self.rivals[n + 1 :] if it in near] for n in range(len(rivals))]
        self.known: dict[tuple[object, ...], float] = {}

    def turn(self, order: int, pieces: Position, rolls: int = MAX_ROLLS) -> float:
        """Return the chance of a capture from this rival's next roll onwards."""
        if order == len(self.rivals):
            return 0.0
        key = (order, rolls, *pieces.values())
        if key not in self.known:
            self.known[key] = self._roll(order, pieces, rolls)
        return self.known[key]

    def _roll(self, order: int, pieces: Position, rolls: int) -> float:
        rival = self.rivals[order]
        own = pieces[rival]
        missed = self._next_turn(order, pieces)
        turns_to_come = self.rivals[order + 1 :].count(rival)
        if rolls < MAX_ROLLS and not self._can_arrive(
            own, self.spots[order], rolls + turns_to_come
        ):
            return missed
        six = self._face(order, pieces, 6, rolls)
        if tries_for(self.board, own) == 3:
            return six + (missed - six) * (5 / 6) ** 3
        faces = range(1, 6) if rival in self.later[order] else self._eventful_faces(rival, pieces)
        eventful = sum(self._face(order, pieces, face, rolls) for face in faces)
        return (six + eventful + (5 - len(faces)) * missed) / 6

    def _face(self, order: int, pieces: Position, face: int, rolls: int) -> float:
        rival = self.rivals[order]
        _, moves = under_duty(
            possible_moves(self.board, pieces, rival, face, self.rules), pieces[rival], self.rules
        )
        if any(move.target == self.spots[order] for move in moves):
            return 1.0
        chances = []
        for after in [played(self.board, pieces, rival, move) for move in moves] or [pieces]:
            if self.board.all_in(after[rival]):  # which ends the turn, and perhaps the game
                side = side_of(self.board, rival, self.rules)
                goes_on = not all(self.board.all_in(after[it]) for it in side)
                goes_on |= self.rules.play_for_places
                chances.append(self._next_turn(order, after) if goes_on else 0.0)
            elif face == 6:
                chances.append(self.turn(order, after, rolls - 1))
            else:
                chances.append(self._next_turn(order, after))
        return max(chances)

    def _next_turn(self, order: int, pieces: Position) -> float:
        """Return the chance of a capture from the next rival's turn onwards.

        Only the pieces of near rivals who are still to roll are carried over. The others go back to
        where they started, so that most positions are found in the cache.
        """
        return self.turn(order + 1, {**self.start, **{s: pieces[s] for s in self.later[order]}})

    @staticmethod
    def _can_arrive(own: Pieces, spot: Progress, rolls: int) -> bool:
        """Return True if a piece could reach `spot` in so many rolls.

        Entering takes a 6, so a piece at home counts as six squares behind its start.
        """
        return any(0 < spot - (-6 if piece == HOME else piece) <= 6 * rolls for piece in own)

    def _eventful_faces(self, rival: Seat, pieces: Position) -> set[int]:
        """Return the faces below 6 that might capture or finish.

        The others change nothing, unless the same pieces have another turn to come.
        """
        board, own = self.board, pieces[rival]
        targets = [
            board.as_seen_by(rival, other, piece)
            for other, theirs in pieces.items()
            if other != rival
            for piece in theirs
            if HOME < piece < board.goal
        ]
        if own[1] >= board.goal:
            targets += board.lane
        return {t - piece for piece in own if piece != HOME for t in targets if 0 < t - piece < 6}
