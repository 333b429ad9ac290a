"""The sheets that lead to inviting a device and to joining one, and the roles that follow."""

from collections.abc import Callable

from game.app.open_table import OpenTable
from game.app.overlays import Actions, Dialog, Overlay
from game.app.places import AtTable
from game.app.ports import Address, Device, Page
from game.app.roster import Roster
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.devices.pairing.inviting import Inviting
from game.devices.pairing.joining import Joining
from game.devices.pairing.scanning import Scanning
from game.devices.ports import Connector, Peer
from game.devices.sync.copies import Copies
from game.devices.sync.guest import Guest
from game.devices.sync.hosting import Hosting
from game.devices.ui import pairing_views
from game.devices.ui.actions import Action
from game.devices.ui.guest_overlays import GuestOverlays
from game.play.clock import Clock
from game.play.display import Display
from game.play.local import Local
from game.play.table import Offer
from game.seats import Seat
from game.storage.saves import GUEST_SLOT
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap
from game.ui.sounds import Buzz, Sound


class Devices:
    def __init__(
        self,
        connector: Connector,
        clock: Clock,
        page: Page,
        address: Address,
        device: Device,
        storage: Storage,
        settings: CurrentSettings,
        roster: Roster,
        local: Local,
        router: Router,
        stage: Stage,
        display: Display,
        dialog: Dialog,
        notice: Overlay,
        open_table: OpenTable,
        start_game: Callable[[], bool],
    ) -> None:
        self.connector, self.clock, self.address, self.device = connector, clock, address, device
        self.shelf, self.settings, self.local = storage.shelf, settings, local
        self.router, self.stage, self.display, self.dialog = router, stage, display, dialog
        self.open_table, self.start_game = open_table, start_game
        self.copies = Copies(storage, roster)
        self.overlays = GuestOverlays(page, dialog, notice)
        self.hosting = Hosting(local, clock, settings, router, stage, dialog, open_table)
        self.guest: Guest | None = None
        self.tickets: set[bytes] = set()  # of all the invitations that this page has made
        self.scanning: Scanning | None = None

    def tap(self, tap: Tap) -> None:
        match tap.action:
            case PageAction.TOGETHER:
                can_return = self.way_back() is not None
                self.dialog.open(lambda t: pairing_views.together(t, can_return=can_return))
            case PageAction.RETURN if place := self.way_back():
                self.router.go(place)
            case PageAction.START_TOGETHER if self.start_game():
                self.list_seats()
            case PageAction.DEVICES:
                self.list_seats()
            case PageAction.INVITE:
                self.invite(int(tap.data["seat"]))
            case PageAction.JOIN:
                self.join(None)

    def way_back(self) -> AtTable | None:
        """Return the host's table that this device plays at, or else its latest copy of one."""
        if self.guest and self.guest.is_linked and self.guest.place:
            return self.guest.place
        return AtTable.of(copy) if (copy := self.shelf.latest(GUEST_SLOT)) else None

    # As the host

    def list_seats(self) -> None:
        if not (table := self.open_table.table):
            self.dialog.dismiss()
            return

        def play_here(tap: Tap) -> None:
            self.hosting.play_here(int(tap.data["seat"]))
            self.list_seats()

        answers: Actions = {Action.PLAY_HERE: play_here}
        self.dialog.open(
            lambda t: pairing_views.seats(t, table.match, self.hosting.presence()), answers
        )

    def invite(self, seat: Seat) -> None:
        if not ((table := self.open_table.table) and table.offers(Offer.INVITE)):
            return

        def admit(peer: Peer) -> None:
            self.hosting.admit(seat, peer)
            self.display.sound(Sound.GOAL)
            self.display.buzz(Buzz.RISING)
            self.list_seats()

        self.stop_scanning()
        self.scanning = inviting = Inviting(
            self.connector,
            self.clock,
            self.dialog,
            self.device,
            self.address,
            self.display,
            table.match.players[seat],
            self.tickets,
            admit,
        )
        inviting.begin(back=self.list_seats)

    # As a guest

    def join(self, code: str | None) -> None:
        """Answer an invitation. With no code, look for one with the camera."""
        self.stop_scanning()
        self.scanning = joining = Joining(
            self.connector, self.clock, self.dialog, self.device, self.become_guest
        )
        joining.begin(code)

    def become_guest(self, peer: Peer) -> None:
        self.open_table.role.leave()
        self.guest = Guest(
            peer,
            self.clock,
            self.local,
            self.copies,
            self.settings,
            self.router,
            self.stage,
            self.overlays,
            self.open_table,
        )
        self.open_table.take_role(self.guest)

    def stop_scanning(self) -> None:
        if self.scanning:
            self.scanning.end()
