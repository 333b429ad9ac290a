"""A question on the board: one of a race's moments, or a puzzle."""

from collections.abc import Sequence
from datetime import date

from game import catalog
from game.app.screens.calendar import day_name, difficulty
from game.app.slices import download_has_failed
from game.core.match import AnyMatch
from game.i18n.texts import Texts
from game.play.definition import Question
from game.ui.actions import PageAction, Step
from game.ui.faces import Mood, portrait
from game.ui.markup import Child, Element, Value, classes, h
from game.ui.widgets import actions, button, tool

MOODS = {None: Mood.TEASING, True: Mood.CHEERING, False: Mood.CALM}


def frame(
    t: Texts, title: Sequence[Child], aside: Element, *content: Element, **more: Value
) -> Element:
    leave = tool(t("quiz.leave"), PageAction.LEAVE, "close")
    return h.div(
        h.nav(leave, h.h1(*title), aside, cls="toolbar", aria_label=t("tools")),
        *content,
        cls="board-screen quiz",
        key="quiz",
        **more,
    )


def speech(mood: Mood, headline: str, *lines: str, right: bool | None = None) -> Element:
    return h.div(
        portrait("hard", mood=mood),
        h.div(h.h2(headline), h.p(" ".join(lines))),
        cls=classes("speech", right=right),
        tabindex=0,
        data_focus=True,
    )


def asked(t: Texts, question: Question, *ways_on: Element) -> tuple[Element, Element]:
    said = speech(MOODS[question.right], *map(t, question.words()), right=question.right)
    foot = None if question.right is None else actions(*ways_on)
    return question.board(t), h.div(said, question.options(t), foot, cls="side")


def moments(
    t: Texts, match: AnyMatch, questions: Sequence[Question] | None, number: int
) -> Element:
    review = tool(t("watch"), PageAction.WATCH, "chart")
    if not questions:
        said = speech(Mood.CALM, t("review.working" if questions is None else "moments.none"))
        if questions is None and download_has_failed(match):
            said = speech(Mood.SAD, t("moments"), t("not_downloaded"))
        board = catalog.GAMES[match.setup.game].still(t, match, len(match.events))
        return frame(t, [t("moments")], review, board, h.div(said, cls="side"))
    title = t("moments.number", number=number + 1, last=len(questions))
    way_on = button(t("moments.next"), Step.FORWARD, sign="forward", cls="button primary")
    if number + 1 == len(questions):
        way_on = button(t("moments.done"), PageAction.LEAVE, sign="check", cls="button primary")
    board, side = asked(t, questions[number], way_on)
    return frame(t, [title], review, board._replace(key=number), side, data_moment=number + 1)


def puzzle(t: Texts, question: Question, which: date | int) -> Element:
    title = h.span(puzzle_title(t, which)), difficulty(t, which)
    ways_on = (
        button(t("share"), PageAction.SHARE_RESULT, sign="share"),
        button(t("puzzle.another"), PageAction.ANOTHER_PUZZLE, sign="plus", cls="button primary"),
    )
    calendar = tool(t("puzzle.calendar"), PageAction.CALENDAR)
    return frame(t, title, calendar, *asked(t, question, *ways_on), data_puzzle=str(which))


def puzzle_title(t: Texts, which: date | int) -> str:
    if isinstance(which, int):
        return t("puzzle.extra", number=which)
    return t("puzzle.of_day", day=day_name(t, which))
