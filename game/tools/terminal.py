"""Prints text that came from outside, such as a player's name, without harm to a terminal."""

import re
import sys
from typing import TextIO

# These steer a terminal, or reorder or break the line.
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def show(*lines: str, stream: TextIO | None = None) -> None:
    """Print lines, escaping the characters that the terminal cannot write or must not obey."""
    stream = stream or sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    for line in lines:
        harmless = CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", line)
        print(harmless.encode(encoding, "backslashreplace").decode(encoding), file=stream)
