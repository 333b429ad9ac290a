"""The race as the page knows it."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.i18n.texts import Texts
from game.play.definition import Definition, Puzzles
from game.race import procedure, record
from game.race.analysis import puzzles
from game.race.analysis.choices import choices
from game.race.analysis.highlights import feats, highlights
from game.race.board import BOARDS, CLASSIC, HOME, LARGE, START, Board, Pieces
from game.race.bots.value_net import WEIGHTS, warm_up
from game.race.record import RaceMatch
from game.race.rules import FACES, Race, advance
from game.race.ui import quiz
from game.race.ui.chart import RaceStudy
from game.race.ui.controller import RaceController
from game.race.ui.intents import Action
from game.race.ui.narration import position, story
from game.race.ui.playback import act_out, still
from game.race.ui.rules_page import rules_page
from game.race.ui.view import picture, thumbnail
from game.seats import Seat
from game.ui.actions import PageAction
from game.ui.art import icon, inline
from game.ui.faces import Mood, portrait
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, grid, row, who

WHOLE, QUICK = ({"quick": quick, "forced_capture": True} for quick in (False, True))
PRESETS = {
    "bot": Preset("p-b---", WHOLE, "5"),
    "family": Preset("pppp", WHOLE, "20", large=False),
    "child": Preset("p-p---", QUICK | {"forced_capture": False}, "4"),
    "quick": Preset("", QUICK, "2–6", large=False),
    "whole": Preset("", WHOLE, "40–60", large=True),
    "brief": Preset("", QUICK, "10–15", large=True, suggested=True),
}


def preview(board: Board) -> Element:
    *_, next_to_last, last = board.lane
    some = [-1, -1, 3, last], [-1, -1, -1, 6], [-1, 2, 14, next_to_last], [-1, -1, 7, 21]
    race = Race.new(range(board.arms), pieces=dict(enumerate(some)), arms=board.arms)
    return picture(race._replace(turn=None), "")


def quick_start(board: Board) -> Pieces:
    return HOME, START, *board.lane[-2:]


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    board = CLASSIC if max(seats) < CLASSIC.arms else LARGE
    arms = {} if board == CLASSIC else {"arms": board.arms}
    start = {"start": {str(seat): list(quick_start(board)) for seat in seats}}
    return {**arms, "first": chance.choice(seats), **(start if settings.on("quick") else {})}


def options_of(match: RaceMatch, notes: procedure.Undone) -> dict[str, bool]:
    return {"quick": set(match.states[0].pieces.values()) == {quick_start(match.state.board)}}


def deal_again(setup: Setup, chance: Random) -> Json:
    return setup.deal | {"first": chance.choice(setup.players).seat}


def measures(state: Race) -> dict[str, dict[Seat, int]]:
    return {
        "column.in_goal": {seat: state.board.in_goal(own) for seat, own in state.pieces.items()},
        "column.advance": {seat: advance(own) for seat, own in state.pieces.items()},
    }


def appendix(t: Texts, match: RaceMatch) -> Element:
    rolls = procedure.rolls(match).items()
    counts = (row(who(t, match.players[seat]), map(own.count, FACES)) for seat, own in rolls)
    return h.div(
        actions(button(t("race.stop"), Action.STOP, cls="button for-display"))
        if match.state.can_stop
        else None,
        grid(t("race.faces"), (t("column.player"), *map(str, FACES)), counts, "faces"),
        h.p(t("race.faces.text"), cls="aside-note"),
    )


def debrief(t: Texts, match: RaceMatch) -> Element | None:
    if not any(procedure.is_choice(match, race) for race in match.states if not race.finished):
        return None
    invitation = portrait("hard", mood=Mood.TEASING), h.span(t("moments.invite")), icon("forward")
    return h.button(*invitation, type="button", cls="button invite", data_action=PageAction.MOMENTS)


RACE = Definition(
    rulebook=record,
    procedure=procedure,
    controller=RaceController,
    options={"quick": False},
    options_of=options_of,
    presets=PRESETS,
    keys={
        "{space}": "race.roll",
        "A, B, C, D": "race.keys.move",
        "U": "race.undo",
        "R": "race.redo",
        "H": "race.hint",
        "1 – 6": "race.keys.face",
        "⌫": "race.keys.correct",
    },
    deal=deal,
    deal_again=deal_again,
    actor=lambda race, _: race.turn,
    emblem=lambda: inline("cube", "emblem seat-0"),
    thumbnail=lambda match: thumbnail(match.state),
    previews={board.arms: partial(preview, board) for board in BOARDS},
    rules_page=rules_page,
    still=still,
    act_out=act_out,
    story=story,
    position=position,
    highlights=highlights,
    measures=measures,
    appendix=appendix,
    feats=feats,
    debrief=debrief,
    study=RaceStudy,
    choices=choices,
    questions=quiz.of_game,
    was_helped=lambda notes: notes.helped,
    had_real_die=lambda notes: notes.real_die,
    preferences={
        "auto_single_move": True,
        "auto_roll": False,
        "real_die": False,
        "show_danger": False,
        "coach": False,
    },
    late_files=tuple(WEIGHTS.values()),
    files_for=lambda race: (WEIGHTS[race.board],),
    warm_up=warm_up,
)
RACE_PUZZLES = Puzzles(
    of_day=lambda day, display: quiz.of_puzzle(puzzles.of_day(day), display),
    extra=lambda number, display: quiz.of_puzzle(puzzles.extra(number), display),
    extras=puzzles.EXTRAS,
)
