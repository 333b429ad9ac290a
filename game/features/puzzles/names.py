"""Reads and shows the name of a puzzle, which is a date or the number of an extra one."""

from datetime import date

from game import catalog
from game.app.places import read_number
from game.i18n.texts import Texts
from game.refusal import Refusal, brief
from game.ui.dates import day_name

NUMBERS = range(1, catalog.PUZZLES.per_day + 1)  # of a day's puzzles


def puzzle_named(name: str) -> date | int:
    """Return the day or the extra puzzle's number that a name stands for, or refuse it."""
    try:
        if not (name.isascii() and name.isdigit() and len(name) < 5):
            return date.fromisoformat(name)
    except ValueError:
        raise Refusal("no_such_day", found=brief(name)) from None
    if not 1 <= int(name) <= catalog.PUZZLES.extras:
        raise Refusal("no_such_day", found=brief(name))
    return int(name)


def number_named(text: str) -> int:
    """Return which of a day's puzzles a text stands for, or refuse it."""
    if number := read_number(text, NUMBERS[-1]):
        return number
    raise Refusal("no_such_puzzle", found=brief(text), last=NUMBERS[-1])


def title_of(t: Texts, which: date | int) -> str:
    if isinstance(which, int):
        return t("puzzle.extra", number=which)
    return t("puzzle.of_day", day=day_name(t, which))
