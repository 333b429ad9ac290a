"""The state of the trail game's screen that is not part of the rules: its phase and selections."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.i18n.texts import Sentence
from game.seats import Seat
from game.trail.procedure import Fairness
from game.trail.rules import Cell, Laid
from game.trail.ui.cards import Identity
from game.trail.ui.cues import Count, Cue, Scene


class Phase(StrEnum):
    BETWEEN = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    SCORING = auto()


class Selection(NamedTuple):
    """What one person has chosen or is waiting for, apart from their cards."""

    aim: Cell | None = None  # chosen instead of the next cell
    held: Laid | None = None  # a card under their finger, as it would lie
    remark: Sentence | None = None
    cooling: int = 0  # the seconds of a handicap that is running
    stumbling: bool = False  # their tray is blocked for a moment, after a refused card
    restless: bool = False  # they are still tapping, though play has stopped


class Shown(NamedTuple):
    """What the screen shows besides the state of the game."""

    phase: Phase
    cue: Cue | None
    last_scene: Scene | None  # the scoring's last scene, until the next round starts
    cards: tuple[tuple[Cell, Identity], ...]
    fairness: Fairness
    people: Mapping[Seat, Selection]  # those at this screen
    pile: int | None = None  # chosen for the next draw
    lesson: str | None = None
    practising: bool = False
    wants_lessons: bool = False

    @property
    def scene(self) -> Scene | None:
        return self.cue if isinstance(self.cue, Scene) else self.last_scene

    @property
    def swept(self) -> Scene | None:
        """The last round's final scene, while the countdown fades its paths out."""
        return self.cue.swept if isinstance(self.cue, Count) else None
