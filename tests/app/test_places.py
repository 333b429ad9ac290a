"""Places are written in the browser's history, and no other entry there is read as one."""

import pytest

from game.app.places import (
    AtPuzzle,
    AtReview,
    AtStart,
    AtTable,
    ScreenName,
    read_place,
    write_place,
)


@pytest.mark.parametrize(
    "place",
    [
        AtStart(),
        AtStart(listed_at=3),
        AtTable("trail", "abc"),
        AtTable("race", "abc", ScreenName.GUEST),
        AtReview('{"a": [1]}', AtTable("trail", "abc")),
        AtReview("{}", AtStart(listed_at=0), ScreenName.MOMENTS),
        AtReview("{}", AtTable("race", "abc"), step=0, sheets=1),
        AtPuzzle("2031-04-09"),
        AtPuzzle("2031-04-09", 4, is_today=True),
    ],
    ids=repr,
)
def test_a_place_reads_as_it_was_written(place):
    assert repr(read_place(write_place(place))) == repr(place)


def test_an_entry_without_an_id_names_the_latest_game_of_its_kind():
    assert read_place('["table", "trail", "", "setup"]') == AtTable("trail")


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
    assert read_place(state) is None
