"""Speaks shouts and lessons, but only with a voice that works on the device itself."""

from pyscript import window

from game.ui.patching import Node


class Voice:
    def __init__(self) -> None:
        self.synthesis: Node = getattr(window, "speechSynthesis", None)
        self.unlocked = False

    def unlock(self) -> None:
        """Speak an empty text during a tap, so that later speech works.

        iOS speaks only once it has been asked to during a tap, and may list no voice until later.
        """
        if self.synthesis and not self.unlocked:
            self.unlocked = True
            self.synthesis.getVoices()  # other browsers start to load them when first asked
            self.synthesis.speak(window.SpeechSynthesisUtterance.new(""))

    def speak(self, words: str, language: str) -> None:
        """Speak these words in place of any that are still being spoken."""
        voices = self.synthesis.getVoices() if self.synthesis else ()
        if voice := next(
            (it for it in voices if it.lang[:2] == language and it.localService), None
        ):
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.pitch = voice, voice.lang, 1.25
            if self.synthesis.speaking:
                self.synthesis.cancel()
            self.synthesis.speak(utterance)
