"""What the page does for a game on its screen. No game touches the browser itself."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.core.settings import Settings
from game.i18n.texts import Sentence, Texts
from game.play.clock import Clock, Job
from game.ui.keys import Keycaps
from game.ui.markup import Element
from game.ui.sounds import Buzz, Sound

Keyframes = Sequence[Mapping[str, str | float]]


class Flight(NamedTuple):
    """A picture that flies over the screen, between two of its parts, and is gone."""

    picture: Element
    source: str
    target: str
    seconds: float
    delay: float = 0


class Display(Protocol):
    t: Texts
    settings: Settings
    keycaps: Keycaps
    clock: Clock  # its timers end when the game leaves the screen

    def redraw(self) -> None: ...

    def celebrate(self) -> None:
        """Show the final ranking."""

    def ask(self, key: str, text: Sentence, then: Job) -> None:
        """A question, during which time stands still. `then` follows a yes."""

    def new_lesson(self, fitting: Iterable[str]) -> str | None:
        """The first that this device has never shown, if lessons are wanted at all."""

    def guard_taps(self) -> None:
        """What lies under the finger has changed, so the second half of a double tap is void."""

    def buzz(self, buzz: Buzz) -> None: ...

    def animate(self, target: str, frames: Keyframes, seconds: float, delay: float = 0) -> None: ...

    def fly(self, *flights: Flight) -> None: ...

    def shout(self, words: str) -> None:
        """Aloud, if the device has a voice of its own."""

    def sound(self, sound: Sound, delay: float = 0) -> None: ...

    def say(self, *sentences: Sentence, now: bool = False) -> None:
        """Tell a screen reader. Sentences gather until one is needed `now`."""
