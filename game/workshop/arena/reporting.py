"""Runs a contest inside the sandbox, and reports its games to the page.

A report is JSON, with the `games` since the last one. After a mistake it also has that `mistake`,
whether it came `in_game`, and the moves and the printing before it as `unfinished`. A report is
sent after each tick, for as long as the bot keeps moving.
"""

import io
import json
import signal
import sys
from collections.abc import Callable

from game.core.fields import Json
from game.workshop.arena import limits
from game.workshop.arena.bot import TICK_SIGNAL, Bot
from game.workshop.arena.contest import Contest
from game.workshop.arena.mistakes import Kind, Stopped, stopped_by

FILENAME = "bot.py"
FULL_SIGNAL = signal.SIGTERM  # the worker raises this once the memory has passed its limit


class Output(io.TextIOBase):
    """Collects what a bot prints, by the number of the move, and stops a flood of it."""

    def __init__(self) -> None:
        self.moves: list[int] = []
        self.printed: dict[int, list[str]] = {}
        self.length_in_game = self.length_in_run = 0

    @property
    def is_flooded(self) -> bool:
        return (
            self.length_in_game > limits.PRINTED_IN_A_GAME
            or self.length_in_run > limits.PRINTED_IN_A_RUN
        )

    def write(self, text: object) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.length_in_game += len(text)
        self.length_in_run += len(text)
        if self.is_flooded:
            raise Stopped(Kind.PRINTING)
        if text:
            self.printed.setdefault(len(self.moves), []).append(text)
        return len(text)

    def end_game(self, *, won: bool) -> Json:
        """Return a game for a report, and begin the next."""
        printed = [[move, "".join(parts)] for move, parts in self.printed.items()]
        game = {"moves": "".join(map(str, self.moves)), "won": won, "printed": printed}
        self.moves, self.printed, self.length_in_game = [], {}, 0
        return game


class Reporter:
    def __init__(self, bot: Bot, send: Callable[[str], None]) -> None:
        self.bot, self.send, self.output = bot, send, Output()
        self.games: list[Json] = []  # not yet reported
        self.ticks_reported = self.printed_reported = 0

    def run(self) -> None:
        in_game = False
        try:
            self.bot.load()
            in_game = True
            self.report()  # so that the first move gets its whole time
            for game in range(self.bot.contest.games):
                won = self.bot.play(game, self.moved)
                self.games.append(self.output.end_game(won=won))
            self.report()
        except BaseException as error:  # noqa: BLE001 - a bot may raise anything, or break the rules
            mistake = stopped_by(error, FILENAME).mistake
            self.report(
                mistake=mistake._asdict(),
                in_game=in_game,
                unfinished=self.output.end_game(won=False),
            )

    def moved(self, index: int) -> None:
        output = self.output
        if output.is_flooded:  # the bot has caught its `Stopped`
            raise Stopped(Kind.PRINTING)
        output.moves.append(index)
        is_long = output.length_in_run - self.printed_reported > limits.PRINTED_IN_A_GAME
        if is_long or self.bot.ticks > self.ticks_reported:
            self.report()

    def report(self, **ending: object) -> None:
        self.send(json.dumps({"games": self.games, **ending}))
        self.games = []
        self.ticks_reported, self.printed_reported = self.bot.ticks, self.output.length_in_run


def stop_for_memory(*_: object) -> None:
    raise Stopped(Kind.MEMORY)


def run(request: str, send: Callable[[str], None]) -> None:
    """Run a request from the page. This takes over the interpreter, which is used only once."""
    data = json.loads(request)
    reporter = Reporter(Bot(data["source"], FILENAME, Contest(*data["contest"])), send)
    signal.signal(TICK_SIGNAL, reporter.bot.tick)
    signal.signal(FULL_SIGNAL, stop_for_memory)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), reporter.output, reporter.output
    reporter.run()
