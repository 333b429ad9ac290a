"""Plays the sound effects and the music, and wakes and suspends the audio device."""

from functools import partial
from time import monotonic

from pyscript import window
from pyscript.ffi import create_proxy

from game.play.clock import Clock
from game.ui.music import JUNGLE, JUNGLE_SECONDS
from game.ui.patching import Node
from game.ui.sounds import Notes, Sound
from game.web.synthesis import Synthesiser

SUSPEND_AFTER = 4  # seconds of silence: a running context keeps the audio hardware awake
TOO_LATE = 0.5  # seconds after its moment, when a sound would only confuse


class Speaker:
    """Plays sounds, and suspends the audio device while there are none."""

    def __init__(self, clock: Clock) -> None:
        self.clock, self.synthesiser = clock, Synthesiser()
        self.context: Node = None
        self.is_running = False
        self.waiting: list[tuple[Sound, float]] = []  # each with the moment at which it is due
        self.tune: Notes | None = None  # while there is to be music
        self.music: list[Node] | None = None  # its sources, once it has started

    def play(self, sound: Sound, delay: float) -> None:
        self.waiting.append((sound, monotonic() + delay))
        self.flush()

    def play_music(self, tune: Notes | None) -> None:
        """Play a tune and then the jungle, in place of any music. With None, play nothing."""
        for source in self.music or ():
            source.stop()
        self.tune, self.music = tune, None
        if self.is_running or tune is not None:
            self.flush()

    def unlock(self) -> None:
        """Start or resume the audio device, if the browser allows it yet.

        Browsers allow no sound before a tap, and some count a tap only when the finger lifts.
        """
        if self.context is None:
            activation = getattr(window.navigator, "userActivation", None)
            if not hasattr(window, "AudioContext") or (activation and not activation.hasBeenActive):
                return
            self.context = window.AudioContext.new()
            # Each look-up makes a proxy, and these are needed for every sound.
            self.new_source = self.context.createBufferSource
            self.destination = self.context.destination
            self.context.onstatechange = create_proxy(lambda _: self.state_changed())
            self.state_changed()
        elif self.is_running:
            return
        else:
            self.context.resume().catch(lambda _: None)
        self.suspend_after(0)

    def state_changed(self) -> None:
        self.is_running = self.context.state == "running"
        if self.is_running:
            self.flush()

    def flush(self) -> None:
        """Start what is waiting, or wake the audio device if it is not running."""
        now = monotonic()
        self.waiting = [sound for sound in self.waiting if sound[1] > now - TOO_LATE]
        if not self.is_running:
            self.unlock()  # the sounds are played if it wakes in time
            return
        waiting, self.waiting = self.waiting, []
        for sound, due in waiting:
            self.synthesiser.render(sound.value, partial(self.start, due))
        if self.tune is not None and self.music is None:
            self.start_music(self.tune)
        self.suspend_after(max((due - now for _, due in waiting), default=0))

    def start_music(self, tune: Notes) -> None:
        sources: list[Node] = []
        self.music = sources

        def start(delay: float, buffer: Node, *, loop: bool) -> None:
            if self.music is sources:  # it may have been stopped while it was rendered
                sources.append(source := self.start(monotonic() + delay, buffer))
                source.loop = loop

        if tune:
            self.synthesiser.render(tune, partial(start, 0, loop=False))
        after_tune = max((note.start + note.seconds for note in tune), default=0)
        self.synthesiser.render(JUNGLE, partial(start, after_tune, loop=True), JUNGLE_SECONDS)

    def start(self, due: float, buffer: Node) -> Node:
        source, delay = self.new_source(), due - monotonic()
        source.buffer = buffer
        source.connect(self.destination)
        source.start(self.context.currentTime + delay if delay > 0 else 0)
        return source

    def suspend_after(self, seconds: float) -> None:
        if self.music is None:
            self.clock.after("silence", seconds + SUSPEND_AFTER, self.suspend)

    def suspend(self) -> None:
        if self.music is None:
            self.is_running = False
            self.context.suspend().catch(lambda _: None)
