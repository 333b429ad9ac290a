"""Prints to a terminal: text that came from outside, without harm, and a progress bar."""

import re
import sys
from typing import Self, TextIO

# These steer a terminal, or reorder or break the line.
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def show(*lines: str, stream: TextIO | None = None) -> None:
    """Print lines, escaping the characters that the terminal cannot write or must not obey."""
    stream = stream or sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    for line in lines:
        harmless = CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", line)
        print(harmless.encode(encoding, "backslashreplace").decode(encoding), file=stream)


class ProgressBar:
    """Shows how far some work has come, if standard error is a terminal, and erases itself."""

    WIDTH = 30

    def __init__(self, total: int) -> None:
        self.total, self.line = total, ""

    def __enter__(self) -> Self:
        self.show(0)
        return self

    def __exit__(self, *_: object) -> None:
        self._write(" " * len(self.line))

    def show(self, done: int) -> None:
        bar = "#" * (self.WIDTH * done // self.total)
        self._write(f"[{bar:.<{self.WIDTH}}] {100 * done // self.total:3}%")

    def _write(self, line: str) -> None:
        if line != self.line and sys.stderr.isatty():
            print(line, end="\r", file=sys.stderr, flush=True)
        self.line = line
