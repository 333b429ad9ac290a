"""The `arena` command plays a file as the page would, with no Node and no package."""

import io
import json
import subprocess
import sys

import pytest

from game.tools.cli import main
from game.tools.paths import ROOT
from game.workshop.arena import limits
from game.workshop.arena.contest import Contest
from game.workshop.arena.score import Score
from tests.helpers.workshop import FIRST, wins


@pytest.fixture
def arena(tmp_path, capsys, monkeypatch):
    """Return a function that plays a source, and returns the status, the output and the errors."""
    monkeypatch.setattr(sys, "path", [*sys.path])

    def play(source, *options, encoding="utf-8"):
        (tmp_path / "mine.py").write_text(source, encoding)
        status = main(["arena", str(tmp_path / "mine.py"), "--games", "5", *options])
        return status, *capsys.readouterr()

    return play


def test_it_needs_no_node_or_package_and_the_bots_printing_stays_out_of_the_json(tmp_path):
    (tmp_path / "beside.py").write_text(FIRST)
    (tmp_path / "mine.py").write_text("from beside import choose\nprint('hello')")
    options = "--against", "Priscilla", "--players", "4", "--games", "7", "--seed", "3", "--json"
    command = sys.executable, "-S", "-m", "game", "arena", tmp_path / "mine.py", *options
    done = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, check=True)
    score = Score(7, wins(FIRST, Contest("hard", 4, 7, 3)))
    low, high = score.interval
    assert json.loads(done.stdout) == {"games": 7, "wins": score.wins, "low": low, "high": high}
    assert done.stderr.strip() == b"hello"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_result_is_in_words(arena, encoding):
    status, out, _ = arena("# año\n" + FIRST, encoding=encoding)
    assert (status, f"won {wins(FIRST, Contest(games=5))} of 5 games against Tito" in out) == (
        0,
        True,
    )
    assert "only luck" in out


def test_a_terminal_gets_a_bar(arena, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    arena(FIRST)
    assert f"[{'#' * 12}{'.' * 18}]  40%\r" in terminal.getvalue()


def test_a_mistake_is_a_sentence_with_its_line_and_steers_no_terminal(arena):
    status, out, err = arena("def choose(race):\n    raise ValueError('\\x1b[2J')")
    assert (status, out, "\x1b" in err, "Traceback" in err) == (1, "", False, False)
    assert "mine.py, line 2, game 1: The bot stopped with an error" in err


@pytest.mark.parametrize("step", ["pass", "time.sleep(0.3)"])
def test_an_endless_loop_is_stopped(arena, monkeypatch, step):
    monkeypatch.setattr(limits, "SECONDS", 0.2)
    status, _, err = arena(f"import time\nwhile True: {step}")
    assert (status, "line 2: The bot took more than" in err) == (1, True)


def test_a_missing_file_is_named(capsys):
    assert main(["arena", "nowhere.py"]) == 1
    assert "nowhere.py: No such file" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--games=0", "--seed=-1", "--players=5", "--against=Nobody"])
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit):
        main(["arena", "mine.py", option])
    assert f"argument {option.partition('=')[0]}" in capsys.readouterr().err


def test_the_help_says_that_there_is_no_sandbox(capsys):
    with pytest.raises(SystemExit):
        main(["arena", "--help"])
    assert "as any Python script would, with no sandbox" in " ".join(
        capsys.readouterr().out.split()
    )
