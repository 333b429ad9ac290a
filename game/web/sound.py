"""Plays the sound effects, by synthesising their notes with the Web Audio API."""

from time import monotonic

from pyscript import window
from pyscript.ffi import create_proxy

from game.play.clock import Clock
from game.ui.patching import Node
from game.ui.sounds import Note, Sound

VOLUME = 0.16
SUSPEND_AFTER = 4  # seconds of silence: a running context keeps the audio hardware awake
TOO_LATE = 0.5  # seconds after its moment, when a sound would only confuse


class Speaker:
    """Plays sounds, and suspends the audio device while there are none."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.context: Node = None
        self.waiting: list[tuple[Sound, float]] = []  # each with the moment at which it is due

    def play(self, sound: Sound, delay: float) -> None:
        self.waiting.append((sound, monotonic() + delay))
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
            self.context.onstatechange = create_proxy(lambda _: self.state_changed())
        elif self.context.state == "running":
            return
        else:
            self.context.resume().catch(lambda _: None)
        self.suspend_after(0)

    def state_changed(self) -> None:
        if self.context.state == "running":
            self.flush()

    def flush(self) -> None:
        """Schedule the sounds that are waiting, or wake the audio device if it is not running."""
        now = monotonic()
        self.waiting = [sound for sound in self.waiting if sound[1] > now - TOO_LATE]
        if self.context is None or self.context.state != "running":
            self.unlock()  # the sounds are played if it wakes in time
            return
        waiting, self.waiting = self.waiting, []
        for sound, due in waiting:
            start = self.context.currentTime + max(due - now, 0)
            for note in sound.value:
                self.play_note(note, start + note.start)
        self.suspend_after(max((due - now for _, due in waiting), default=0))

    def suspend_after(self, seconds: float) -> None:
        self.clock.after("silence", seconds + SUSPEND_AFTER, self.suspend)

    def suspend(self) -> None:
        self.context.suspend().catch(lambda _: None)

    def play_note(self, note: Note, at: float) -> None:
        voice, envelope, end = (
            self.context.createOscillator(),
            self.context.createGain(),
            at + note.seconds,
        )
        voice.type = note.wave
        voice.frequency.setValueAtTime(note.hertz, at)
        voice.frequency.exponentialRampToValueAtTime(note.hertz * note.glide, end)
        envelope.gain.setValueAtTime(VOLUME, at)
        envelope.gain.exponentialRampToValueAtTime(0.001, end)
        voice.connect(envelope).connect(self.context.destination)
        voice.start(at)
        voice.stop(end)
