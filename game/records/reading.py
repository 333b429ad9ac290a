"""The one door for a record from outside: a file, a link, or pasted text."""

import re
from typing import Any

from game.records.links import read_link
from game.records.match import Match, replay
from game.records.parsing import check_size, decode, parse
from game.refusal import Refusal

BLANKS = " \t\r\n\u00a0\u200b\u200e\u200f\u2060\ufeff"  # what editors and chats add at the ends
JSON_START = re.compile(r'\{|\[\s*(?:[\[\]{"]|$)')  # not `[our game](https://…)`


def read(source: bytes | str) -> Match[Any]:
    """The game that `source` holds. Whatever else it holds raises `Refusal`."""
    check_size(len(source))
    whole = decode(source) if isinstance(source, bytes) else source
    if not (text := unwrapped(whole)):
        raise Refusal("empty")
    if not JSON_START.match(text) and '"gorila/' not in text:
        return read_link(text)
    lines_before = "\n" * whole.count("\n", 0, whole.index(text[0]))  # a refusal names its line
    data = parse(lines_before + text)
    if isinstance(data, dict) and data.get("format") == "gorila/save":
        data = data.get("record")  # a save that was set aside, downloaded and mended
    return replay(data)


def unwrapped(text: str) -> str:
    """Without the blanks round it, nor the fence of a Markdown code block."""
    text = text.strip(BLANKS)
    if text.startswith("`"):
        return text.strip("`").removeprefix("json").strip(BLANKS)
    return text
