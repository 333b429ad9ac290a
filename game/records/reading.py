"""The one door for a record from outside: a file, a link, or pasted text."""

from typing import Any

from game.records.links import read_link
from game.records.match import Match, replay
from game.records.parsing import check_size, decode, parse
from game.refusal import Refusal


def read(source: bytes | str) -> Match[Any]:
    """The game that `source` holds. Whatever else it holds raises `Refusal`."""
    check_size(len(source))
    text = (decode(source) if isinstance(source, bytes) else source).strip().lstrip("\ufeff")
    if not text:
        raise Refusal("empty")
    if text[0] not in "{[":
        return read_link(text)
    data = parse(text)
    if isinstance(data, dict) and data.get("format") == "gorila/save":
        data = data.get("record")  # a save that was set aside, downloaded and mended
    return replay(data)
