"""Screens that ask for the best move: a race's three moments, and a puzzle."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from game import catalog
from game.app.screens import asking
from game.app.slices import once_loaded, work_through
from game.core.match import AnyMatch
from game.i18n.texts import Sentence
from game.play.controller import Screen
from game.play.definition import Question
from game.play.display import Display
from game.refusal import Refusal, brief
from game.storage import solved
from game.storage.documents import Documents
from game.ui.actions import Step, Tap
from game.ui.keys import Key
from game.ui.markup import Element


class Asking(Screen[Any, Any]):
    display: Display

    @property
    @abstractmethod
    def question(self) -> Question | None: ...

    @property
    def keys(self) -> Mapping[str, str]:
        return {"A, B, C, D": "race.keys.move"}

    def tap(self, tap: Tap) -> None:
        if self.question:
            self.question.tap(tap)

    def press(self, key: Key) -> bool:
        return bool(self.question and self.question.press(key))

    def position(self) -> list[Sentence]:
        return self.question.position() if self.question else []

    def wake(self) -> None:
        self.display.say(*self.position(), now=True)

    def rest(self) -> None:
        """Nothing here runs by itself."""


class Moments(Asking):
    def __init__(self, match: AnyMatch, display: Display) -> None:
        self.match, self.display = match, display
        self.questions: list[Question] | None = None
        self.number = 0
        self.searching = self.steps()

    @property
    def question(self) -> Question | None:
        return self.questions[self.number] if self.questions else None

    @property
    def keys(self) -> Mapping[str, str]:
        return {**super().keys, "← →": "moments.keys"}

    def steps(self) -> Iterator[object]:
        game, found = self.match.setup.game, []
        yield from once_loaded(self.match)
        for question in catalog.GAMES[game].questions(self.match, self.display):
            found += [question] if question else []
            yield None
        self.questions = found
        super().wake()

    def view(self) -> Element:
        return asking.moments(self.display.t, self.match, self.questions, self.number)

    def tap(self, tap: Tap) -> None:
        step = {str(Step.BACK): -1, str(Step.FORWARD): 1}.get(tap.action)
        if step is None:
            super().tap(tap)
        elif 0 <= self.number + step < len(self.questions or ()):
            self.number += step
            self.display.redraw()
            self.display.guard_taps()
            super().wake()

    def press(self, key: Key) -> bool:
        if step := {"ArrowLeft": Step.BACK, "ArrowRight": Step.FORWARD}.get(key.code):
            self.tap(Tap(step, {}))
        return bool(step) or super().press(key)

    def wake(self) -> None:
        work_through(self.display.clock, "moments", self.searching, self.display.redraw)


def puzzle_named(name: str) -> date | int:
    """A day, or an extra puzzle's number."""
    try:
        if not (name.isascii() and name.isdigit() and len(name) < 5):
            return date.fromisoformat(name)
    except ValueError:
        raise Refusal("no_such_day", found=brief(name)) from None
    if not 1 <= int(name) <= catalog.PUZZLES.extras:
        raise Refusal("no_such_day", found=brief(name))
    return int(name)


class Puzzle(Asking):
    def __init__(self, name: str, display: Display, documents: Documents) -> None:
        self.display, self.documents, self.which = display, documents, puzzle_named(name)
        book, which = catalog.PUZZLES, self.which
        self.asked = (
            book.extra(which, display) if isinstance(which, int) else book.of_day(which, display)
        )
        self.match = self.asked.match

    @property
    def question(self) -> Question:
        return self.asked

    def view(self) -> Element:
        return asking.puzzle(self.display.t, self.asked, self.which)

    def tap(self, tap: Tap) -> None:
        super().tap(tap)
        self.keep_answer()

    def press(self, key: Key) -> bool:
        meant = super().press(key)
        self.keep_answer()
        return meant

    def keep_answer(self) -> None:
        if self.asked.right is not None:
            solved.add(self.documents, {str(self.which): self.asked.right})
