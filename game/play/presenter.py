"""The base of a game's presenter, which turns the table's news into a view, motion and sound."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from game.core.match import E, S
from game.i18n.texts import Sentence
from game.play.commands import Request, TableCommand, W
from game.play.display import Display
from game.play.players import Bots
from game.play.procedure import N, Ruling
from game.play.referee import News, Pending, Played, Rejected, SeatChanged
from game.play.table import Table
from game.refusal import Refusal
from game.ui.markup import Element


class Presenter(ABC, Generic[S, E, W, N]):
    """Shows a game, and tells its bots when they may act, as they wait for what is being shown.

    A game with no motion of its own needs only `view`.
    """

    def __init__(self, table: Table[S, E, W, N], display: Display, bots: Bots | None) -> None:
        self.table, self.match, self.display = table, table.match, display
        self.bots = {seat: bots(seat, table, display) for seat in table.bots} if bots else {}
        table.listeners.append(self.hear)

    @abstractmethod
    def view(self) -> Element:
        """Return the whole screen. This changes nothing."""

    def position(self) -> list[Sentence]:
        """Return the position in words, for a screen reader."""
        return []

    @property
    def in_play(self) -> bool:
        """Whether the players are waiting for something, so that the screen must stay on."""
        return not self.match.state.over

    @property
    def is_moving(self) -> bool:
        """Whether something is being shown that the bots must wait for."""
        return False

    def hear(self, news: News | TableCommand) -> None:
        match news:
            case Played(request, ruling):
                self.played(request, ruling)
            case Pending(request):
                self.pending(request)
            case Rejected(request, refusal):
                self.rejected(request, refusal)
            case SeatChanged():
                pass  # the table is opened again, with a new presenter
            case _:
                self.carry_out(news)

    def played(self, request: Request[W], ruling: Ruling[E, N]) -> None:
        """Show a ruling that is now in the match."""
        self.display.redraw()
        self.update_bots()
        if self.match.state.over:
            self.display.show_ending()

    def pending(self, request: Request[W]) -> None:
        """Answer a guest's touch while its request is on the way to the host."""

    def rejected(self, request: Request[W], refusal: Refusal) -> None:
        """Show that the host has refused a guest's request, which may have been shown."""
        self.display.redraw()

    def carry_out(self, command: TableCommand) -> None:
        """Pause, resume, skip or undo, if that means anything in this game just now."""

    def settings_changed(self) -> None:
        """Take up new settings. A redraw follows."""

    def wake(self) -> None:
        """Let time run, as the players are looking."""
        self.resume()

    def rest(self) -> None:
        """Let nothing happen until `wake`."""
        self.pause()

    def pause(self) -> None:
        self.table.pause()
        self.update_bots()

    def resume(self) -> None:
        self.table.resume()
        self.update_bots()

    def update_bots(self) -> None:
        for bot in self.bots.values():
            bot.update(wait=self.is_moving)


AnyPresenter = Presenter[Any, Any, Any, Any]
