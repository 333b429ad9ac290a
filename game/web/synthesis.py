"""Turns notes into sound with the Web Audio API.

Each list of notes is rendered once, so that playing it again takes only a few calls.
"""

from collections.abc import Callable

from pyscript import window

from game.ui.patching import Node
from game.ui.sounds import Note, Notes

VOLUME = 0.16
RATE = 44100  # samples in a second
ATTACK = 0.004  # seconds; a note that starts at full volume clicks


class Synthesiser:
    def __init__(self) -> None:
        self.buffers: dict[Notes, Node] = {}

    def render(self, notes: Notes, then: Callable[[Node], object], seconds: float = 0) -> None:
        """Call `then` with the notes' AudioBuffer, which is at least `seconds` long."""
        if buffer := self.buffers.get(notes):
            then(buffer)
            return
        seconds = max(seconds, *(note.start + note.seconds for note in notes))
        context = window.OfflineAudioContext.new(1, round(seconds * RATE), RATE)
        for note in notes:
            add_note(context, note)
        context.startRendering().then(lambda made: then(self.buffers.setdefault(notes, made)))


def add_note(context: Node, note: Note) -> None:
    voice, envelope = context.createOscillator(), context.createGain()
    pitch, gain, end = voice.frequency, envelope.gain, note.start + note.seconds
    voice.type = note.wave
    pitch.setValueAtTime(note.hertz, note.start)
    pitch.exponentialRampToValueAtTime(note.hertz * note.glide, end)
    gain.setValueAtTime(0, note.start)
    gain.linearRampToValueAtTime(VOLUME * note.volume, note.start + ATTACK)
    gain.exponentialRampToValueAtTime(0.001 * note.volume, end)
    voice.connect(envelope).connect(context.destination)
    voice.start(note.start)
    voice.stop(end)
