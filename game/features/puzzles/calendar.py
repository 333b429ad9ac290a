"""The calendar of daily puzzles, and the bananas that show how hard one is."""

from datetime import date, timedelta

from game.features.puzzles.actions import Action
from game.i18n.texts import Texts
from game.storage.solved import Solved
from game.ui.actions import PageAction
from game.ui.art import icon, inline
from game.ui.dates import day_name, month_name
from game.ui.markup import Element, classes, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, tool

WEEK = 7
BANANAS = (1, 1, 2, 2, 2, 3, 3)  # from Monday
STATES = {None: "open", True: "right", False: "seen"}


def difficulty(t: Texts, which: date | int) -> Element:
    count = BANANAS[(which - 1) % WEEK if isinstance(which, int) else which.weekday()]
    label = t(f"puzzle.difficulty.{count}")
    pictures = [inline("banana", "banana")] * count
    return h.span(*pictures, cls="difficulty", role="img", aria_label=label, title=label)


def calendar(t: Texts, first: date, today: date, solved: Solved) -> Element:
    """Return the sheet of the month that begins on `first`. Days to come are not offered."""
    days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
    earlier, later = (first - timedelta(1)).replace(day=1), days[-1] + timedelta(1)
    return sheet(
        t,
        t("puzzle.calendar"),
        h.div(
            tool(t("month.earlier"), Action.MONTH, "back", data_first=str(earlier)),
            h.h3(t("month", month=month_name(t, first), year=first.year), aria_live="polite"),
            tool(
                t("month.later"),
                Action.MONTH,
                "forward",
                enabled=later <= today,
                data_first=str(min(later, today.replace(day=1))),
            ),
            cls="toolbar",
        ),
        h.div(
            *(h.small(name, aria_hidden="true") for name in t("weekdays").split()),
            *[h.span()] * first.weekday(),
            *(square(t, day, today, solved.get(str(day))) for day in days),
            cls="calendar",
        ),
        h.p(t("puzzle.tally", count=len(solved), right=sum(solved.values())), cls="aside-note"),
        actions(button(t("puzzle.another"), Action.ANOTHER_PUZZLE, sign="plus")),
    )


def square(t: Texts, day: date, today: date, right: bool | None) -> Element:
    if day > today and right is None:
        return h.span(str(day.day), cls="to-come")
    state = STATES[right]
    return h.button(
        h.span(str(day.day)),
        None if right is None else inline("star", "star") if right else icon("check"),
        type="button",
        cls=classes(state, today=day == today),
        aria_label=t(f"puzzle.day.{state}", day=day_name(t, day)),
        data_action=PageAction.PUZZLE,
        data_day=str(day),
    )
