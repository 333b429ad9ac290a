"""What the players can choose for a race, and how that is dealt."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Settings
from game.play.definition import Options
from game.race.board import BOARDS, CLASSIC, LARGE
from game.race.procedure import Notes
from game.race.record import RaceMatch
from game.race.ways import WAYS, is_quick, quick_start
from game.seats import Seat


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    board = CLASSIC if max(seats) < CLASSIC.arms else LARGE
    arms = {} if board == CLASSIC else {"arms": board.arms}
    start = {"start": {str(seat): list(quick_start(board)) for seat in seats}}
    return {**arms, "first": chance.choice(seats), **(start if settings.on("quick") else {})}


def in_force(match: RaceMatch, notes: Notes) -> dict[str, bool]:
    """Return the fixed switches as a running game has them."""
    return {"quick": is_quick(match)}


def deal_again(setup: Setup, chance: Random) -> Json:
    return setup.deal | {"first": chance.choice(setup.players).seat}


OPTIONS = Options(
    table_sizes=tuple(board.arms for board in BOARDS),
    ways=WAYS,
    fixed={"quick": False},
    in_force=in_force,
    preferences={
        "auto_single_move": True,
        "auto_roll": False,
        "real_die": False,
        "show_danger": False,
        "coach": False,
    },
    shared=("real_die",),
)
