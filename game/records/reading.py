"""`read`, which turns a file, a link or pasted text into a match."""

import re
from collections.abc import Callable

from game.core.match import AnyMatch, Match
from game.records.link_search import IN_FRAGMENT, holds_link
from game.records.links import read_link
from game.records.parsing import UNDECODED, check_size, decode, parse
from game.records.record import replay
from game.refusal import Refusal

BLANKS = " \t\r\n\u00a0\u200b\u200e\u200f\u2060\ufeff"  # what editors and chats add at the ends
OPENING = re.compile(f"[{BLANKS}]*+(`++(?:json)?[{BLANKS}]*+)?")
JSON_START = re.compile(r'\{|\[\s*+(?:[\[\]{"]|$)')  # not `[our game](https://…)`
LINK_IN_BRACKETS = re.compile(r'[\[{"]{1,4}https?://')


def read(source: bytes | str) -> AnyMatch:
    """Return the game that `source` holds, or raise `Refusal`."""
    return game_in(contents(source))


def contents(source: bytes | str) -> object:
    """Return the `Match` of a link, or else the parsed JSON."""
    if not isinstance(source, bytes | str):
        raise Refusal("not_a_record")
    check_size(len(source))
    if isinstance(source, bytes) and b"{" not in source and IN_FRAGMENT.search(source):
        return read_link(source)  # a link is ASCII, and the file round it need not be text
    whole = decode(source) if isinstance(source, bytes) else source
    if not (text := unwrapped(whole)[0]):
        raise Refusal("empty")
    if not is_json(text):
        return read_link(text)
    del text  # it may be a second copy of a large one
    return with_json_in(whole, parse)


def is_json(text: str) -> bool:
    """Return True if a text is meant as JSON, however broken, and not as a link among words."""
    if LINK_IN_BRACKETS.match(text) or not (JSON_START.match(text) or '"gorila/' in text):
        return False
    return "{" in text or not holds_link(text)


def with_json_in(whole: str, read_json: Callable[[str], object]) -> object:
    """Read the JSON in a text as people save or paste it. A refusal counts lines from its start."""
    text, lines_before = unwrapped(whole)
    try:
        found = read_json(text)
    except Refusal as refusal:
        if isinstance(line := refusal.details.get("line"), int):
            refusal.details["line"] = lines_before + line
        raise
    if wrong := UNDECODED.search(whole):  # guessing the encoding could garble a name for good
        raise Refusal("not_unicode", at=wrong.start())
    return found


def game_in(found: object) -> AnyMatch:
    """Return the match for what `contents` found."""
    if isinstance(found, Match):
        return found
    if isinstance(found, dict) and found.get("format") == "gorila/save":
        found = found.get("record")  # a save that was set aside, downloaded and mended
    return replay(found)


def unwrapped(whole: str) -> tuple[str, int]:
    """Strip blanks and a Markdown code fence. Return the text, and the lines cut before it."""
    opening = OPENING.match(whole)
    assert opening is not None
    closing = BLANKS + "`" if opening[1] else BLANKS
    return whole[opening.end() :].rstrip(closing), whole.count("\n", 0, opening.end())
