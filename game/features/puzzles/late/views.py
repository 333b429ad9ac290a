"""The buttons round a puzzle, and the sheets for a day's result and for choosing who answers."""

from collections.abc import Sequence
from datetime import date

from game.features.puzzles.actions import Action
from game.features.puzzles.late.tiles import STATES, in_words, small_marks, tile, tiles
from game.features.puzzles.marks import Mark, next_open
from game.features.puzzles.names import NUMBERS, title_of
from game.features.puzzles.solvers import Solver
from game.i18n.texts import Texts
from game.i18n.verbatim import unmarked
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.bodies import Pose
from game.ui.cast import portrait
from game.ui.faces import Mood
from game.ui.markup import Element, aria, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, newcomer_form

PRIMARY = "button primary"


def name_of(t: Texts, solver: Solver) -> str:
    return unmarked(t.name(solver.player)) if solver.player.name else t("puzzle.nameless")


def solver_button(t: Texts, solver: Solver) -> Element:
    label = t("puzzle.solver", name=name_of(t, solver))
    return h.button(
        portrait(None, wears=solver.player.face),
        icon("swap"),
        h.span(name_of(t, solver), translate="no") if solver.player.name else None,
        type="button",
        cls="solver seat-0",
        aria_label=label,
        title=label,
        data_action=Action.SOLVERS,
    )


def steps(t: Texts, marks: Sequence[Mark], current: int) -> Element:
    """Return a button for each of the day's puzzles, with its mark."""
    buttons = (
        h.button(
            tile(number, mark),
            type="button",
            aria_label=t("puzzle.step", number=number, mark=t(f"puzzle.mark.{STATES[mark]}")),
            aria_current="step" if number == current else None,
            data_action=Action.GO_TO,
            data_number=number,
        )
        for number, mark in zip(NUMBERS, marks, strict=True)
    )
    return h.div(*buttons, cls="puzzle-steps", role="group", aria_label=t("puzzle.steps"))


def yesterday(t: Texts, day: date, marks: Sequence[Mark]) -> Element:
    return h.button(
        h.span(t("puzzle.yesterday")),
        small_marks(marks),
        type="button",
        cls="yesterday",
        data_action=PageAction.PUZZLE,
        data_day=str(day),
    )


def try_again(t: Texts) -> Element:
    return button(t("puzzle.try_again"), Action.TRY_AGAIN, sign="again")


def another(t: Texts, cls: str = PRIMARY) -> Element:
    return button(t("puzzle.another"), Action.ANOTHER_PUZZLE, sign="plus", cls=cls)


def onward(t: Texts, marks: Sequence[Mark], current: int) -> Element:
    """Return the button that leads to the next open puzzle, or with none to the day's result."""
    if number := next_open(marks, current):
        return button(t("puzzle.next"), Action.GO_TO, sign="play", cls=PRIMARY, data_number=number)
    return button(t("puzzle.result"), Action.DAY_RESULT, sign="flag", cls=PRIMARY)


def day_result(t: Texts, day: date, solver: Solver, marks: Sequence[Mark]) -> Element:
    pose = Pose.CHEER if all(marks) else Pose.CLAP
    return sheet(
        t,
        title_of(t, day),
        h.div(
            portrait(None, 0, Mood.CHEERING, solver.player.face, pose),
            h.h3(name_of(t, solver), translate="no") if solver.player.name else None,
            tiles(t, marks),
            h.p(t("puzzle.perfect") if all(marks) else t(in_words(marks))),
            cls="day-result",
        ),
        actions(button(t("puzzle.next_solver"), Action.SOLVERS, sign="swap"), another(t, "button")),
        foot=actions(button(t("share"), Action.SHARE_RESULT, sign="share", cls=PRIMARY)),
    )


def solvers(
    t: Texts, everyone: Sequence[tuple[Solver, Sequence[Mark]]], current: Solver, remark: str
) -> Element:
    """Return the sheet of who can answer, each with their marks of the day, if there is one."""
    rows = (
        h.li(
            h.button(
                portrait(None, wears=solver.player.face),
                h.span(name_of(t, solver), cls="name", translate="no"),
                tiles(t, marks) if marks else None,
                type="button",
                aria_pressed=aria(solver.player.name == current.player.name),
                data_action=Action.SOLVER,
                data_index=index,
            )
        )
        for index, (solver, marks) in enumerate(everyone)
    )
    return sheet(
        t,
        t("puzzle.who"),
        h.ul(*rows, cls="seat-list solvers seat-0"),
        newcomer_form(t, t("puzzle.begin"), Action.SOLVER),
        h.p(remark, role="alert", cls="problem"),
    )
