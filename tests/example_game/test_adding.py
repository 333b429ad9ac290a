"""The example game is added to a copy of the project, as its guide says, and then works."""

import sys
from pathlib import Path

import pytest

from game import catalog
from game.tools.completeness import check_parts, check_texts
from game.tools.paths import ROOT
from tests.helpers.checkout import add_example_game, fresh_copy, run, succeed

BUILD = sys.executable, "-m", "game", "build", "--out", "site"
CHECK_TEXTS = sys.executable, "-c", "from game.tools import completeness as it; it.check_texts()"


@pytest.fixture
def project(tmp_path):
    return add_example_game(fresh_copy(tmp_path))


def replace(project, name, old, new):
    for path in (project / "game/pig").glob(name):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")


def test_the_example_does_not_ship_and_the_games_that_do_are_complete():
    assert "pig" not in catalog.GAMES
    check_parts()
    check_texts()


def test_the_example_is_short():
    files = (ROOT / "examples/pig").glob("*.py")
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) <= 200


def test_the_example_is_played_saved_shared_and_remembered(project):
    scenarios = Path(__file__).with_name("scenarios.py")
    command = sys.executable, "-m", "pytest", "-c", "pyproject.toml", "--noconftest", scenarios
    assert "6 passed" in succeed(command, project, PYTHONPATH=str(ROOT))


def test_each_missing_part_is_named_in_a_sentence(project):
    replace(project, "rules.py", "RULE_DEFAULTS", "DEFAULTS")
    replace(project, "rules.py", "def summary", "def gist")
    replace(project, "ui.py", "def view", "def look")
    replace(project, "definition.py", "def decide", "def ponder")
    assert run(BUILD, project).stderr.splitlines() == [
        'gorila: The game "pig" has no `RULE_DEFAULTS` in its rulebook.',
        'The game "pig" has no `summary` in its rulebook.',
        'The game "pig" has no `view` in its presenter.',
        'The game "pig" has no `decide` in its bots.',
    ]


@pytest.mark.parametrize("line", ["picture=picture", "rulebook=rules"])
def test_a_part_that_the_definition_leaves_out_is_named_in_a_sentence(project, line):
    replace(project, "definition.py", f"    {line},\n", "")
    part = line.partition("=")[0]
    expected = f'gorila: The game "pig" has no `{part}` in its definition.\n'
    assert run(BUILD, project).stderr == expected


def test_each_missing_text_is_named_in_a_sentence(project):
    for key in "blurb", "rules", "bank":
        replace(project, "texts/*.po", f'"pig.{key}"', f'"pig.no_{key}"')
    assert run(CHECK_TEXTS, project).stderr.partition("ToolError: ")[2].splitlines() == [
        'The game "pig" has no text "pig.blurb" in es.po.',
        'The game "pig" has no text "pig.rules" in es.po.',
        'The game "pig" has no text "pig.bank" in es.po.',
    ]
