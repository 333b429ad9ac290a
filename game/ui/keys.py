"""Keys on any layout. A shortcut goes by the letter on its cap, or by its place in a cluster."""

from collections.abc import Mapping
from typing import NamedTuple

PLACES = "QWERTYUIOPASDFGHJKLZXCVBNM"  # named as on a US keyboard, as `KeyboardEvent.code` does
LAYOUTS = (
    PLACES,
    "QWERTZUIOPASDFGHJKLYXCVBNM",
    "AZERTYUIOPQSDFGHJKLWXCVBN,",
    "',.PYFGCRLAOEUIDHTN;QJKXBM",  # Dvorak
    "QWFPGJLUY;ARSTDHNEIZXCVBKM",  # Colemak
)
LAST_LATIN = "\u024f"
UNKNOWN = ("process", "unidentified")  # an input method has the key
QUESTION_MARKS = ("؟", "？")


class Key(NamedTuple):
    text: str  # what it types, in lower case
    code: str  # where it is on the keyboard

    @property
    def place(self) -> str:
        """Its letter in `PLACES`, or nothing."""
        return self.code[3:] if len(self.code) == 4 and self.code.startswith("Key") else ""

    @property
    def is_character(self) -> bool:
        return bool(self.place) or (len(self.text) == 1 and self.text != " ")

    def in_latin(self) -> "Key":
        """The caps of other scripts carry a US keyboard's letters too: Ф is also A."""
        if self.text in QUESTION_MARKS:
            return self._replace(text="?")
        if self.place and (self.text in UNKNOWN or self.text > LAST_LATIN):
            return self._replace(text=self.place.lower())
        return self


class Keycaps:
    """What is written on the key at each place."""

    def __init__(self) -> None:
        self.caps = dict(zip(PLACES, PLACES, strict=True))

    def adopt(self, typed_by_code: Mapping[str, str]) -> None:
        """From a browser that knows the layout."""
        for place in PLACES:
            if len(cap := typed_by_code.get(f"Key{place}", "").upper()) == 1:
                self.caps[place] = cap

    def learn(self, key: Key) -> bool:
        """From a key pressed without Shift, which may give its layout away. Whether it is news."""
        place, cap = key.place, key.text.upper()
        if place not in self.caps or len(cap) != 1 or cap > LAST_LATIN or cap == self.caps[place]:
            return False
        if layout := next((caps for caps in LAYOUTS if caps[PLACES.index(place)] == cap), None):
            self.caps.update(zip(PLACES, layout, strict=True))
        self.caps[place] = cap
        return True
