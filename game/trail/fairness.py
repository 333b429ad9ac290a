"""What the page adds to even a game out: turns in calm mode, and handicaps. Neither is a rule."""

from game.records.match import Match
from game.records.record import Json, typed
from game.refusal import Refusal, brief
from game.seats import Seat, left_of
from game.settings import HANDICAPS, Settings
from game.trail.rules import Trail


def check(notes: Json, match: Match[Trail]) -> None:
    typed(notes.get("calm", False), bool, "calm")
    if (turn := notes.get("turn")) is not None and typed(turn, int, "turn") not in match.players:
        raise Refusal("not_seated", seat=brief(turn))
    for wait in typed(notes.get("handicaps", {}), dict, "handicaps").values():
        if str(typed(wait, int, "handicaps")) not in HANDICAPS:
            raise Refusal("not_number", where="handicaps", found=brief(wait))


class Fairness:
    """A saved game keeps what it started with; any other takes it from the set-up."""

    def __init__(self, notes: Json, settings: Settings, people: tuple[Seat, ...]) -> None:
        self.calm: bool = notes.get("calm", settings.on("calm"))
        self.turn: Seat | None = notes.get("turn")
        saved = notes.get("handicaps", {})
        self.handicaps = {
            seat: int(saved.get(str(seat), settings.handicap(seat))) for seat in people
        }

    def notes(self) -> Json:
        handicaps = {str(seat): wait for seat, wait in self.handicaps.items()}
        return {"calm": self.calm, "turn": self.turn, "handicaps": handicaps}

    def lets_act(self, seat: Seat) -> bool:
        return not self.calm or seat == self.turn

    def wait_after_draw(self, seat: Seat) -> int:
        return 0 if self.calm else self.handicaps.get(seat, 0)

    def next_turn(self, trail: Trail) -> None:
        """Each round another seat opens. One who can do nothing is skipped."""
        if not (self.calm and trail.in_round):
            self.turn = None
            return
        seats = trail.seats
        seat = seats[trail.rounds % len(seats)] if self.turn is None else left_of(self.turn, seats)
        while not can_do_anything(trail, seat):  # the round would have ended if nobody could
            seat = left_of(seat, seats)
        self.turn = seat


def can_do_anything(trail: Trail, seat: Seat) -> bool:
    if any(trail.piles):
        return True
    return trail.can_lay_rightly(seat) if trail.rules.guided else any(trail.lays(seat))
