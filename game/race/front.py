"""The race as the page knows it: see `game.table.Front`."""

from collections.abc import Sequence
from random import Random

from game.markup import Element, h
from game.race import words
from game.race.chart import RaceStudy
from game.race.dice import Dice, face_counts
from game.race.guide import guide
from game.race.rules import FACES, HOME, LAST, START, Race, advance, in_goal
from game.race.table import RaceTable
from game.race.view import board, piece_at
from game.records.match import Match
from game.records.record import Json, Setup
from game.screens.widgets import actions, button, grid, row, who
from game.seats import SEATS, Seat
from game.settings import Settings
from game.texts import Texts

__all__ = ["guide"]

OPTIONS = {"quick": False}
PREFERENCES = {"auto_single_move": True, "auto_roll": False, "show_danger": False}
HAS_HANDICAP = False
KEYS = (
    ("{space}", "race.roll"),
    ("A, B, C, D", "race.keys.move"),
    ("U", "race.undo"),
    ("H", "race.hint"),
)

QUICK_START = (HOME, START, LAST - 1, LAST)

table = RaceTable


def preview() -> Element:
    pieces = {0: [-1, -1, 3, 43], 1: [-1, -1, -1, 6], 2: [-1, 2, 14, 42], 3: [-1, -1, 8, 21]}
    return board(Race.new(SEATS, pieces=pieces), "")


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    start = {"start": {str(seat): list(QUICK_START) for seat in seats}}
    return {"first": chance.choice(seats), **(start if settings.on("quick") else {})}


def deal_again(setup: Setup, chance: Random) -> Json:
    return setup.deal | {"first": chance.choice(setup.players).seat}


def check_notes(notes: Json, match: Match[Race]) -> None:
    Dice(match, notes)


def still(match: Match[Race], index: int, t: Texts) -> Element:
    ring = None
    if index and match.events[index - 1][0] == "move":
        before = match.states[index - 1]
        assert before.turn is not None
        ring = piece_at(before, before.turn, match.events[index - 1][1]).point
    return board(match.states[index], t("race.board"), ring=ring)


def caption(match: Match[Race], index: int, t: Texts) -> str:
    return words.story(t, match, index)


def measures(state: Race) -> dict[str, dict[Seat, int]]:
    return {
        "column.in_goal": {seat: in_goal(own) for seat, own in state.pieces.items()},
        "column.advance": {seat: advance(own) for seat, own in state.pieces.items()},
    }


def appendix(match: Match[Race], t: Texts) -> Element:
    counts = (row(who(t, match.players[seat]), own) for seat, own in face_counts(match).items())
    return h.div(
        actions(button(t("race.stop"), "stop")) if match.state.can_stop else None,
        grid(t("race.faces"), (t("column.player"), *map(str, FACES)), counts, "faces"),
        h.p(t("race.faces.text"), cls="aside-note"),
    )


def study(match: Match[Race]) -> RaceStudy | None:
    return RaceStudy(match) if match.state.over else None
