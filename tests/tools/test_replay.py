"""The `replay` command reports on each file, for people or as JSON."""

import json

from game.tools.cli import main
from game.tools.paths import ROOT
from tests.helpers import positions
from tests.helpers.checkout import GORILA, run


def saved(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder / name)


def test_each_file_gets_a_line_and_a_refused_one_does_not_stop_the_rest(tmp_path, capsys):
    good = positions.race(roll=6)
    bad = good.text().replace('["roll",6]', '["roll",6],["move",3]')
    files = [
        saved(tmp_path, "bad", bad),
        str(tmp_path / "gone"),
        saved(tmp_path, "ok", good.text()),
    ]
    assert main(["replay", *files, "--json"]) == 1
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"error": "The player on turn has no piece at 3.", "event": 1},
        {"error": "The file cannot be read: No such file or directory.", "event": None},
        good.summary(),
    ]


def test_without_json_it_writes_for_people_even_on_an_ascii_terminal_with_no_node(tmp_path):
    file = saved(tmp_path, "game", positions.race(start={2: [-1, -1, -1, 40]}).text())
    done = run([*GORILA, "replay", file], ROOT, PYTHONIOENCODING="ascii", PATH="")
    assert (done.returncode, done.stdout.splitlines()) == (
        0,
        [
            f"{file}: Gorila, unfinished after 0 events",
            r"  1. Orqu\xeddea (in goal 1, advance 41)",
            "  2. Sol (in goal 0, advance 0)",
        ],
    )


def test_no_name_of_a_player_or_a_file_can_steer_the_terminal(tmp_path, capsys):
    names = "a\x9b2J\x1b[2J\x7f\x07b", "", "\u202e👩‍👧 مرحبا", ""
    file = saved(tmp_path, "game", positions.race(names=names).text())
    main(["replay", file, "gone\x9b\n"])
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  1. a 2J [2J  b (in goal 0, advance 0)",
        "  1. 👩‍👧 مرحبا (in goal 0, advance 0)",
        r"gone\u009b\u000a: refused. The file cannot be read: No such file or directory.",
    ]
