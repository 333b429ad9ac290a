"""Tests that a record is read up to each limit, and refused quickly and cheaply beyond it."""

import json
import sys
import tracemalloc
import zlib

import pytest

from game.core.match import MAX_EVENTS
from game.race.record import Roll
from game.records.links import MAX_UNPACKED, short_fragment
from game.records.parsing import MAX_BYTES, MAX_DEPTH
from game.records.reading import read
from game.records.record import MAX_NAME
from game.refusal import Refusal
from tests.helpers.games import base64url, link, record, refused


def text(**fields):
    return json.dumps(record("race", **fields))


def nested(depth):
    return text()[:-1] + ', "comment": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def short_link(data):
    return "#g=" + base64url(zlib.compress(data))


def peak_until_refused(source):
    tracemalloc.start()
    try:
        with pytest.raises(Refusal):
            read(source)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_longest_game_can_be_read_and_shared_but_takes_no_further_event():
    pretty = json.dumps(record("race", events=[["roll", 1]] * MAX_EVENTS), indent=4)
    match = read(short_fragment(read(pretty.replace("\n", "\r\n").encode("utf-16"))))
    assert len(match.events) == MAX_EVENTS >= 50_000
    with refused("too_many_events"):
        match.add(Roll(1))


def test_one_event_over_the_limit_is_refused_before_the_first_is_looked_at():
    too_long = record("race", events=[0] * (MAX_EVENTS + 1), length=MAX_EVENTS + 1)
    head = json.dumps(too_long | {"events": []}).encode()
    for source in json.dumps(too_long), link(too_long), short_link(head):
        with refused("too_many_events"):
            read(source)


def test_a_text_over_the_size_limit_is_refused():
    largest = text().ljust(MAX_BYTES)
    assert read(largest).events == []
    for source in largest + " ", largest.encode() + b" ":
        with refused("too_large"):
            read(source)


def test_nesting_over_the_limit_is_refused():
    assert read(nested(MAX_DEPTH)).events == []
    for depth in MAX_DEPTH + 1, 100_000:
        data = nested(depth).encode()
        for source in data, "#record=" + base64url(data), short_link(data):
            with refused("too_deep"):
                read(source)


@pytest.mark.parametrize("decoy", ['"]]]]"', r'"\\"', r'"\""', r'"\\\"]"'])
def test_brackets_inside_a_string_do_not_hide_deep_nesting(decoy):
    with refused("too_deep"):
        read(f"[{decoy}," + "[" * MAX_DEPTH)


def test_the_limit_of_a_name_counts_characters():
    def named(name):
        return text(players=[{"seat": 0, "name": name}, {"seat": 2, "name": ""}])

    assert len(read(named("🦍" * MAX_NAME)).players[0].name) == MAX_NAME
    with refused("name_too_long"):
        read(named("x" * (MAX_NAME + 1)))


def test_a_number_of_endless_digits_is_refused():
    with refused("number_too_long"):
        read('{"version": ' + "9" * 100_000 + "}")


def test_a_compressed_link_is_never_unpacked_past_its_limit():
    link = short_link(b" " * (100 * MAX_UNPACKED))
    assert peak_until_refused(link) < 10 * MAX_UNPACKED
    with refused("link_too_large"):
        read(link)


@pytest.mark.parametrize(
    ("start", "filling"),
    [
        *(("#g=eNo ", filling) for filling in ("ab ", "a", "a\n", "a" * 20 + "\n", "#g=", "<br>")),
        *(("#record=eyJh", filling) for filling in ("ab ", "Int9", "XFxc", "%41" + "a" * 40)),
        *(("", filling) for filling in ("\n", "`", "[", "] ", "&g=")),
        *(('{"a":"', filling) for filling in ("a", '\\"', '"ab]]]]]]', "[] ")),
    ],
)
@pytest.mark.parametrize("end", ["", "🦍"], ids=["ascii", "wide"])
def test_no_input_takes_more_than_a_few_times_its_size(start, filling, end):
    source = start + filling * (300_000 // len(filling)) + end
    assert peak_until_refused(source) < 6 * sys.getsizeof(source) + 500_000


def test_a_link_with_too_many_percent_escapes_is_refused():
    with refused("link_too_large"):
        read("#g=" + "%41" * (MAX_UNPACKED + 1))
