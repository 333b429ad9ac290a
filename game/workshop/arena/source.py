"""Turns the bytes of a file or a link into a bot's source."""

from game.records.parsing import UNDECODED, decode
from game.refusal import Refusal
from game.workshop.arena import limits

MOST_BYTES = 4 * (limits.SOURCE + 1)  # UTF-32, with its mark


def source_in(data: bytes) -> str:
    """Return the text, with plain line ends, or raise a `Refusal` that says why there is none."""
    text = "" if len(data) > MOST_BYTES else decode(data)
    if len(data) > MOST_BYTES or len(text) > limits.SOURCE:
        raise Refusal("long_bot", limit=limits.SOURCE)
    if found := UNDECODED.search(text.replace("\0", "\udc80")):
        raise Refusal("not_python", line=text.count("\n", 0, found.start()) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")
