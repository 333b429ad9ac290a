"""From outside bytes to JSON data, within limits that keep a refusal quick."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any

from game.records.match import MAX_EVENTS
from game.refusal import Refusal, brief

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 16
MAX_PARTS = 10 * MAX_EVENTS  # no event has as many as ten brackets, commas and texts


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("too_large", limit=MAX_MEGABYTES)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    check_size(len(data))
    try:
        return data.decode(json.detect_encoding(data)).removeprefix(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise Refusal("not_unicode", at=error.start) from None


def parse(text: str) -> Any:
    check_size(len(text))
    check_shape(text)
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Refusal("cut_off") from None
        raise Refusal("not_json", line=error.lineno, column=error.colno) from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("number_too_long") from None


def check_shape(text: str) -> None:
    """Deep nesting would overflow the parser's stack, which the browser does not survive."""
    if sum(map(text.count, '[{,"')) > MAX_PARTS:
        raise Refusal("too_many_events", limit=MAX_EVENTS)
    outside_texts = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    brackets = re.sub(r"[^\[\]{}]+", "", outside_texts)[: 2 * MAX_PARTS]
    steps = map({"[": 1, "{": 1, "]": -1, "}": -1}.__getitem__, brackets)
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise Refusal("too_deep", limit=MAX_DEPTH)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal("repeated_field", where=brief(key))
        data[key] = value
    return data
