"""Version 1 as it was first stored and shared. Add samples, but never change one."""

import json
from pathlib import Path

import pytest

from game.records.reading import read

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("form", ["json", "record-link", "short-link"])
@pytest.mark.parametrize(
    "name", ["race-stopped", "race-unfinished", "trail-finished", "trail-unfinished"]
)
def test_a_version_1_sample_still_gives_the_same_game(name, form):
    match = read((SAMPLES / f"{name}.{form}").read_bytes())
    assert match.summary() == json.loads((SAMPLES / f"{name}.summary").read_bytes())
    assert json.loads(match.text()) == json.loads((SAMPLES / f"{name}.json").read_bytes())
