"""Makes and checks the ids of people and games, which are the same on every device."""

import re
import zlib
from random import getrandbits

from game.core.fields import typed
from game.core.match import VERSION, AnyMatch
from game.records.record import read_setup
from game.refusal import Refusal, brief

ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_id(now: int) -> str:
    return f"{now:x}{getrandbits(48):012x}"


def id_from(text: str) -> str:
    """Return an id that depends only on a text, for something that came without one."""
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


def id_of_record(match: AnyMatch) -> str:
    """Return the id of the result of a game that was opened from a link or a file."""
    return id_from(text_for_id(match))


def text_for_id(match: AnyMatch) -> str:
    """Return the record with the lowest version number under which it can be read.

    Stored ids were made from that text, so a game must give the same one to be recognised.
    """
    try:
        read_setup(match.setup.to_json() | {"version": 1})
    except Refusal:
        return match.text()
    return match.text().replace(f'"version":{VERSION}', '"version":1', 1)


def valid_id(text: str) -> str:
    """Return an older version's id in a form that a key can hold."""
    return text if ID.fullmatch(text) else id_from(text)


def read_id(found: object, where: str = "id") -> str:
    if not ID.fullmatch(text := typed(found, str, where)):
        raise Refusal("unknown_value", where=where, found=brief(found))
    return text
