"""Finds links in text that a chat, a mail program or a redirect has handled.

Nothing here knows where a link ends: its payload says that itself (see `links`). The work is done
on bytes, and never word by word, so that no input costs more than a few copies of itself.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.refusal import Refusal

MAX_ESCAPES = 256 * 1024
MAX_LINKS = 8  # tried in one text

ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_+/"
BLANKED = bytes(byte if byte in ALPHABET else ord(" ") for byte in range(256))
# What gets put inside a long word, and would pass for letters of it.
INSERTIONS = (b"<wbr>", b"<wbr/>", b"<br>", b"<br/>", b"<br />", b"&shy;", b"&#8203;")

BREAK = rb"(?:=?\r?\n[> \t]{0,16})?"  # a line's end, and the next one's marks of a quotation
LONG_RUN = rb"[\w+/-]{20,}+"  # no word of a sentence


def breakable(*parts: bytes) -> bytes:
    """Join parts of a pattern so that a line may break between any two."""
    return BREAK.join(parts)


NAME = rb"(g|%s)" % breakable(*b"r e c o r d".split())
EQUALS = rb"=(?:3D)?"  # as quoted-printable mail writes it; no payload starts with 3D
IN_FRAGMENT = re.compile(breakable(b"#", NAME, EQUALS))
IN_QUERY = re.compile(rb"(?:^|[&?])" + NAME + EQUALS)
BROKEN_ESCAPE = re.compile(breakable(rb"%(?![0-9A-Fa-f]{2})", rb"([0-9A-Fa-f])", rb"([0-9A-Fa-f])"))
# urllib takes 250 bytes for each escape, so it is given slices, which end before an escape.
SLICE = re.compile(rb".{1,4096}[^%]*+", re.DOTALL)
FIRST_WORD = re.compile(breakable(b"", rb"[\w+/-]*+"))
NEXT_LINE = re.compile(rb"[=!]?\s[\s>]*+" + LONG_RUN)
FOREIGN_LETTER = re.compile(rb"(?:[^\s\w+/-]|[\x80-\xff]{2,4})" + LONG_RUN)
REST_OF_WORD = re.compile(rb"_*+[^ ]")  # underscores close Markdown's italics


class Candidate(NamedTuple):
    """A possible link: its form, and all the text after its `#g=` or `#record=`."""

    form: str  # "g" or "record"
    text: bytes

    def letters(self) -> bytes:
        """Return every base64 letter of the text, without whatever stands between them."""
        return self.text.translate(BLANKED).replace(b" ", b"")

    def sure_part(self) -> "Candidate":
        """Return the part that is surely link: the first word, and any wrapped lines after it."""
        end = 0
        found = FIRST_WORD.match(self.text)
        for _ in range(MAX_ESCAPES):
            if not found:
                break
            end = found.end()
            found = NEXT_LINE.match(self.text, end)
        return Candidate(self.form, self.text[:end])

    def has_foreign_letter_at(self, position: int) -> bool:
        """Return True if a character that is not base64 interrupts the link at this position."""
        return bool(FOREIGN_LETTER.match(self.text, position))

    def can_end_after(self, letters: int) -> bool:
        """Return True unless a link of so many letters would end just inside a later word.

        The first letter of such a word could stand in for a last letter that was lost.
        """
        blanked = self.text.translate(BLANKED)
        end = bisect_left(range(len(blanked)), letters, key=lambda n: n - blanked.count(b" ", 0, n))
        last_word = end - blanked.rfind(b" ", 0, end) - 1
        return last_word == end or last_word > 2 or not REST_OF_WORD.match(blanked, end)


def candidates(text: str | bytes) -> Iterator[Candidate]:
    """Yield each possible link in a text. Mail may give one twice, and shorten the first."""
    plain = text if isinstance(text, bytes) else text.encode("ascii", "replace")
    plain = unescaped(unescaped(plain))  # a redirecting address encodes its target a second time
    for insertion in INSERTIONS:
        plain = plain.replace(insertion, b"\n")
    for mark in islice(chain(IN_FRAGMENT.finditer(plain), IN_QUERY.finditer(plain)), MAX_LINKS):
        yield Candidate("g" if mark[1] == b"g" else "record", plain[mark.end() :])


def holds_link(fragment: str) -> bool:
    """Return True if a text has `#g=` or `#record=` in it, escaped or not."""
    return bool(IN_FRAGMENT.search(unescaped(fragment[:MAX_ESCAPES].encode("ascii", "replace"))))


def unescaped(text: bytes) -> bytes:
    """Undo percent-encoding, even where a line was broken inside an escape."""
    if b"%" not in text:
        return text
    from urllib.parse import unquote_to_bytes  # here, as it would slow every first visit

    if text.count(b"%") > MAX_ESCAPES:  # each takes time and memory to decode
        raise Refusal("link_too_large", limit=MAX_ESCAPES // 1024)
    slices = SLICE.finditer(BROKEN_ESCAPE.sub(rb"%\1\2", text))
    return b"".join(unquote_to_bytes(it[0]) for it in slices)
