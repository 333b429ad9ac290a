"""The page's side of `game.play.display`: it obeys the settings, and calls the ports."""

from collections.abc import Callable, Iterable

from game.app.lessons import Lessons
from game.app.narrator import Narrator
from game.app.ports import Ports
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.core.settings import Settings
from game.i18n.texts import Sentence, Texts
from game.play.clock import Job
from game.play.display import Flight, Keyframes
from game.ui.keys import Keycaps
from game.ui.sounds import Buzz, Sound


class PageDisplay:
    def __init__(
        self,
        ports: Ports,
        settings: CurrentSettings,
        stage: Stage,
        lessons: Lessons,
        narrator: Narrator,
        on_ending: Job,
        on_question: Callable[[str, Sentence, Job], None],
    ) -> None:
        self.ports, self.page, self.current = ports, ports.page, settings
        self.stage, self.clock, self.lessons, self.narrator = stage, stage.clock, lessons, narrator
        self.on_ending, self.on_question = on_ending, on_question
        self.keycaps = Keycaps()
        self.flights: list[Flight] = []

    @property
    def t(self) -> Texts:
        return self.current.t

    @property
    def settings(self) -> Settings:
        return self.current.value

    def redraw(self) -> None:
        self.stage.redraw()

    def show_ending(self) -> None:
        self.on_ending()

    def ask(self, key: str, text: Sentence, then: Job) -> None:
        self.on_question(key, text, then)

    def new_lesson(self, fitting: Iterable[str]) -> str | None:
        return self.lessons.first_new(fitting)

    def is_due(self, lesson: str) -> bool:
        return self.lessons.is_due(lesson)

    def note_finished(self, lesson: str) -> None:
        self.lessons.note_shown(lesson)

    def guard_taps(self, *, at_any_pace: bool = False) -> None:
        if at_any_pace or self.settings.pace:
            self.page.guard_taps()

    def buzz(self, buzz: Buzz) -> None:
        if self.settings.on("buzz"):
            self.ports.device.buzz(buzz.value)

    def sound(self, sound: Sound, delay: float = 0) -> None:
        if self.settings.on("sound"):
            self.ports.play_sound(sound, delay)

    def shout(self, words: str) -> None:
        self.speak(words, "es")

    def read_out(self, lesson: Sentence) -> None:
        self.speak(self.t(lesson), self.t.language)

    def speak(self, words: str, language: str) -> None:
        if self.settings.on("sound") and self.settings.pace:
            self.ports.speak(words, language)

    def say(self, *sentences: Sentence, now: bool = False) -> None:
        self.narrator.say(sentences, now=now)

    def animate(self, target: str, frames: Keyframes, seconds: float, delay: float = 0) -> None:
        if self.settings.pace:
            self.stage.draw()  # the target may be new
            self.page.animate(target, frames, seconds, delay)

    def fly(self, *flights: Flight) -> None:
        if self.settings.pace:
            self.flights += flights

    def flush(self) -> None:
        """Start the flights while their ends can be read without a layout, and then draw."""
        if self.flights:
            flights, self.flights = self.flights, []
            self.page.fly(flights)
        self.stage.draw()
