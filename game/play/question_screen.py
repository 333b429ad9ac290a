"""The base of the screens that ask for the best move: a game's moments, and a puzzle."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from game.i18n.texts import Sentence, Texts
from game.play.capabilities import Question
from game.play.display import Display
from game.play.screen import Screen
from game.ui.actions import PageAction, Tap
from game.ui.cast import portrait
from game.ui.faces import Mood
from game.ui.keys import Key
from game.ui.markup import Child, Element, Value, classes, h
from game.ui.widgets import actions, tool

MOODS = {None: Mood.TEASING, True: Mood.CHEERING, False: Mood.CALM}  # by `Question.right`


class QuestionScreen(Screen):
    display: Display

    @property
    @abstractmethod
    def question(self) -> Question | None: ...

    @property
    def keys(self) -> Mapping[str, str]:
        return {"A, B, C, D": "keys.move"}

    def tap(self, tap: Tap) -> None:
        if self.question:
            self.question.tap(tap)

    def press(self, key: Key) -> bool:
        return bool(self.question and self.question.press(key))

    def position(self) -> list[Sentence]:
        return self.question.position() if self.question else []

    def wake(self) -> None:
        self.display.say(*self.position(), now=True)


def frame(
    t: Texts, title: Sequence[Child], aside: Element, *content: Element, **more: Value
) -> Element:
    """Return the whole screen. `aside` is the tool at the right of the title."""
    leave = tool(t("quiz.leave"), PageAction.LEAVE, "close")
    return h.div(
        h.nav(leave, h.h1(*title), aside, cls="toolbar", aria_label=t("tools")),
        *content,
        cls="board-screen quiz",
        key="quiz",
        **more,
    )


def speech(mood: Mood, headline: str, *lines: str, right: bool | None = None) -> Element:
    """Return Priscilla with what she says."""
    return h.div(
        portrait("hard", mood=mood),
        h.div(h.h2(headline), h.p(" ".join(lines))),
        cls=classes("speech", right=right),
        tabindex=0,
        data_focus=True,
    )


def asked(
    t: Texts, question: Question, *next_buttons: Element, above: Element | None = None
) -> tuple[Element, Element]:
    """Return a question's board and its side. `next_buttons` show once it has been answered."""
    said = speech(MOODS[question.right], *map(t, question.words()), right=question.right)
    foot = None if question.right is None else actions(*next_buttons)
    return question.board(t), h.div(above, said, question.options(t), foot, cls="side")
