"""Says the trail game's shouts, but only in a voice that sends nothing off the device."""

from pyscript import window

from game.ui.patching import Node


class Voice:
    def __init__(self) -> None:
        self.synthesis: Node = getattr(window, "speechSynthesis", None)
        self.unlocked = False

    def unlock(self) -> None:
        """iOS speaks only once it has been asked to during a tap. Others list their voices late."""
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
