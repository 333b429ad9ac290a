"""Records in an address: `#record=` holds the JSON, and `#g=` is the short form for sharing.

The short form is zlib of the set-up's JSON, a line feed and the events. Each event is its index
among the events that were legal at that moment, in as few bits as their number needs.
"""

import base64
import json
import re
import zlib
from binascii import a2b_base64
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from typing import Any

from game import catalog
from game.core.fields import compact, field, typed
from game.core.match import MAX_EVENTS, AnyMatch
from game.records.link_search import Candidate, candidates
from game.records.parsing import decode, end_of_object, parse
from game.records.record import read_setup, replay
from game.refusal import Refusal

MAX_UNPACKED = 256 * 1024  # an event takes a byte at most
MAX_SHORT_LINK = 8 * MAX_UNPACKED  # letters, and whatever has been put between them
VERSION_FIELD = re.compile(rb'"version":\d+')
STANDARD_ALPHABET = bytes.maketrans(b"-_", b"+/")


def short_fragment(match: AnyMatch) -> str:
    """Return a match as the `#g=…` part of a link."""
    offered = zip(map(match.rulebook.options, match.states), match.events, strict=False)
    stream = "".join(
        f"{options.index(event):0{bits_for(len(options))}b}"
        for options, event in offered
        if len(options) > 1
    )
    stream += "0" * (-len(stream) % 8)
    head = compact({**match.setup.to_json(), "length": len(match.events)}).encode()
    body = int(stream or "0", 2).to_bytes(len(stream) // 8)
    packed = zlib.compress(head + b"\n" + body, level=9)
    return "#g=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(text: str | bytes) -> AnyMatch:
    """Return the game of the first whole link in an address, a fragment or a message."""
    refusals = []
    for candidate in candidates(text):
        try:
            content = whole_payload(candidate)
        except Refusal as refusal:
            refusals.append(Refusal(refusal.name, **refusal.details))  # its traceback is heavy
        else:
            return read_short(content) if candidate.form == "g" else replay(content)
    raise refusals[0] if refusals else Refusal("not_a_record")


def link_contents(link: str) -> bytes | str:
    """Return a short link's unpacked bytes, or the link itself if it is damaged."""
    with suppress(Refusal):
        contents: bytes = whole_payload(as_candidate(link))
        return contents
    return link


def is_same_game(link: str, other: str) -> bool:
    """Return True if two short links hold one game, whichever zlib and version wrote each."""
    if link == other:
        return True
    ours, theirs = link_contents(link), link_contents(other)
    if isinstance(ours, str) or isinstance(theirs, str):
        return False
    return VERSION_FIELD.sub(b"", ours, count=1) == VERSION_FIELD.sub(b"", theirs, count=1)


def whole_payload(candidate: Candidate) -> Any:
    """Return a short link's unpacked bytes, or the parsed JSON of a `#record=` link.

    A zlib stream and a JSON object both show their own end, so any text may follow.
    """
    read = short_payload if candidate.form == "g" else record_payload
    if candidate.form == "g":
        candidate = candidate._replace(text=candidate.text[:MAX_SHORT_LINK])
    with suppress(Refusal):
        content, size = read(unbase64(candidate.letters()))
        if candidate.can_end_after(letters=ceil(size * 4 / 3)):
            return content
    # The words after a cut link look like damage, so the verdict is on the link alone.
    sure = candidate.sure_part()
    if candidate.has_foreign_letter_at(len(sure.text)):
        raise Refusal("damaged_link")
    return read(unbase64(sure.letters()))[0]


def unbase64(letters: bytes) -> bytes:
    """Decode unpadded base64 of either alphabet. A last letter too short for a byte is ignored."""
    whole = len(letters) - (len(letters) % 4 == 1)
    return a2b_base64(letters[:whole].translate(STANDARD_ALPHABET) + b"==")


def record_payload(data: bytes) -> tuple[Any, int]:
    """Return the parsed record at the start of `data`, and its size in bytes."""
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "replace")  # whatever follows the record is not text
    size = len(text[: end_of_object(text)].encode(encoding))
    return parse(decode(data[:size])), size


def short_payload(packed: bytes) -> tuple[bytes, int]:
    """Return what the zlib stream at the start of `packed` holds, and its size in bytes."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise Refusal("damaged_link") from None
    if len(data) > MAX_UNPACKED:
        raise Refusal("link_too_large", limit=MAX_UNPACKED // 1024)
    if not unpacker.eof:
        raise Refusal("cut_off")
    return data, len(packed) - len(unpacker.unused_data)


def read_short(unpacked: bytes) -> AnyMatch:
    *_, match = replay_unpacked(unpacked)
    return match


def replay_link_in_steps(link: str) -> Iterator[AnyMatch]:
    """Yield a short link's match after each event, for a reader that must not freeze the page."""
    return replay_unpacked(whole_payload(as_candidate(link)))


def as_candidate(link: str) -> Candidate:
    return Candidate("g", link.removeprefix("#g=").encode("ascii", "replace"))


def replay_unpacked(unpacked: bytes) -> Iterator[AnyMatch]:
    """Replay an unpacked short link, and yield its match at the start and after each event."""
    head, _, body = unpacked.partition(b"\n")
    data = typed(parse(decode(head)), dict, "record")
    setup = read_setup(data)
    if (length := field(data, "length", int)) > MAX_EVENTS:
        raise Refusal("too_many_events", limit=MAX_EVENTS)
    match = catalog.new_match(setup.within(length))
    stream, at = "".join(f"{byte:08b}" for byte in body), 0
    for _ in range(length):
        yield match
        options = match.rulebook.options(match.state)
        size = bits_for(len(options))
        index = int(stream[at : at + size] or "0", 2)
        at += size
        if at > len(stream) or index >= len(options):
            raise Refusal("damaged_link")
        match.add(options[index])
    if length < 0 or len(stream) - at >= 8:
        raise Refusal("damaged_link")
    yield match


def bits_for(options: int) -> int:
    """Return how many bits a choice among so many options takes."""
    return max(options - 1, 0).bit_length()
