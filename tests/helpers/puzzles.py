"""Answers puzzles in a `Tab`, and reads their marks."""

import re
from datetime import date

from game.race.puzzles import book
from tests.helpers.fakes import Tab

DAY = "2027-03-09"
TODAY = "2031-04-09"  # on the fake device


def letters(day, number):
    """Return the best move's letter, and another."""
    best = book.of_day(date.fromisoformat(day), number).best
    return "ABCD"[best], "AB"[best == 0]


def shown(tab):
    place = tab.app.router.place
    assert f'data-puzzle="{place.name}"' in tab.html
    return place.name, place.number


def solve(tab, how):
    """Answer puzzles in turn: rightly for each "+", and wrongly for each "x"."""
    for sign in how:
        if "data-best" in tab.html:
            tab.tap("go-to-puzzle", number=re.findall(r'data-number="(\d)"', tab.html)[-1])
        tab.tap("move", move=letters(*shown(tab))[sign == "x"])
    return tab


def marks(tab):
    signs = {"right": "+", "wrong": "x", "open": "."}
    return "".join(signs[it] for it in re.findall(r'class="tile (\w+)"', tab.html))


def at_puzzles(name=None, store=None):
    """Return a tab at today's puzzles, with this name in the start page's first seat."""
    tab = Tab(store=store)
    if name is not None:
        tab.choose(name_0=name)
    tab.click("puzzle")
    if asked := re.search(r'aria-pressed="true"[^>]*data-index="(\d)"', tab.text("dialog")):
        tab.tap("solver", index=asked[1])
    return tab


def pass_to(tab, name):
    tab.click("solvers")
    tab.tap("type", value=name)
    tab.tap("solver")
    return tab
