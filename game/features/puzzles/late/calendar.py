"""The calendar of daily puzzles."""

from datetime import date, timedelta

from game.features.puzzles.actions import Action
from game.features.puzzles.late.tiles import STATES, in_words, sign, small_marks
from game.features.puzzles.late.views import another
from game.features.puzzles.marks import is_begun, marks_of
from game.features.puzzles.solvers import Solver
from game.i18n.texts import Texts
from game.storage.ledger.answers import Answers
from game.storage.solved import Solved
from game.ui.actions import PageAction
from game.ui.dates import day_name, month_name
from game.ui.markup import Element, classes, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, tool


def calendar(
    t: Texts, first: date, today: date, solver: Solver, answers: Answers, old: Solved
) -> Element:
    """Return the sheet of the month that begins on `first`. Days to come are not offered."""
    days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
    earlier = first if first == date.min else (first - timedelta(1)).replace(day=1)
    later = min(days[-1], today) + timedelta(1)
    own_old = [] if solver.player.name else [*old.values()]
    count, right = answers.count_answered + len(own_old), answers.count_right + sum(own_old)
    return sheet(
        t,
        t("puzzle.calendar.of", name=solver.player) if solver.player.name else t("puzzle.calendar"),
        h.div(
            tool(t("month.earlier"), Action.MONTH, "back", data_first=str(earlier)),
            h.h3(t("month", month=month_name(t, first), year=first.year), aria_live="polite"),
            tool(
                t("month.later"),
                Action.MONTH,
                "forward",
                enabled=later <= today,
                data_first=str(later if later <= today else first),
            ),
            cls="toolbar",
        ),
        h.div(
            *(h.small(name, aria_hidden="true") for name in t("weekdays").split()),
            *[h.span()] * first.weekday(),
            *(square(t, day, today, answers, old.get(str(day))) for day in days),
            cls="calendar",
        ),
        h.p(t("puzzle.tally", count=count, right=right), cls="aside-note"),
        actions(another(t, "button")),
    )


def square(t: Texts, day: date, today: date, answers: Answers, old: bool | None) -> Element:
    """Return one day. `old` is its mark from when a day had only one puzzle."""
    marks = marks_of(answers, day)
    if day > today and old is None and not is_begun(marks):
        return h.span(str(day.day), cls="to-come")
    words = [] if old is None else [t(f"puzzle.mark.{STATES[old]}")]
    if is_begun(marks) or not words:
        words.append(t(in_words(marks)))
    return h.button(
        h.span(str(day.day), None if old is None else sign(old)),
        small_marks(marks) if is_begun(marks) else None,
        type="button",
        cls=classes("day", perfect=all(marks), today=day == today),
        aria_label=f"{day_name(t, day)}: {'; '.join(words)}",
        data_action=PageAction.PUZZLE,
        data_day=str(day),
    )
