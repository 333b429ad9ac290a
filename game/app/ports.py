"""All that the app asks of a browser. `game.web` gives it, and so do the tests."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol

from game.app.party import DevicesFor
from game.app.place import Place, Where
from game.core.fields import Json
from game.core.settings import Field
from game.play.clock import Clock, Job
from game.play.display import Flight, Keyframes
from game.refusal import Refusal
from game.storage.documents import Store
from game.storage.ledger.database import Database
from game.ui.markup import Element
from game.ui.sounds import Sound

Part = Literal["stage", "dialog", "notice", "spoken", "backstage"]  # the last is never seen
Fields = Mapping[str, Field]


class Page(Protocol):
    def is_hidden(self) -> bool: ...

    def draw(self, part: Part, view: Element | None) -> None: ...

    def warm_up(self) -> Iterator[object]:
        """Steps that make the stage quicker to draw again."""

    def open_dialog(self) -> None: ...

    def focus_dialog(self) -> None:
        """Move the focus to the open sheet's `data-focus`, and bring that into sight."""

    def close_dialog(self) -> None: ...

    def show_screen(self, screen: Where, title: str) -> None: ...

    def screen_changed(self) -> None:
        """The focus goes to it, and the second half of a double tap must not."""

    def guard_taps(self, *, until_they_pause: bool = False) -> None:
        """Against the second half of a double tap, or against a whole run of taps."""

    def refocus(self, *, only_if_lost: bool = False) -> None: ...

    def show_saved(self, in_progress: Sequence[str]) -> None: ...

    def show_company(self, company: Json) -> None:
        """On the start page: see `game.app.roster`."""

    def early_choices(self) -> tuple[Fields, Fields]:
        """The language and game that the form opened with, and what has been set in it since."""

    def show_settings(self, fields: Fields) -> None:
        """In the form, and in the address if that names the language or the game."""

    def set_guest(self, *, guest: bool) -> None: ...

    def set_idle(self, *, idle: bool) -> None:
        """While it is, an update may reload the page."""

    def animate(self, target: str, frames: Keyframes, seconds: float, delay: float) -> None: ...

    def fly(self, flights: Sequence[Flight]) -> None:
        """One whose ends are no longer on the screen is left out."""

    def pasted(self) -> str | None:
        """None unless the sheet for opening a game is there."""

    def announce(self, news: Literal["ready", "finished"], detail: str | None = None) -> None:
        """To the loader, and through it to a page that embeds this one."""

    def report(self, traceback: str, *, fatal: bool = False) -> None: ...


class Address(Protocol):
    def remembered(self) -> object: ...

    def remember(self, place: Place, *, push: bool) -> None:
        """A record leaves the address here, and a `game` in it is kept true."""

    def parameter(self, name: str) -> str | None: ...

    def fragment(self) -> str: ...

    def for_sharing(self) -> str:
        """Nothing, unless others can reach this page."""


class Device(Protocol):
    def today(self) -> str: ...

    def now(self) -> int:
        """Return the milliseconds since 1970."""

    def download(self, name: str, text: str) -> None: ...

    def read_chosen_file(
        self, limit_for: Callable[[bytes], int], then: Callable[[bytes | Refusal], None]
    ) -> None:
        """Read no more of it than `limit_for` allows, once that has seen how the file starts."""

    def copy_link(self, then: Callable[[bool], None]) -> None: ...

    def can_share(self) -> bool: ...

    def share(self, title: str, text: str, link: str) -> None:
        """Through the device's own sheet."""

    def can_fill_screen(self) -> bool: ...

    def toggle_fullscreen(self) -> None: ...

    def buzz(self, pattern: Sequence[int]) -> None: ...

    def fetch(self, name: str, then: Callable[[bytes | None], None]) -> None: ...

    def ask_to_persist(self, may_prompt: Callable[[], bool]) -> None: ...

    def way_to_install(self) -> Literal["apple", "other"] | None:
        """None where the game is installed already, or cannot be."""


class Ports(NamedTuple):
    page: Page
    address: Address
    device: Device
    store: Store
    database: Database
    chance: Random  # the secure source for dice and shuffles
    new_clock: Callable[[Callable[[Job], None]], Clock]  # its jobs go through that function
    play_sound: Callable[[Sound, float], None]  # after so many seconds
    speak: Callable[[str], None]  # in Spanish
    keep_awake: Callable[[bool], None]
    load_devices: Callable[[Callable[[DevicesFor | None], None]], None]  # None if that fails
