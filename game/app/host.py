"""Where a match is shown: the app's side of `game.play.display`."""

from collections.abc import Callable, Iterable
from typing import Any

from game.app.lessons import Lessons
from game.app.narrator import Narrator
from game.app.ports import Ports
from game.app.slices import REST, work_through
from game.core.settings import Settings
from game.i18n.texts import Sentence, texts
from game.play.clock import Clock, Job
from game.play.controller import Screen
from game.play.display import Flight, Keyframes
from game.ui.keys import Keycaps
from game.ui.sounds import Buzz, Sound

THINKING_TIME = 60  # seconds without a tap or a move, after which the players have left
WHILE_LINKED = 600  # as a device that sleeps loses its links to the others


class PageHost:
    def __init__(
        self,
        ports: Ports,
        settings: Settings,
        clock: Clock,
        page_clock: Clock,
        celebrate: Job,
        ask: Callable[[str, Sentence, Job], None],
    ) -> None:
        self.ports, self.page, self.on_celebrate, self.on_ask = ports, ports.page, celebrate, ask
        self.lessons = Lessons(ports.store)
        self.clock, self.page_clock = clock, page_clock
        self.screen: Screen[Any, Any] | None = None
        self.outdated = False
        self.flights: list[Flight] = []
        self.keycaps = Keycaps()
        self.narrator = Narrator(ports.page, page_clock, lambda: self.t)
        self.awake, self.dozes_at = False, 0.0
        self.adopt(settings)

    def adopt(self, settings: Settings) -> None:
        self.settings, self.t = settings, texts(settings.language)
        self.page.show_settings(settings.fields)
        if self.screen:
            self.screen.settings_changed()

    def set(self, screen: Screen[Any, Any] | None) -> None:
        self.clock.cancel_all()
        self.screen, self.outdated = screen, True
        self.draw()
        if screen and self.settings.pace:
            work_through(self.page_clock, "nodes", self.page.warm_up(), lambda: None, REST)

    def redraw(self) -> None:
        self.outdated = True

    def draw(self) -> None:
        """Once for all that a tap or a timer has changed, unless its nodes are needed sooner."""
        if self.outdated:
            self.outdated = False
            self.page.draw("stage", self.screen.view() if self.screen else None)

    def celebrate(self) -> None:
        self.on_celebrate()

    def ask(self, key: str, text: Sentence, then: Job) -> None:
        self.on_ask(key, text, then)

    @property
    def teaches(self) -> bool:
        return self.settings.on("lessons") and self.settings.pace > 0

    def new_lesson(self, fitting: Iterable[str]) -> str | None:
        return self.lessons.first_new(fitting) if self.teaches else None

    def guard_taps(self) -> None:
        if self.settings.pace:
            self.page.guard_taps()

    def buzz(self, buzz: Buzz) -> None:
        """Like a sound, it lets the page be drawn first."""
        if self.settings.on("buzz"):
            self.page_clock.after("buzz", 0, lambda: self.ports.device.buzz(buzz.value))

    def sound(self, sound: Sound, delay: float = 0) -> None:
        if self.settings.on("sound"):
            self.ports.play_sound(sound, delay)

    def say(self, *sentences: Sentence, now: bool = False) -> None:
        self.narrator.say(sentences, now=now)

    def animate(self, target: str, frames: Keyframes, seconds: float, delay: float = 0) -> None:
        if self.settings.pace:
            self.draw()
            self.page.animate(target, frames, seconds, delay)

    def fly(self, *flights: Flight) -> None:
        """Not at once: finding their ends makes the browser lay the page out."""
        if self.settings.pace:
            self.flights += flights
            self.page_clock.after("flights", 0, self.take_off)

    def take_off(self) -> None:
        flights, self.flights = self.flights, []
        self.page.fly(flights)

    def shout(self, words: str) -> None:
        if self.settings.on("sound") and self.settings.pace:
            self.page_clock.after("shout", 0, lambda: self.ports.speak(words))

    def keep_awake(self, *, awake: bool, linked: bool = False) -> None:
        """Called on every move, so it touches the browser only when the answer changes."""
        self.dozes_at = self.page_clock.now() + (WHILE_LINKED if linked else THINKING_TIME)
        if awake != self.awake:
            self.awake = awake
            self.ports.keep_awake(awake)
            self.doze_if_left()

    def doze_if_left(self) -> None:
        left = self.dozes_at - self.page_clock.now()
        if not self.awake:
            self.page_clock.cancel("doze")
        elif left > 0:
            self.page_clock.after("doze", left, self.doze_if_left)
        else:
            self.keep_awake(awake=False)
