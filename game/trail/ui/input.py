"""Turns the taps and keys at the trail game's table into commands."""

from collections.abc import Mapping
from math import inf
from typing import ClassVar

from game.play.commands import Pause, Resume, Skip
from game.play.input import Input
from game.trail.record import Ready
from game.trail.ui import intents
from game.trail.ui.cues import Scene
from game.trail.ui.intents import Action
from game.trail.ui.person import DOUBLE_TAP, Person
from game.trail.ui.presenter import TrailPresenter
from game.trail.ui.shown import Phase
from game.ui.actions import Tap
from game.ui.keys import Key


class TrailInput(Input[TrailPresenter]):
    KEYS: ClassVar[Mapping[str, str]] = {
        "{F} · {H} · {space}": "trail.keys.draw",
        "{W} {A} {S} {D} · {I} {J} {K} {L} · ↑ ← ↓ →": "trail.keys.lay",
        "{Q} · {U}": "trail.keys.gorilla",
        "{E} · {O}": "trail.aim",
        "{X} · {M}": "trail.keys.wait",
        "Esc": "trail.pause",
    }

    def __init__(self, presenter: TrailPresenter) -> None:
        super().__init__(presenter)
        self.people, self.tutorial = presenter.people, presenter.tutorial
        self.toggled_at = -inf

    def tap(self, tap: Tap) -> None:
        presenter, person = self.presenter, self.people.get(int(tap.data.get("seat", -1)))
        is_scoring = isinstance(presenter.cue, Scene)
        if tap.action == Action.SKIP or (tap.action == Action.PAUSE and is_scoring):
            self.table.send(Skip())
        elif tap.action == Action.PAUSE:
            self.toggle_pause()
        elif tap.action == Action.PILE:
            self.choose_pile(tap)
        elif person and presenter.phase is Phase.PLAYING:
            if self.table.notes.lets_act(person.seat):
                person.tap(tap, presenter.pile)
        elif person:
            self.tap_out_of_play(person, tap)

    def press(self, key: Key) -> bool:
        under_way = self.presenter.phase in (Phase.PLAYING, Phase.COUNTDOWN)
        if tap := intents.shortcut(key, self.match.state, self.table.people, under_way=under_way):
            self.tap(tap)
        return bool(tap)

    def tap_out_of_play(self, person: Person, tap: Tap) -> None:
        trail, phase = self.match.state, self.presenter.phase
        if person.selection.restless or phase is Phase.SCORING:
            person.wait_for_quiet()
        elif tap.action == Action.LAY:
            self.tutorial.tap(person, tap)
        elif tap.action == Action.READY and phase is Phase.PAUSED:
            self.table.send(Resume())
        elif tap.action == Action.READY and not (
            trail.over or trail.seat_states[person.seat].ready
        ):
            person.attempt(Ready(person.seat))

    def toggle_pause(self) -> None:
        now = self.display.clock.now()
        if not self.match.state.in_round or now - self.toggled_at < DOUBLE_TAP:
            return
        if self.presenter.phase is Phase.PAUSED:
            self.table.send(Resume())
            self.toggled_at = now if self.display.settings.pace else -inf
        else:
            self.toggled_at = now
            self.presenter.pause_round()  # at once, without waiting for a host
            self.table.send(Pause())

    def choose_pile(self, tap: Tap) -> None:
        """Draw from a pile, or only choose it if the finger could be one of several people's."""
        pile, fairness = int(tap.data["pile"]), self.table.notes
        able = [person for seat, person in self.people.items() if fairness.lets_act(seat)]
        if self.presenter.phase is not Phase.PLAYING:
            return
        if len(able) == 1:
            able[0].tap(tap, pile)
        elif able and self.match.state.piles[pile]:
            self.presenter.toggle_pile(pile)
