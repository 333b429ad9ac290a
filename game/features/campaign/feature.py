"""Opens a campaign's map and its levels, and gives a level's reward when it ends."""

from functools import partial

from game import catalog
from game.app.late_parts import LateParts
from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog
from game.app.places import AtMap, AtStart, AtTable, Place, game_at, read_number
from game.app.router import Router
from game.core.match import Setup
from game.features.campaign.map_screen import MapScreen
from game.features.campaign.rewards import Rewards
from game.features.campaign.travellers import Travellers
from game.i18n.texts import sentence
from game.play.display import Display
from game.refusal import brief
from game.ui import sheets
from game.ui.actions import PageAction, Tap


class Campaigns:
    def __init__(
        self,
        travellers: Travellers,
        rewards: Rewards,
        late_parts: LateParts,
        router: Router,
        dialog: Dialog,
        display: Display,
        open_table: OpenTable,
    ) -> None:
        self.travellers, self.rewards, self.late_parts = travellers, rewards, late_parts
        self.router, self.dialog, self.display, self.open_table = (
            router,
            dialog,
            display,
            open_table,
        )
        self.new_level: int | None = None  # the open one, unless it has been finished before

    def actions(self) -> Actions:
        return {
            PageAction.MAP: lambda _: self.router.go(AtMap(self.game)),
            PageAction.LEVEL: lambda tap: self.open_level(self.game, int(tap.data["level"])),
            PageAction.REWARD: lambda tap: self.show_reward(int(tap.data["level"])),
            PageAction.CLAIM: lambda _: self.ask_to_claim(),
        }

    @property
    def game(self) -> str:
        return self.open_table.current_game()

    def screen_for(self, place: AtMap) -> MapScreen:
        return MapScreen(place.game, self.display, partial(self.travellers.in_campaign, place.game))

    def arrived(self, place: Place) -> None:
        if isinstance(place, AtStart | AtMap):
            self.rewards.is_on_a_visit = False
        if isinstance(place, AtMap):
            self.show_ending()  # in case a level was left before its reward had come
        table, self.new_level = self.open_table.table, None
        if game_at(place) not in catalog.CAMPAIGNS:
            self.travellers.forget()
        elif table and table.origin.kind == "own":
            self.travellers.follow(table)
            level = catalog.levels_of(self.game).number_of(table.match.setup)
            self.travellers.last_level = level
            self.new_level = None if level in self.travellers.in_campaign(self.game).done else level

    def resume(self, game: str) -> None:
        """Go on with the latest level that the start page's player has begun, or else their map."""

        def go_on() -> None:
            begun = [it for it in self.travellers.saves_of(game, self.travellers.id) if it.acted]
            self.router.go(AtTable.of(begun[-1]) if begun else AtMap(game))

        self.late_parts.once_ready(game, go_on)

    def open_named(self, text: str) -> None:
        """Open the level that an address names, in the first campaign, or say why not."""
        game, campaign = next(iter(catalog.CAMPAIGNS.items()))
        if number := read_number(text, campaign.length):
            self.late_parts.once_ready(game, partial(self.open_level, game, number))
        else:
            why = sentence("no_such_level", found=brief(text), last=campaign.length)
            self.dialog.tell("address.failed", why)

    def open_level(self, game: str, number: int) -> None:
        """Go on where the traveller left a level, or else begin it."""
        if (attempt := self.travellers.attempts(game).get(number)) and attempt.acted:
            self.router.go(AtTable.of(attempt))
        else:
            player, people = self.travellers.sit_down()
            deal = catalog.levels_of(game).deal(number)
            self.open_table.begin(Setup(game, (player,), {}, deal), people)

    def show_ending(self) -> None:
        """Give the reward of the level that was last open, if the traveller has just earned it."""
        level, done = self.new_level, self.travellers.in_campaign(self.game).done
        if level and level in done and level in catalog.CAMPAIGNS[self.game].rewards:
            self.show_reward(level)

    def show_reward(self, level: int) -> None:
        is_new, self.new_level = level == self.new_level, None
        self.rewards.show(self.game, level, is_new=is_new)

    def ask_to_claim(self) -> None:
        def confirmed(_: Tap) -> None:
            self.travellers.claim(self.game)
            self.router.reopen()

        traveller = self.travellers.in_campaign(self.game)
        text = sentence("ask.claim.text", name=traveller.player, count=traveller.unclaimed)
        self.dialog.open(
            lambda t: sheets.question(t, "ask.claim", text=text), {PageAction.CONFIRM: confirmed}
        )
