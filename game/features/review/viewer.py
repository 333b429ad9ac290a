"""The viewer, a screen that steps through a game's record or plays it back."""

from collections.abc import Iterator, Mapping

from game import catalog
from game.app.data_files import once_loaded
from game.core.match import AnyMatch
from game.features.review.viewer_view import Extras, usual_extras, viewer
from game.i18n.texts import Sentence, Texts
from game.play.display import Display
from game.play.screen import Screen
from game.play.slices import work_through
from game.ui.actions import Step, Tap
from game.ui.keys import Key
from game.ui.markup import Element

KEYS = {"ArrowLeft": Step.BACK, "ArrowRight": Step.FORWARD, "Home": Step.FIRST, "End": Step.LAST}
CHARACTER_KEYS = {" ": Step.PLAY, "b": Step.EARLIER_MISTAKE, "n": Step.NEXT_MISTAKE}
SHORTEST_STEP = 0.05  # seconds, with no pace


class Viewer(Screen):
    match: AnyMatch
    step: int  # the number of events that are shown

    def __init__(self, match: AnyMatch, display: Display, step: int | None = None) -> None:
        self.match, self.display, self.game = match, display, catalog.whole(match.setup.game)
        self.step = len(match.events) if step is None else min(step, len(match.events))
        self.playing = False
        self.study = (
            self.game.review.study(match) if self.game.review and match.state.over else None
        )
        self.studying = self.steps()

    @property
    def in_play(self) -> bool:
        return self.playing

    @property
    def keys(self) -> Mapping[str, str]:
        own = {"← →": "viewer.keys.step", "Home, End": "viewer.keys.ends", "{space}": "viewer.play"}
        mistakes = {"B": "viewer.earlier_mistake", "N": "viewer.next_mistake"}
        return own | mistakes if self.study else own

    def view(self) -> Element:
        t = self.display.t
        return viewer(t, self.match, self.step, self.study, self.extras(t), playing=self.playing)

    def extras(self, t: Texts) -> Extras:
        return usual_extras(t)

    def tap(self, tap: Tap) -> None:
        now, last = self.step, len(self.match.events)
        mistakes = self.study.mistakes if self.study else ()
        steps: dict[str, int] = {
            Step.FIRST: 0,
            Step.BACK: now - 1,
            Step.LAST: last,
            Step.EARLIER_MISTAKE: max((at for at in mistakes if at < now), default=now),
            Step.NEXT_MISTAKE: min((at for at in mistakes if at > now), default=now),
        }
        was_playing = self.playing
        self.stop()
        if tap.action == Step.PLAY and not was_playing:
            self.step, self.playing = 0 if now == last else now, True
            self.play_on()
        elif tap.action == Step.FORWARD:
            self.step_forward()
        else:
            wanted = (
                int(tap.data["value"]) if tap.action == Step.SEEK else steps.get(tap.action, now)
            )
            self.step = min(max(wanted, 0), last)

    def step_forward(self) -> float:
        """Show the next event, and return the seconds that its motion takes."""
        if self.step == len(self.match.events):
            return 0
        self.step += 1
        self.display.redraw()
        return self.game.playback.act_out(self.display, self.match, self.step)

    def play_on(self) -> None:
        if self.step < len(self.match.events):
            self.display.clock.after("playback", self.step_forward() + SHORTEST_STEP, self.play_on)
        else:
            self.stop()

    def stop(self) -> None:
        self.playing = False
        self.display.clock.cancel("playback")
        self.display.redraw()

    def press(self, key: Key) -> bool:
        if step := KEYS.get(key.code) or CHARACTER_KEYS.get(key.text):
            self.tap(Tap(step, {}))
        return bool(step)

    def position(self) -> list[Sentence]:
        return self.game.playback.position(self.match.until(self.step))

    def steps(self) -> Iterator[object]:
        """Study the game in small steps."""
        if self.study:
            yield from once_loaded(self.match)
            while not self.study.step():
                yield None

    def wake(self) -> None:
        work_through(self.display.clock, "study", self.studying, self.display.redraw)

    def rest(self) -> None:
        self.display.clock.cancel("study")
        self.stop()
