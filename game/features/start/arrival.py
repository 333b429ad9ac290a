"""Decides where the page goes when it is loaded, or when the browser moves in its history."""

from collections.abc import Callable

from game import catalog
from game.app.overlays import Dialog
from game.app.places import AtStart, AtTable, Place
from game.app.ports import Address, Fields
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.features.start.feature import StartPage
from game.features.start.parameters import asked_settings
from game.i18n.texts import reason_for
from game.records.link_search import holds_link
from game.refusal import Refusal
from game.storage.shelf import Shelf

SEAT_FIELDS = "seat_", "name_", "face_"


class Arrival:
    def __init__(
        self,
        address: Address,
        router: Router,
        dialog: Dialog,
        settings: CurrentSettings,
        roster: Roster,
        shelf: Shelf,
        start: StartPage,
        holds_invitation: Callable[[str], bool],
        open_link: Callable[[str], None],
        open_puzzle: Callable[[str, str | None], None],
        is_reloaded_puzzle: Callable[[Place | None], bool],
        open_level: Callable[[str], None],
    ) -> None:
        self.address, self.router, self.dialog = address, router, dialog
        self.settings, self.roster, self.shelf, self.start = settings, roster, shelf, start
        self.holds_invitation, self.is_reloaded_puzzle = holds_invitation, is_reloaded_puzzle
        self.open_link, self.open_puzzle, self.open_level = open_link, open_puzzle, open_level

    def open_address(self, was_tapped: bool) -> None:
        """Open what the address asks for, or else the place at which the page was reloaded.

        If a button of the start page was tapped while Python loaded, no game opens by itself.
        """
        link, puzzle = self._link(), self.address.parameter("puzzle")
        level = self.address.parameter("level")
        place, refusal = self.router.remembered(), self._use_parameters()
        if self.is_reloaded_puzzle(place):
            puzzle = None
        if link or puzzle is not None or level is not None or was_tapped:
            place = AtStart()
        place = place or (None if refusal else self._game_to_resume())
        self.router.go(place or AtStart())
        if link:
            self.open_link(link)
        elif puzzle is not None:
            self.open_puzzle(puzzle, self.address.parameter("n"))
        elif refusal and self.router.is_at_start:
            self.dialog.tell("address.failed", reason_for(refusal))
        elif level is not None:
            self.open_level(level)
        elif not place and self._names("players"):
            self.start.start()

    def moved(self, entries: int) -> None:
        """Follow the browser's Back or Forward, or a link that was opened in the running page."""
        if entries < 0:
            for _ in range(-entries):
                self.router.back()
        elif link := self._link():
            self.open_link(link)
        else:
            self.router.forward()

    def overrule(self, choice: Fields) -> Fields:
        """Take out of the address what a choice replaces, or a reload would undo that choice.

        Return the address's other seats, which must then be stored too.
        """
        asked = self.settings.asked
        if any(name.endswith("_way") for name in choice.keys() & asked):
            self.address.forget("rules")
        seats = {name: it for name, it in asked.items() if name.startswith(SEAT_FIELDS)}
        if seats and any(name.startswith(SEAT_FIELDS) for name in choice):
            self.address.forget("players")
            return seats
        return {}

    def _use_parameters(self) -> Refusal | None:
        """Put the address's players and rules in force, without storing them, or say why not."""
        players, rules = self.address.parameter("players"), self.address.parameter("rules")
        if players is None and rules is None:
            return None
        try:
            asked = asked_settings(players, rules, self._games_meant())
        except Refusal as refusal:
            return refusal
        self.settings.ask({**asked, **self.roster.faces_for(asked)})
        return None

    def _games_meant(self) -> list[str]:
        """Return the games that the address may be about, the likeliest first."""
        if self._names("level"):
            return [*catalog.CAMPAIGNS]
        if (named := self.address.parameter("game")) in catalog.GAMES:
            return [str(named)]
        return sorted(catalog.TABLE_GAMES, key=lambda it: it != self.settings.value.game)

    def _game_to_resume(self) -> AtTable | None:
        """Return the unfinished game that the address leads to.

        One that nobody has moved in gives way if the address asks for other players or rules.
        """
        is_wanted = self._names_a_game() or self._names("players")
        if not (is_wanted and (game := self.shelf.latest(self.settings.value.game))):
            return None
        fits_players = not self._names("players") or self.start.has_seated(game)
        fits = fits_players and (not self._names("rules") or self.start.has_rules(game))
        return AtTable.of(game) if game.acted or fits else None

    def _names(self, parameter: str) -> bool:
        return self.address.parameter(parameter) is not None

    def _names_a_game(self) -> bool:
        return self.address.parameter("game") in catalog.GAMES

    def _link(self) -> str | None:
        fragment = self.address.fragment()
        return fragment if holds_link(fragment) or self.holds_invitation(fragment) else None
