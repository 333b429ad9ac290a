"""Each lesson's solution passes its task and beats the lesson before, which fails that task."""

from itertools import pairwise

import pytest

from game.i18n.texts import LANGUAGES
from game.workshop.lessons import LESSONS, STARTER, TASK
from tests.helpers.workshop import WorkshopTab, wins


def test_each_solution_passes_a_task_that_the_one_before_fails():
    won = [wins(it, TASK) for it in (STARTER, *(lesson.solution for lesson in LESSONS))]
    for lesson, (before, own) in zip(LESSONS, pairwise(won), strict=True):
        assert before < lesson.wins <= own


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_is_shown_with_an_example_that_compiles(language):
    tab = WorkshopTab(language=language)
    for lesson in LESSONS:
        compile(lesson.example, "example", "exec")
        html = tab.tap("lesson", number=lesson.number).html
        assert (f" {lesson.wins} " in html, "`" in html) == (True, False)


def test_a_task_is_checked_by_playing_and_the_bot_keeps_its_star():
    tab = WorkshopTab().run(action="check")
    assert "Not yet" in tab.html
    assert "Lesson 1 is passed" in tab.run(LESSONS[0].solution, "check").html
    again = tab.reload()
    assert "Lesson 1, passed" in again.html
    assert "Look at each move" in WorkshopTab(store=tab.store).html
    assert "Lesson 1, passed" in again.click("bots", "new").html


def test_a_solution_opens_as_another_bot_and_replaces_no_code():
    tab = WorkshopTab().type("mine = 1").click("solution", "new")
    assert (tab.editor.source, tab.sources) == (LESSONS[0].solution, ["mine = 1"])
