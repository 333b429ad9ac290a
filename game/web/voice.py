"""Speaks the trail game's shouts, but only with a Spanish voice that works on the device itself."""

from pyscript import window

from game.ui.patching import Node


class Voice:
    def __init__(self) -> None:
        self.synthesis: Node = getattr(window, "speechSynthesis", None)
        self.unlocked = False

    def unlock(self) -> None:
        """Speak an empty text during a tap, so that later speech works.

        iOS speaks only once it has been asked to during a tap, and other browsers list their voices
        only some time after they are first asked.
        """
        if not self.unlocked:
            self.unlocked = True
            self.speak("")

    def speak(self, words: str) -> None:
        voices = self.synthesis.getVoices() if self.synthesis else ()
        if voice := next((it for it in voices if it.lang[:2] == "es" and it.localService), None):
            utterance = window.SpeechSynthesisUtterance.new(words)
            utterance.voice, utterance.lang, utterance.rate, utterance.pitch = (
                voice,
                voice.lang,
                1.2,
                1.3,
            )
            self.synthesis.speak(utterance)
