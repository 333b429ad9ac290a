"""Only our own entries in the browser's history are believed."""

import json

import pytest

from game.app.place import Place, Where, place_in


def test_a_place_comes_back():
    place = Place(Where.TABLE, "trail").watching('{"a": [1]}')
    assert place_in(json.dumps(place)) == place


@pytest.mark.parametrize(
    "state",
    [
        *(None, 5, {"key": 1}, "", "hello", '"abcd"', "[" * 100_000, '{"table": 1, "race": 2}'),
        *('["table", "chess", "", "setup"]', '["viewer", "race", 5, "setup"]'),
        *('["table", "race", "", "nowhere"]', '[["table"], "race", "", "setup"]'),
    ],
    ids=lambda state: str(state)[:40],
)
def test_anything_else_is_no_place(state):
    assert place_in(state) is None
