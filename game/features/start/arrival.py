"""Decides where the page goes when it is loaded, or when the browser changes its address."""

from collections.abc import Callable
from typing import Protocol

from game import catalog
from game.app.places import AtPuzzle, AtStart
from game.app.ports import Address
from game.app.router import Router
from game.features.start.feature import StartPage
from game.records.link_search import holds_link


class Open(Protocol):
    """Opens what a text names. With `push`, it adds an entry to the browser's history."""

    def __call__(self, text: str, /, *, push: bool) -> None: ...


class Arrival:
    def __init__(
        self,
        address: Address,
        router: Router,
        start: StartPage,
        holds_invitation: Callable[[str], bool],
        open_link: Open,
        open_puzzle: Open,
    ) -> None:
        self.address, self.router, self.start = address, router, start
        self.holds_invitation = holds_invitation
        self.open_link, self.open_puzzle = open_link, open_puzzle

    def open_address(self) -> None:
        """Open what the address asks for, or else the place at which the page was reloaded."""
        link, puzzle = self._link(), self.address.parameter("puzzle")
        game, place = self.address.parameter("game"), self.router.remembered()
        if link or puzzle is not None:
            place = None
        elif game in catalog.GAMES and not isinstance(place, AtPuzzle):
            place = self.start.unfinished_table(game, place)
        self.router.go(place or AtStart(), push=False)
        if link:
            self.open_link(link, push=False)
        elif puzzle is not None:
            self.open_puzzle(puzzle, push=False)
        elif self.router.is_at_start:
            self.start.follow_address()

    def address_changed(self) -> None:
        """Follow the browser's Back or Forward, or a link that was opened in the running page."""
        if link := self._link():
            self.router.rewrite_address()
            self.open_link(link, push=False)
        else:
            self.router.follow_history()

    def _link(self) -> str | None:
        fragment = self.address.fragment()
        return fragment if holds_link(fragment) or self.holds_invitation(fragment) else None
