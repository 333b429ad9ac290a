"""Records in an address: `#record=` holds the JSON, and `#g=` is the short form for sharing.

The short form is zlib of the set-up's JSON, a line feed and the events. Each event is its index
among the events that were legal at that moment, in as few bits as their number needs.
"""

import base64
import re
import zlib
from typing import Any

from game.records.match import MAX_EVENTS, Match, replay
from game.records.parsing import decode, parse
from game.records.record import compact, field, read_setup, typed
from game.refusal import Refusal

MAX_UNPACKED = 256 * 1024  # an event takes a byte at most
LINK = re.compile(r"#(record|g)=")
LINK_IN_QUERY = re.compile(r"(?:^|[&?])(record|g)=")
TRAILERS = "=.,;:!?…)>]\"'”“»«"  # padding, and the punctuation of a sentence round the link


def short_fragment(match: Match[Any]) -> str:
    bits = []
    for state, event in zip(match.states, match.events, strict=False):
        options = match.rulebook.options(state)
        if size := bits_for(len(options)):
            bits.append(f"{options.index(event):0{size}b}")
    stream = "".join(bits)
    stream += "0" * (-len(stream) % 8)
    head = compact({**match.setup.to_json(), "length": len(match.events)}).encode()
    body = int(stream or "0", 2).to_bytes(len(stream) // 8)
    packed = zlib.compress(head + b"\n" + body, level=9)
    return "#g=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(link: str) -> Match[Any]:
    """An address or its fragment: percent-encoded, wrapped by a mail program, or amid words."""
    if link.count("%") > MAX_UNPACKED:  # each is a byte, and slow to decode
        raise Refusal("link_too_large", limit=MAX_UNPACKED // 1024)
    text = unescaped(unescaped(link))  # a redirecting address encodes it a second time
    if not (found := LINK.search(text) or LINK_IN_QUERY.search(text)):
        raise Refusal("not_a_record")
    pieces = text[found.end() :].partition("&")[0].split()
    try:  # White space ends the link, unless that leaves it cut off.
        return read_payload(found[1], "".join(pieces[:1]))
    except Refusal as refusal:
        if refusal.name != "cut_off" or len(pieces) < 2:
            raise
    return read_payload(found[1], "".join(pieces))


def unescaped(link: str) -> str:
    """Undo percent-encoding. urllib would, but importing it delays the page's start."""

    def text_of(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(?:%[0-9A-Fa-f]{2})+", text_of, link)


def read_payload(form: str, payload: str) -> Match[Any]:
    data = unbase64(payload.rstrip(TRAILERS))
    return read_short(data) if form == "g" else replay(parse(decode(data)))


def unbase64(letters: str) -> bytes:
    if len(letters) % 4 == 1:  # too little for a byte: what it belonged to will be found missing
        letters = letters[:-1]
    try:
        return base64.b64decode(letters + "=" * (-len(letters) % 4), b"-_", validate=True)
    except ValueError:
        raise Refusal("damaged_link") from None


def read_short(packed: bytes) -> Match[Any]:
    head, _, body = unpack(packed).partition(b"\n")
    data = typed(parse(decode(head)), dict, "record")
    match: Match[Any] = Match(read_setup(data))
    if (length := field(data, "length", int)) > MAX_EVENTS:
        raise Refusal("too_many_events", limit=MAX_EVENTS)
    stream, at = "".join(f"{byte:08b}" for byte in body), 0
    for _ in range(length):
        options = match.rulebook.options(match.state)
        size = bits_for(len(options))
        index = int(stream[at : at + size] or "0", 2)
        at += size
        if at > len(stream) or index >= len(options):
            raise Refusal("damaged_link")
        match.add(options[index])
    if length < 0 or len(stream) - at >= 8:
        raise Refusal("damaged_link")
    return match


def unpack(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise Refusal("damaged_link") from None
    if len(data) > MAX_UNPACKED:
        raise Refusal("link_too_large", limit=MAX_UNPACKED // 1024)
    if not unpacker.eof:
        raise Refusal("cut_off")
    return data


def bits_for(options: int) -> int:
    return max(options - 1, 0).bit_length()
