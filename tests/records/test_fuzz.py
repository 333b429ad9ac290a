"""Fuzzes the reader of records: any input gives a `Refusal`, or a game that can be written."""

import json
import zlib
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.records.links import short_fragment
from game.records.reading import read
from game.refusal import Refusal
from tests.helpers.games import base64url

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())
RECORDS = [path.read_bytes() for path in SAMPLES if path.suffix == ".json"]
LINKS = [path.read_bytes() for path in SAMPLES if path.suffix.endswith("link")]
WORDS = ["roll", "move", "stop", "ready", "draw", "lay", "G", "U", "LR", "0", "2", "gorila/trail"]

fuzz = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)

texts = st.text(st.characters(exclude_categories=()), max_size=30)  # halves of emoji too
words = st.sampled_from(WORDS) | texts
values = st.recursive(
    st.integers(-2, 44) | st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda parts: st.lists(parts, max_size=5) | st.dictionaries(words, parts, max_size=3),
    max_leaves=6,
)


@st.composite
def mutated_records(draw):
    """Return a real record in which one part, at any depth, is replaced or removed."""
    record = json.loads(draw(st.sampled_from(RECORDS)))
    part = record
    while True:
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], list | dict) and draw(st.integers(0, 4))):
            break
        part = part[key]
    if draw(st.integers(0, 4)):
        part[key] = draw(values)
    else:
        del part[key]
    return record


@st.composite
def spliced(draw, originals):
    data = draw(st.sampled_from(originals))
    at = draw(st.integers(0, len(data)))
    patch = draw(
        st.binary(max_size=4) | st.text('"\\[]{},:%=#&- 019Aa', max_size=4).map(str.encode)
    )
    return data[:at] + patch + data[at + draw(st.integers(0, 4)) :]


def assert_read_or_refused(source):
    """Assert that a source is refused in words, or gives a game that survives being written."""
    try:
        match = read(source)
    except Refusal as refusal:
        str(refusal).encode()  # it can be shown and printed
        return
    for written in match.text().encode(), short_fragment(match):
        again = read(written)
        assert (again.text(), again.summary()) == (match.text(), match.summary())


@fuzz
@given(st.binary() | texts)
def test_any_bytes_or_text_is_read_or_refused(source):
    assert_read_or_refused(source)


@fuzz
@given(st.sampled_from(["#record=", "#g=", '{"', "["]), texts | st.binary().map(base64url))
def test_anything_that_starts_like_a_record_is_read_or_refused(start, rest):
    assert_read_or_refused(start + rest)


@fuzz
@given(mutated_records())
def test_a_record_with_one_part_changed_is_read_or_refused(record):
    assert_read_or_refused(json.dumps(record))
    assert_read_or_refused(json.dumps(record, ensure_ascii=False))


@fuzz
@given(spliced(RECORDS + LINKS))
def test_a_file_or_link_with_a_few_bytes_changed_is_read_or_refused(data):
    assert_read_or_refused(data)


@fuzz
@given(st.sampled_from(RECORDS).map(json.loads) | mutated_records(), st.data())
def test_a_well_packed_short_link_with_any_contents_is_read_or_refused(record, data):
    body = data.draw(st.binary(max_size=12))
    length = data.draw(st.integers(len(body), 4 * len(body)) | values)
    head = json.dumps(record | {"events": None, "length": length}).encode()
    assert_read_or_refused("#g=" + base64url(zlib.compress(head + b"\n" + body)))
