"""From outside bytes to JSON data, within limits that keep a refusal quick."""

import json
import re
from itertools import accumulate
from typing import Any

from game.records.match import MAX_EVENTS
from game.refusal import Refusal, brief

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 16
MAX_PARTS = 10 * MAX_EVENTS  # a race event has five opening brackets, commas and quotes

# What is left of `true`, `false`, `null` or a negative number when the text ends inside it.
STUMPS = {"t", "tr", "tru", "f", "fa", "fal", "fals", "n", "nu", "nul", "-"}


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("too_large", limit=MAX_MEGABYTES)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    check_size(len(data))
    try:
        return data.decode(json.detect_encoding(data)).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise Refusal("cut_off") from None
        raise Refusal("not_unicode", at=error.start) from None


def parse(text: str) -> Any:
    check_size(len(text))
    check_shape(text)
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if ends_too_soon(error):
            raise Refusal("cut_off") from None
        raise Refusal("not_json", line=error.lineno, column=error.colno) from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("number_too_long") from None


def ends_too_soon(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    if "\\uXXXX" in error.msg:
        return '"' not in rest
    return not rest or rest in STUMPS or error.msg.startswith("Unterminated")


def check_shape(text: str) -> None:
    """Deep nesting would overflow the parser's stack, which the browser does not survive."""
    if sum(map(text.count, '[{,"')) > MAX_PARTS:
        raise Refusal("too_many_events", limit=MAX_EVENTS)
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    outside_texts = "".join(without_escapes.split('"')[::2])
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
