"""The race as the page knows it."""

from collections.abc import Sequence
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
from game.race.bots.value_net import WEIGHTS, warm_up
from game.race.record import RaceMatch
from game.race.rules import FACES, HOME, LAST, START, Race, advance, in_goal
from game.race.ui import quiz
from game.race.ui.chart import RaceStudy
from game.race.ui.controller import RaceController
from game.race.ui.intents import Action
from game.race.ui.narration import position, story
from game.race.ui.playback import act_out, still
from game.race.ui.rules_page import rules_page
from game.race.ui.view import picture
from game.seats import SEATS, Seat
from game.ui.actions import PageAction
from game.ui.art import icon, inline
from game.ui.faces import Mood, portrait
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, grid, row, who

QUICK_START = (HOME, START, LAST - 1, LAST)
PRESETS = {
    "bot": Preset("p-b-", {"quick": False, "forced_capture": True}, "5"),
    "family": Preset("pppp", {"quick": False, "forced_capture": True}, "20"),
    "child": Preset("p-p-", {"quick": True, "forced_capture": False}, "4"),
    "quick": Preset("", {"quick": True, "forced_capture": True}, "2–6"),
}


def preview() -> Element:
    pieces = {0: [-1, -1, 3, 43], 1: [-1, -1, -1, 6], 2: [-1, 2, 14, 42], 3: [-1, -1, 8, 21]}
    return picture(Race.new(SEATS, pieces=pieces)._replace(turn=None), "")


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    start = {"start": {str(seat): list(QUICK_START) for seat in seats}}
    return {"first": chance.choice(seats), **(start if settings.on("quick") else {})}


def options_of(match: RaceMatch, notes: procedure.Undone) -> dict[str, bool]:
    return {"quick": set(match.states[0].pieces.values()) == {QUICK_START}}


def deal_again(setup: Setup, chance: Random) -> Json:
    return setup.deal | {"first": chance.choice(setup.players).seat}


def measures(state: Race) -> dict[str, dict[Seat, int]]:
    return {
        "column.in_goal": {seat: in_goal(own) for seat, own in state.pieces.items()},
        "column.advance": {seat: advance(own) for seat, own in state.pieces.items()},
    }


def appendix(t: Texts, match: RaceMatch) -> Element:
    rolls = procedure.rolls(match).items()
    counts = (row(who(t, match.players[seat]), map(own.count, FACES)) for seat, own in rolls)
    return h.div(
        actions(button(t("race.stop"), Action.STOP)) if match.state.can_stop else None,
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
    },
    deal=deal,
    deal_again=deal_again,
    emblem=lambda: inline("cube", "emblem seat-0"),
    preview=preview,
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
    preferences={
        "auto_single_move": True,
        "auto_roll": False,
        "show_danger": False,
        "coach": False,
    },
    warm_up=warm_up,
    late_files=(WEIGHTS,),
)
RACE_PUZZLES = Puzzles(
    of_day=lambda day, host: quiz.of_puzzle(puzzles.of_day(day), host),
    extra=lambda number, host: quiz.of_puzzle(puzzles.extra(number), host),
    extras=puzzles.EXTRAS,
)
