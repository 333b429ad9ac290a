"""Runs someone's bot, and turns whatever goes wrong with it into a `Stopped`."""

import inspect
import random
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from io import StringIO
from types import CodeType, FrameType, ModuleType
from typing import Any

from game.race.rules import Move, Race
from game.workshop.arena import limits
from game.workshop.arena.contest import BOT, BOT_SEAT, Contest
from game.workshop.arena.mistakes import Kind, Stopped, kind_of_syntax, stopped_by

# Whoever runs a bot raises this signal at each tick. Counting ticks, and not reading a clock, keeps
# a device that has slept from seeming slow.
TICK_SIGNAL, TICK_SECONDS = signal.SIGABRT, 0.1
MODULE = "bot"


class Bot:
    def __init__(self, source: str, filename: str, contest: Contest) -> None:
        self.source, self.filename, self.contest = source, filename, contest
        self.module = ModuleType(MODULE)
        self.ticks = 0
        self.deadline: float | None = None  # in ticks, while the bot's own code runs

    def tick(self, *_: object) -> None:
        """Handle `TICK_SIGNAL`, by stopping the bot if its time is up."""
        self.ticks += 1
        if self.deadline is not None and self.ticks > self.deadline:
            raise Stopped(Kind.TOO_SLOW)

    def load(self) -> None:
        """Run the bot's file, and check that it has a `choose(race)`."""
        self.module.__file__ = self.filename
        sys.modules[MODULE] = self.module  # `dataclasses` looks it up there
        random.seed(self.contest.seed)
        self.call(exec, self.compiled(), vars(self.module))
        if not callable(choose := vars(self.module).get("choose")):
            raise Stopped(Kind.NO_CHOOSE)
        try:
            with suppress(ValueError):  # some built-in functions have no signature
                inspect.signature(choose).bind(None)
        except TypeError:
            raise Stopped(Kind.ARGUMENTS, self.line_of_choose()) from None

    def compiled(self) -> CodeType:
        try:
            return compile(self.source, self.filename, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise Stopped(kind_of_syntax(error), error.lineno, error.msg) from None
        except (ValueError, MemoryError, RecursionError) as error:  # a null, or too much nesting
            raise Stopped(Kind.SYNTAX, None, str(error)) from None

    def play(self, game: int, on_move: Callable[[int], object] = lambda index: None) -> bool:
        """Play one game, and return True if the bot won. `on_move` gets each move's index."""

        def choose(race: Race) -> Move:
            index = self.index_chosen(race)
            on_move(index)
            return race.moves[index]

        random.seed(self.contest.seed_for(game, BOT))
        *_, (_, end) = self.contest.events(game, choose)
        return BOT_SEAT in end.finished

    def index_chosen(self, race: Race) -> int:
        result = self.ask(race)
        if not is_legal(result, race):
            kind = Kind.NO_RETURN if result is None else Kind.NOT_A_MOVE
            detail = "" if result is None else self.call(repr, result)
            raise Stopped(kind, self.line_of_return(race), detail)
        return race.moves.index(result)

    def ask(self, race: Race) -> Any:
        """Call `choose` with a copy of the race, so that changing its pieces changes no game."""
        return self.call(self.module.choose, race._replace(pieces=dict(race.pieces)))

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the bot's own code, within its time."""
        self.deadline = self.ticks + limits.SECONDS / TICK_SECONDS
        try:
            return function(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # noqa: BLE001 - a bot may raise anything
            self.deadline = None
            raise stopped_by(error, self.filename) from None
        finally:
            self.deadline = None

    def line_of_choose(self) -> int | None:
        code = getattr(self.module.choose, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.filename else None

    def line_of_return(self, race: Race) -> int | None:
        """Return the line that gives a bad result, by asking once more and watching this time."""
        lines = []

        def note_return(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_code.co_filename == self.filename:
                lines.append(frame.f_lineno)

        earlier = sys.getprofile()
        sys.setprofile(note_return)
        try:
            with suppress(Stopped), redirect_stdout(StringIO()):
                if not is_legal(self.ask(race), race) and lines:
                    return lines[-1]
        finally:
            sys.setprofile(earlier)
        return self.line_of_choose()


def is_legal(result: object, race: Race) -> bool:
    """Return True for a legal move, or a plain tuple that equals one."""
    return type(result) in (Move, tuple) and result in race.moves
