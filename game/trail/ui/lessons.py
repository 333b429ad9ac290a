"""The tutorial of a first trail game: a practice path, then a tip when each rule first matters."""

from collections.abc import Iterator

from game.i18n.texts import reason_for, sentence
from game.play.display import Display
from game.refusal import Refusal
from game.seats import Seat
from game.trail.rules import GORILLA, Trail
from game.trail.ui import practice
from game.trail.ui.person import Person
from game.ui.actions import Tap
from game.ui.sounds import Sound

PRACTICE = "trail.practice"


class Tutorial:
    """Keeps the practice round and the tip that is on the screen."""

    def __init__(self, display: Display, people: tuple[Seat, ...]) -> None:
        self.display, self.people = display, people
        self.practice: Trail | None = None
        self.lesson: str | None = None

    def welcome(self, trail: Trail) -> None:
        """Start the practice, unless this device has been through it or it is under way."""
        is_first_round = self.people and not (trail.rounds or self.practice)
        if is_first_round and self.display.is_due(PRACTICE):
            self.practise(practice.begin(trail, self.people))

    def tap(self, person: Person, tap: Tap) -> None:
        """Lay a card in the practice."""
        if self.practice is None or "finger" in tap.data:
            return
        try:
            after = practice.lay(
                self.practice, person.seat, tap.data["card"], tap.data.get("heading")
            )
        except Refusal as refusal:
            person.remark(reason_for(refusal))
            return
        if after != self.practice:
            person.select(remark=None)
            self.display.sound(Sound.LAY if after.seat_states[person.seat].hand else Sound.CALL)
            self.practise(after)

    def practise(self, trail: Trail) -> None:
        self.practice = trail
        self.display.redraw()
        if (lesson := practice.lesson(trail)) != self.lesson:
            self.teach(lesson)

    def follow(self, trail: Trail) -> None:
        """Show a new tip if one suits the round. It stays until the next, or the round's end."""
        if lesson := self.display.new_lesson(fitting(trail, self.people)):
            self.teach(lesson)

    def teach(self, lesson: str) -> None:
        self.lesson, words = lesson, sentence(f"lesson.{lesson}")
        self.display.say(words, now=True)
        self.display.read_out(words)
        self.display.redraw()

    def stop(self) -> None:
        """Close the tip or the practice. Only now does a practice count as shown."""
        if self.practice:
            self.display.note_finished(PRACTICE)
        self.practice = self.lesson = None
        self.display.redraw()


def fitting(trail: Trail, people: tuple[Seat, ...]) -> Iterator[str]:
    """Yield the names of the tips that suit this moment of a round."""
    if people:
        yield "trail.bananas" if trail.rules.expedition else "trail.draw"
    for seat_state in map(trail.seat_states.__getitem__, people):
        if GORILLA in seat_state.hand and len(seat_state.path) >= trail.rules.shortest_path:
            yield "trail.gorilla"
