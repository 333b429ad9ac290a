"""The views of a lesson, and of the short reference beside it."""

from collections.abc import Collection

from game.i18n.texts import Texts
from game.seats import CHARACTERS
from game.ui.art import inline
from game.ui.markup import Element, aria, classes, h
from game.ui.widgets import actions, button
from game.workshop.actions import Action
from game.workshop.arena import limits
from game.workshop.arena.words import spaced
from game.workshop.lessons import LESSONS, TASK, Lesson
from game.workshop.views.prose import listing, prose

REFERENCE = {  # the end of the key of its text, by the name
    "race.moves": "moves",
    "race.die": "die",
    "race.turn, race.seats": "turn",
    "race.pieces[seat]": "pieces",
    "move.origin, move.target": "origin",
    "move.captures": "captures",
    "race.play(move), race.roll(6)": "play",
    "race.over": "over",
    "Race.new(seats, first=seat, pieces=pieces)": "new",
    "danger(race, move)": "danger",
    "danger_if_left(race, move)": "danger_if_left",
    "enters(race, move)": "enters",
    "reaches_goal(race, move)": "reaches_goal",
}


def lesson_panel(t: Texts, lesson: Lesson, passed: Collection[int], *, is_running: bool) -> Element:
    key = f"workshop.lesson.{lesson.number}"
    goal = t("workshop.goal", wins=lesson.wins, games=TASK.games, name=CHARACTERS[TASK.against])
    return h.section(
        h.div(*(step(t, it, lesson, passed) for it in LESSONS), cls="lesson-steps"),
        h.h2(t(key)),
        h.div(*(h.p(*prose(it)) for it in t(f"{key}.text").split("\n")), key=key),
        listing(lesson.example, t("workshop.example")),
        h.p(h.b(t("workshop.task")), " ", *prose(t(f"{key}.task")), " ", goal, cls="task"),
        actions(
            button(t("workshop.check"), Action.CHECK, sign="check", aria_disabled=aria(is_running)),
            button(t("workshop.solution"), Action.SOLUTION, sign="hint"),
        ),
        cls="card-panel lesson",
        aria_label=t("workshop.lessons"),
    )


def step(t: Texts, lesson: Lesson, current: Lesson, passed: Collection[int]) -> Element:
    has_passed = lesson.number in passed
    key = "workshop.step.passed" if has_passed else "workshop.step"
    return h.button(
        h.span(str(lesson.number)),
        inline("star", "star") if has_passed else None,
        type="button",
        cls=classes("button", passed=has_passed),
        aria_label=t(key, number=lesson.number),
        aria_current="step" if lesson == current else None,
        data_action=Action.LESSON,
        data_number=lesson.number,
    )


def reference(t: Texts) -> Element:
    rows = (
        h.div(h.dt(h.code(name, translate="no")), h.dd(*prose(t(f"workshop.api.{key}"))))
        for name, key in REFERENCE.items()
    )
    limits_text = t(
        "workshop.limits",
        seconds=limits.SECONDS,
        megabytes=limits.MEGABYTES,
        in_game=spaced(limits.PRINTED_IN_A_GAME),
    )
    return h.details(
        h.summary(t("workshop.api")),
        h.dl(*rows),
        *(h.p(*prose(it)) for it in (*t("workshop.api.text").split("\n"), limits_text)),
        cls="card-panel reference",
    )
