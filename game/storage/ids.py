"""The ids of people and games, which are the same on every device that knows them."""

import re
import zlib
from random import getrandbits

from game.core.fields import typed
from game.refusal import Refusal, brief

ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def new_id(now: int) -> str:
    return f"{now:x}{getrandbits(48):012x}"


def id_from(text: str) -> str:
    """Return an id for something that came without one. It is the same each time that it comes."""
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


def valid_id(text: str) -> str:
    """Return an older version's id in a form that a key can hold."""
    return text if ID.fullmatch(text) else id_from(text)


def read_id(found: object, where: str = "id") -> str:
    if not ID.fullmatch(text := typed(found, str, where)):
        raise Refusal("unknown_value", where=where, found=brief(found))
    return text
