"""Writes a bot's source into a link, and reads it back."""

import re
from base64 import urlsafe_b64encode
from urllib.parse import unquote

from game.records.links import unbase64
from game.refusal import Refusal
from game.workshop.arena.source import source_in

PREFIX = "#bot="
# A chat or a mail may add padding, or the punctuation of the sentence round the link.
CODE = re.compile(r"([\w+/-]+)[=.,;:!?)\]>\"']*", re.ASCII)


def fragment_for(source: str) -> str:
    return PREFIX + urlsafe_b64encode(source.encode()).decode().rstrip("=")


def source_in_link(fragment: str) -> str | None:
    """Return a link's source, or None if it names no bot. Refuse one that is damaged."""
    if not fragment.startswith(PREFIX):
        return None
    if (
        not (code := CODE.fullmatch("".join(unquote(fragment.removeprefix(PREFIX)).split())))
        or len(code[1]) % 4 == 1
    ):
        raise Refusal("damaged_bot")
    try:
        return source_in(unbase64(code[1].encode()))
    except Refusal as refusal:
        raise (refusal if refusal.name == "long_bot" else Refusal("damaged_bot")) from None
