"""A match on this screen: input becomes intents, and rulings become cues and a view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Generic

from game.core.match import E, Match, S
from game.i18n.texts import Sentence
from game.play.display import Display
from game.play.players import Participant
from game.play.referee import N, Referee, Request, Ruling, W
from game.refusal import Refusal
from game.seats import Seat
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element


class Screen(ABC, Generic[S, E]):
    """What the page can show of a match."""

    match: Match[S, E]

    @property
    def in_play(self) -> bool:
        """Whether the players are waiting for something, so that the display must stay on."""
        return False

    @property
    def keys(self) -> Mapping[str, str] | None:
        """Each with the text that explains it, unless they are those of the game's table."""
        return None

    @abstractmethod
    def view(self) -> Element:
        """Changes nothing."""

    @abstractmethod
    def tap(self, tap: Tap) -> None: ...

    @abstractmethod
    def press(self, key: Key) -> bool:
        """Whether the key meant anything."""

    @abstractmethod
    def position(self) -> list[Sentence]: ...

    @abstractmethod
    def wake(self) -> None:
        """The players are looking: time may run."""

    @abstractmethod
    def rest(self) -> None:
        """They are not: nothing may happen until `wake`."""

    def settings_changed(self) -> None:
        """A redraw follows."""


class Controller(Screen[S, E], Generic[S, E, W, N]):
    def __init__(
        self,
        referee: Referee[S, E, W, N],
        display: Display,
        guests: Iterable[Participant[S, W]] = (),
    ) -> None:
        """`guests` play their seats from somewhere else."""
        self.referee, self.match, self.display = referee, referee.match, display
        self.elsewhere = elsewhere = {guest.seat: guest for guest in guests}
        seated = self.match.players
        self.people = tuple(s for s in seated if not seated[s].bot and s not in elsewhere)
        self.players = {seat: elsewhere.get(seat) or self.player_at(seat) for seat in seated}
        referee.listeners.append(self.ruled)

    @abstractmethod
    def player_at(self, seat: Seat) -> Participant[S, W]: ...

    @abstractmethod
    def ruled(self, request: Request[W], ruling: Ruling[E, N]) -> None: ...

    def invite(self) -> None:
        for player in self.players.values():
            player.attend()

    def pause(self) -> None:
        self.referee.pause()
        self.invite()

    def resume(self) -> None:
        self.referee.resume()
        self.invite()

    # A wish concerns the whole table, so where other devices play it goes by way of the host's

    @property
    def is_host(self) -> bool:
        return self.referee.decides

    def wish(self, wish: str) -> None:
        (self.referee.petition or self.grant)(wish)

    @abstractmethod
    def grant(self, wish: str) -> None:
        """If it means anything just now."""

    def concerned_by(self, wish: str) -> set[Seat]:
        """The people who must agree to it."""
        return set()

    @abstractmethod
    def vet(self, request: Request[W]) -> None:
        """Refuses another device what this one's own controls would not have offered."""

    # On a guest's device

    @property
    def standing(self) -> str:
        """What the record does not say about where play stands."""
        return ""

    def keep_step(self, standing: str) -> None:
        """With the host's."""

    def catch_up(self, follow: Callable[[], None], rulings: int) -> None:
        """`follow` brings so many of the host's that have not been shown."""
        follow()

    @abstractmethod
    def awaits(self, request: Request[W]) -> None:
        """It is on its way to the host. The touch must be answered all the same."""

    @abstractmethod
    def taken_back(self, request: Request[W], refusal: Refusal) -> None:
        """The host has refused it, perhaps after it was shown."""


def listener(match: Match[S, E], turn: Seat | None) -> Seat:
    """Whom the position is read to: the person on turn, else the first person or player."""
    return min(match.players, key=lambda seat: (bool(match.players[seat].bot), seat != turn))
