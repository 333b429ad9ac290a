"""Turns untrusted bytes into JSON data, within limits on size and depth that keep it quick."""

import json
import re
from itertools import accumulate, islice
from typing import Any

from game.core.match import MAX_EVENTS
from game.refusal import Refusal, brief

MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_DEPTH = 16
MAX_PARTS = 10 * MAX_EVENTS  # a race event has five opening brackets, commas and quotes

# What is left of `true`, `false`, `null` or a negative number when the text ends inside it.
CUT_LITERALS = {"", "t", "tr", "tru", "f", "fa", "fal", "fals", "n", "nu", "nul", "-"}
LAST_WORD = re.compile(r"\s*+(\S{0,4})\s*+")

UNDECODED = re.compile("[\udc80-\udcff]")

STEPS = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in STEPS)
BRACE_OR_TEXT = re.compile(rb'([{}])|"[^"]*"?')
SLICE = 16 * 1024  # splitting all of a large text at once takes twenty times its size


def check_size(size: int, megabytes: int = MAX_MEGABYTES) -> None:
    if size > megabytes * 1024 * 1024:
        raise Refusal("too_large", limit=megabytes)


def decode(data: bytes) -> str:
    """Return UTF-8, UTF-16 or UTF-32 as text, by the same rule as `json.loads`.

    A byte that is not UTF-8 becomes an `UNDECODED` character, since it does no harm beside a link.
    """
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise Refusal("cut_off") from None
        raise Refusal("not_unicode", at=error.start) from None


def parse(text: str) -> Any:
    """Return the JSON in a text that is within a record's limits."""
    check_size(len(text))
    if sum(map(text.count, '[{,"')) > MAX_PARTS:
        raise Refusal("too_many_events", limit=MAX_EVENTS)
    return parse_any_size(text)


def parse_any_size(text: str) -> Any:
    """Return the JSON in a text, or raise a `Refusal` that says what is wrong with it."""
    check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=dict_without_repeats)
    except json.JSONDecodeError as error:
        if ends_too_soon(error):
            raise Refusal("cut_off") from None
        raise Refusal("not_json", line=error.lineno, column=error.colno) from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("number_too_long") from None


def ends_too_soon(error: json.JSONDecodeError) -> bool:
    """Return True if this error shows that the text was cut off."""
    if "\\uXXXX" in error.msg:
        return error.doc.find('"', error.pos) < 0
    rest = LAST_WORD.fullmatch(error.doc, error.pos)
    return bool(rest and rest[1] in CUT_LITERALS) or error.msg.startswith("Unterminated")


def check_depth(text: str) -> None:
    """Refuse deep nesting, which would overflow the parser's stack and crash the page."""
    depth, in_text = 0, False
    plain = without_escapes(text)
    for start in range(0, len(plain), SLICE):
        parts = plain[start : start + SLICE].split(b'"')
        brackets = b"".join(parts[in_text::2]).translate(None, NOT_BRACKETS)
        depths = list(accumulate(map(STEPS.__getitem__, brackets), initial=depth))
        if max(depths) > MAX_DEPTH:
            raise Refusal("too_deep", limit=MAX_DEPTH)
        depth, in_text = depths[-1], in_text ^ (len(parts) % 2 == 0)


def end_of_object(text: str) -> int:
    """Return the index just after the JSON object that `text` starts with, or else its length."""
    depth = 0
    for token in islice(BRACE_OR_TEXT.finditer(without_escapes(text)), MAX_PARTS):
        if brace := token[1]:
            depth += STEPS[brace[0]]
            if depth <= 0:
                return token.end()
    return len(text)


def without_escapes(text: str) -> bytes:
    """Return one byte for each character, with escaped quotes and backslashes blanked out."""
    return text.encode("ascii", "replace").replace(b"\\\\", b"..").replace(b'\\"', b"..")


def dict_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return a JSON object's fields as a dict, and refuse a field that comes twice."""
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal("repeated_field", where=brief(key))
        data[key] = value
    return data
