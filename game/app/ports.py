"""All that the app asks of a browser. `game.web` provides it, and the tests have fakes of it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol

from game.app.places import Place, ScreenName
from game.core.fields import Json
from game.core.settings import Field
from game.play.clock import Clock, Job
from game.play.display import Flight, Keyframes
from game.refusal import Refusal
from game.storage.documents import Store
from game.storage.ledger.database import Database
from game.ui.markup import Element
from game.ui.sounds import Notes, Sound

Part = Literal["stage", "dialog", "notice", "banner", "spoken"]
Fields = Mapping[str, Field]


class Page(Protocol):
    def is_hidden(self) -> bool: ...

    def draw(self, part: Part, view: Element | None) -> None: ...

    def open_dialog(self) -> None: ...

    def focus_dialog(self) -> None:
        """Move the focus to the open sheet's `data-focus`, and bring that into sight."""

    def close_dialog(self) -> None: ...

    def show_screen(self, screen: ScreenName, title: str) -> None: ...

    def screen_changed(self) -> None:
        """Move the focus to the new screen, and guard it against a double tap."""

    def guard_taps(self, *, until_they_pause: bool = False) -> None:
        """Ignore the second half of a double tap, or a whole run of taps."""

    def refocus(self, *, only_if_lost: bool = False) -> None:
        """Put the focus on the screen's main control."""

    def show_saved(self, in_progress: Sequence[str]) -> None:
        """Mark these games as unfinished on the start page, and offer to resume the first."""

    def show_roster(self, roster: Json) -> None:
        """Show the numbers of repeated names, and the bot that challenges whoever is seated."""

    def show_family(self, people: Sequence[Json]) -> None:
        """Offer these people for the start page's seats, on later visits too."""

    def early_choices(self) -> tuple[Fields, Fields]:
        """Return the language and game that the form opened with, and what was set since."""

    def show_settings(self, fields: Fields) -> None:
        """Show the settings in the form, and in the address if it names any of them."""

    def set_guest(self, *, guest: bool) -> None: ...

    def set_linked(self, *, linked: bool) -> None:
        """Say whether the browser should ask before it reloads or closes the page."""

    def set_idle(self, *, idle: bool) -> None:
        """Say whether an update may reload the page now."""

    def animate(self, target: str, frames: Keyframes, seconds: float, delay: float) -> None: ...

    def fly(self, flights: Sequence[Flight]) -> None:
        """Start each flight whose two ends are on the screen, as it was last drawn."""

    def pasted(self) -> str | None:
        """Return the text in the sheet for opening a game, or None if that is not open."""

    def announce(self, news: Literal["ready", "finished"], detail: str | None = None) -> None:
        """Tell the loader, which also tells a page that embeds this one."""

    def report(self, traceback: str, *, fatal: bool = False) -> None:
        """Log an error. A fatal one takes the place of the page."""


class Address(Protocol):
    def remembered(self) -> object:
        """Return the place that the current entry of the browser's history holds, as written."""

    def remember(self, place: Place, depth: int) -> None:
        """Make the history hold a place, `depth` entries above the page's first.

        This also takes any link out of the address.
        """

    def parameter(self, name: str) -> str | None: ...

    def forget(self, name: str) -> None:
        """Take a parameter out of the address."""

    def fragment(self) -> str: ...

    def for_sharing(self) -> str:
        """Return the page's address for a link, or "" if others cannot reach it."""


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
        """Open the device's own sheet for sharing."""

    def can_fill_screen(self) -> bool: ...

    def toggle_fullscreen(self) -> None: ...

    def buzz(self, pattern: Sequence[int]) -> None: ...

    def fetch(self, name: str, then: Callable[[bytes | None], None]) -> None: ...

    def fetch_part(self, name: str, then: Callable[[bool], None]) -> None:
        """Fetch and install one of `catalog.LATE_PARTS`, and tell `then` whether that worked."""

    def ask_to_persist(self, may_prompt: Callable[[], bool]) -> None: ...

    def way_to_install(self) -> Literal["apple", "other"] | None:
        """Return how the game can be installed, or None if it is already or cannot be."""


class Ports(NamedTuple):
    page: Page
    address: Address
    device: Device
    store: Store
    database: Database
    chance: Random  # the secure source for dice and shuffles
    new_clock: Callable[[Callable[[Job], None]], Clock]  # its jobs go through that function
    play_sound: Callable[[Sound, float], None]  # after so many seconds
    play_music: Callable[[Notes | None], None]  # a tune and then the jungle, or None for silence
    speak: Callable[[str, str], None]  # words, and their language
    keep_awake: Callable[[bool], None]
