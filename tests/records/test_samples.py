"""Each version as it was first stored and shared. Add samples, but never change one."""

import json
from pathlib import Path

import pytest

from game.records.reading import read

SAMPLES = Path(__file__).parent / "samples"
VERSIONS = {
    **dict.fromkeys(("race-stopped", "race-unfinished", "trail-finished", "trail-unfinished"), 1),
    **dict.fromkeys(("race-casual", "race-large", "trail-casual", "trail-expedition"), 2),
}


@pytest.mark.parametrize("form", ["json", "record-link", "short-link"])
@pytest.mark.parametrize("name", VERSIONS)
def test_a_sample_still_gives_the_same_game(name, form):
    match = read((SAMPLES / f"{name}.{form}").read_bytes())
    assert match.summary() == json.loads((SAMPLES / f"{name}.summary").read_bytes())
    assert json.loads(match.text()) == json.loads((SAMPLES / f"{name}.json").read_bytes())
    assert match.setup.version == VERSIONS[name]


def test_a_record_is_written_in_the_lowest_version_that_holds_it():
    newer = (SAMPLES / "race-stopped.json").read_text("utf-8").replace('"version":1', '"version":2')
    assert json.loads(read(newer).text())["version"] == 1
