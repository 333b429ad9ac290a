"""A sheet that watches the camera for a code, and takes one that is pasted too."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.overlays import Actions, View
from game.app.session import Session
from game.devices.ports import CameraTrouble, Facing, Radio
from game.devices.ui.screens import Action, Scanner
from game.i18n.texts import Sentence, reason_for, sentence
from game.play.clock import Clock
from game.refusal import Refusal
from game.ui.actions import PageAction

BETWEEN_LOOKS = 0.15  # seconds


class Scanning(ABC):
    """It lasts as long as its sheet is open."""

    def __init__(self, session: Session, radio: Radio, clock: Clock, facing: Facing) -> None:
        self.session, self.dialog, self.radio, self.clock = session, session.dialog, radio, clock
        self.facing, self.timer = facing, f"scanning {id(self)}"
        self.camera: CameraTrouble | str = "asked"  # or "on", or "off"
        self.news: Sentence | None = None
        self.last_seen: str | None = None
        self.view: View | None = None

    @abstractmethod
    def take(self, text: str) -> None:
        """It refuses a code that is of no use."""

    def end(self) -> None:
        self.view = None
        self.clock.cancel(self.timer)
        self.radio.close_camera()

    @property
    def scanner(self) -> Scanner:
        return Scanner(self.camera, self.news, mirrored=self.facing == "user")

    def open(
        self, view: View, back: Callable[[], None] | None = None, **more: Callable[..., object]
    ) -> None:
        answers: Actions = {
            Action.PASTE: lambda tap: self.found(tap.data["value"]),
            Action.FLIP: lambda _: self.flip(),
            PageAction.COPY: lambda _: self.session.ports.device.copy_link(self.copied),
            **more,
        }
        self.view = view
        self.dialog.open(view, answers, back)
        self.watch()

    def tell(self, news: Sentence | None) -> None:
        self.news = news
        if self.view and self.dialog.view is self.view:
            self.dialog.redraw()

    def copied(self, worked: bool) -> None:
        self.tell(sentence("share.copied" if worked else "share.not_copied"))

    def flip(self) -> None:
        self.facing = "user" if self.facing == "environment" else "environment"
        self.open_camera()

    def open_camera(self, then: Callable[[], None] = lambda: None) -> None:
        def answered(trouble: CameraTrouble | None) -> None:
            if self.view:
                self.camera = trouble or "on"
                self.tell(self.news)
                then()

        self.radio.open_camera(self.facing, answered)

    def watch(self) -> None:
        if self.dialog.view is not self.view:
            self.end()
            return
        self.clock.after(self.timer, BETWEEN_LOOKS, self.watch)
        if self.camera == "on" and (text := self.radio.look()) not in (None, self.last_seen):
            self.last_seen = text
            self.found(text or "")

    def found(self, text: str) -> None:
        try:
            if text.strip():
                self.take(text)
        except Refusal as refusal:
            self.tell(reason_for(refusal))
