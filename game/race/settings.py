"""What the players can choose for a race, and how that is dealt."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.play.definition import Options
from game.race.board import BOARDS, CLASSIC, HOME, LARGE, START, Board, Pieces
from game.race.procedure import Notes
from game.race.record import RaceMatch
from game.seats import Seat

WHOLE, QUICK = ({"quick": quick, "forced_capture": True} for quick in (False, True))
PRESETS = {
    "bot": Preset("p-b---", WHOLE, "5"),
    "family": Preset("pppp", WHOLE, "20", large=False),
    "child": Preset("p-p---", QUICK | {"forced_capture": False}, "4"),
    "quick": Preset("", QUICK, "2–6", large=False),
    "whole": Preset("", WHOLE, "40–60", large=True),
    "brief": Preset("", QUICK, "10–15", large=True, suggested=True),
}


def quick_start(board: Board) -> Pieces:
    """Return where each seat's pieces stand at the start of a quick race."""
    return HOME, START, *board.lane[-2:]


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    board = CLASSIC if max(seats) < CLASSIC.arms else LARGE
    arms = {} if board == CLASSIC else {"arms": board.arms}
    start = {"start": {str(seat): list(quick_start(board)) for seat in seats}}
    return {**arms, "first": chance.choice(seats), **(start if settings.on("quick") else {})}


def in_force(match: RaceMatch, notes: Notes) -> dict[str, bool]:
    """Return the fixed switches as a running game has them."""
    return {"quick": set(match.states[0].pieces.values()) == {quick_start(match.state.board)}}


def deal_again(setup: Setup, chance: Random) -> Json:
    return setup.deal | {"first": chance.choice(setup.players).seat}


OPTIONS = Options(
    table_sizes=tuple(board.arms for board in BOARDS),
    presets=PRESETS,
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
