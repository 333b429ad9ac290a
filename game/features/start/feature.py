"""What the start page does: starting a game, resuming one, and showing what has been played."""

from random import Random

from game import catalog
from game.app import seating
from game.app.lessons import Lessons
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.places import AtTable, Place
from game.app.ports import Address, Page
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.core.match import Setup
from game.features.start.parameters import asked_players, asked_rules
from game.features.start.people import known_people
from game.i18n.texts import reason_for, sentence
from game.refusal import Refusal
from game.storage.saves import slot_of
from game.storage.storage import Storage
from game.ui.actions import PageAction


class StartPage:
    def __init__(
        self,
        page: Page,
        address: Address,
        settings: CurrentSettings,
        storage: Storage,
        roster: Roster,
        lessons: Lessons,
        router: Router,
        dialog: Dialog,
        open_table: OpenTable,
        chance: Random,
    ) -> None:
        self.page, self.address, self.settings = page, address, settings
        self.shelf, self.ledger, self.roster = storage.shelf, storage.ledger, roster
        self.lessons, self.router, self.dialog = lessons, router, dialog
        self.open_table, self.chance = open_table, chance

    def actions(self) -> Actions:
        return {
            PageAction.START: lambda _: self.start(),
            PageAction.RESUME: lambda _: self.resume(),
        }

    def refresh(self) -> None:
        """Show the unfinished games and the known people, if the start page is in sight."""
        if self.router.is_at_start:
            self.page.show_saved(self.in_progress())
            self.page.show_roster(known_people(self.settings.t, self.settings.value, self.ledger))

    def in_progress(self) -> list[str]:
        """Return the names of the games that have an unfinished match, the chosen one first."""
        games = sorted(catalog.GAMES, key=lambda game: game != self.settings.value.game)
        return [game for game in games if self.shelf.latest(game)]

    def resume(self) -> None:
        if (games := self.in_progress()) and (game := self.shelf.latest(games[0])):
            self.router.go(AtTable.of(game))

    def start(self, *, push: bool = True) -> bool:
        """Start the game that the form describes, or say why not. Return True if it started."""
        players = seating.players(self.settings.value)
        if len(players) < 2:
            self.dialog.tell("too_few", sentence("too_few.text"))
        elif any(it.bot for it in players) and not catalog.GAMES[self.settings.value.game].bots:
            self.dialog.tell("too_few", reason_for(Refusal("no_bots")))
        else:
            setup = self.new_setup()
            self.open_table.begin(setup, self.roster.seat_from_form(setup.players), push=push)
            return True
        return False

    def new_setup(self) -> Setup:
        settings = self.settings.value
        game, players = catalog.GAMES[settings.game], seating.named(self.settings.t, settings)
        rules = {rule: settings.on(rule) for rule in game.rulebook.RULE_DEFAULTS}
        if self.is_first_game():
            for_beginners = game.options.first_game.items()
            rules |= {rule: on for rule, on in for_beginners if not self.settings.was_chosen(rule)}
        deal = game.deal([player.seat for player in players], settings, self.chance)
        return Setup(settings.game, tuple(players), rules, deal)

    def is_first_game(self) -> bool:
        """Return True if this device is new to the chosen game, and the address sets no rules."""
        if not self.lessons.are_wanted or self.address.parameter("rules") is not None:
            return False
        return all(slot_of(it) != self.settings.value.game for it in self.shelf.games().values())

    def unfinished_table(self, game: str, before: Place | None) -> AtTable | None:
        """Return the latest unfinished match of a game, unless this tab was at another of them."""
        tables = [AtTable.of(it) for it in self.shelf.unfinished() if slot_of(it) == game]
        return next((it for it in tables if it == before), next(iter(tables), None))

    def follow_address(self) -> None:
        """Use the players and rules that the address asks for, without storing them.

        An address that names the players opens as a game.
        """
        players, rules = self.address.parameter("players"), self.address.parameter("rules")
        if players is None and rules is None:
            return
        game = self.settings.value.game
        try:
            asked = asked_rules(rules or "", game)
            asked |= {} if players is None else asked_players(players, game)
        except Refusal as refusal:
            self.dialog.tell("address.failed", reason_for(refusal))
            return
        self.settings.use({**asked, **self.roster.faces_for(asked)})
        if players is not None and (unfinished := self.shelf.latest(game)):
            self.router.go(AtTable.of(unfinished), push=False)
        elif players is not None:
            self.start(push=False)
