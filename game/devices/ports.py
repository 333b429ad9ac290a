"""All that joining devices asks of a browser. `game.web.pairing` gives it, and so do the tests."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

Facing = Literal["user", "environment"]
CameraTrouble = Literal["insecure", "absent", "refused", "busy"]


class Peer(Protocol):
    """One end of a channel that delivers each text once and in order."""

    on_described: Callable[[str], None]  # hears its own session description, once that is whole
    on_open: Callable[[], None]
    on_text: Callable[[object], None]  # whatever has come, text or not
    on_end: Callable[[], None]  # it has failed or been closed, for good

    def accept(self, answer: str) -> None: ...

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Nothing is heard from it afterwards."""


class Radio(Protocol):
    def dial(self, offer: str | None = None) -> Peer | None:
        """With an offer it answers. None if this browser cannot."""

    def open_camera(self, facing: Facing, then: Callable[[CameraTrouble | None], None]) -> None: ...

    def look(self) -> str | None:
        """Shows the camera in the sheet's `video`, and gives the QR code that it sees."""

    def close_camera(self) -> None: ...

    def squares(self, text: str) -> Sequence[Sequence[bool]]:
        """Of its QR code, with the margin."""
