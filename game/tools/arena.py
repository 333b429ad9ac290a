"""The `arena` command, which plays a file's bot against a character."""

import _thread
import json
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from game.i18n.texts import reason_for
from game.refusal import Refusal
from game.tools.english import t
from game.tools.errors import ToolError
from game.tools.terminal import ProgressBar, show
from game.workshop.arena.bot import TICK_SECONDS, TICK_SIGNAL, Bot
from game.workshop.arena.contest import Contest
from game.workshop.arena.mistakes import Mistake, Stopped
from game.workshop.arena.score import Score
from game.workshop.arena.source import MOST_BYTES, source_in
from game.workshop.arena.words import about_mistake, about_score


def play_file(path: Path, contest: Contest, *, as_json: bool) -> None:
    bot, wins, game = Bot(read_source(path), str(path), contest), 0, None
    sys.path.insert(0, str(path.resolve().parent))  # a script can import the files beside it
    printing_to = sys.stderr if as_json else sys.stdout
    try:
        with ticking(bot), redirect_stdout(printing_to), ProgressBar(contest.games) as bar:
            bot.load()
            for game in range(contest.games):
                wins += bot.play(game)
                bar.show(game + 1)
    except Stopped as stopped:
        raise ToolError(describe(bot, stopped.mistake, game)) from None
    score = Score(contest.games, wins)
    low, high = score.interval
    figures = json.dumps({**score._asdict(), "low": low, "high": high})
    show(*[figures] if as_json else map(t, about_score(contest, score)))


def read_source(path: Path) -> str:
    with path.open("rb") as file:
        try:
            return source_in(file.read(MOST_BYTES + 1))
        except Refusal as refusal:
            raise ToolError(f"{path}: {t(reason_for(refusal))}") from None


@contextmanager
def ticking(bot: Bot) -> Iterator[None]:
    """Give a bot its ticks from a thread, as Windows has no timer signal."""
    has_ended, due = threading.Event(), 0

    def tick() -> None:
        nonlocal due
        while not has_ended.wait(TICK_SECONDS):
            due += 1
            _thread.interrupt_main(TICK_SIGNAL)

    def handle(*_: object) -> None:
        # Signals merge while a bot sleeps. Under a debugger, a move may take any time.
        while bot.ticks < due and sys.gettrace() is None:
            bot.tick()

    earlier, ticker = signal.signal(TICK_SIGNAL, handle), threading.Thread(target=tick)
    ticker.start()
    try:
        yield
    finally:
        has_ended.set()
        ticker.join()
        signal.signal(TICK_SIGNAL, earlier)


def describe(bot: Bot, mistake: Mistake, game: int | None) -> str:
    """Return where a mistake is and what it is, with its line of code and Python's own words."""
    where = [bot.filename]
    where += [f"line {mistake.line}"] if mistake.line else []
    where += [] if game is None else [f"game {game + 1}"]
    code = bot.source.split("\n")[mistake.line - 1 : mistake.line] if mistake.line else []
    more = (f"    {it.strip()}" for it in (*code, mistake.detail) if it.strip())
    return "\n".join([f"{', '.join(where)}: {t(about_mistake(mistake))}", *more])
