"""Speaks shouts and lessons, but only with a voice that works on the device itself."""

from math import inf
from time import monotonic

from pyscript import window

from game.ui.patching import Node

A_SHOUT = 1.5  # seconds


class Voice:
    def __init__(self) -> None:
        self.synthesis: Node = getattr(window, "speechSynthesis", None)
        self.unlocked, self.spoke_at = False, -inf

    def unlock(self) -> None:
        """Speak an empty text during a tap, so that later speech works.

        iOS speaks only once it has been asked to during a tap, and may list no voice until later.
        """
        if self.synthesis and not self.unlocked:
            self.unlocked = True
            self.synthesis.getVoices()  # other browsers start to load them when first asked
            self.synthesis.speak(window.SpeechSynthesisUtterance.new(""))

    def speak(self, words: str, language: str) -> None:
        """Speak these words in place of earlier ones, or after a shout that has just begun."""
        voices = self.synthesis.getVoices() if self.synthesis else ()
        if voice := next(
            (it for it in voices if it.lang[:2] == language and it.localService), None
        ):
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.pitch = voice, voice.lang, 1.25
            if monotonic() - self.spoke_at > A_SHOUT and self.synthesis.speaking:
                self.synthesis.cancel()
            self.spoke_at = monotonic()
            self.synthesis.speak(utterance)
