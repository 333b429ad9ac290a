"""The ways to other devices. The first that is taken loads what they need."""

import re
from collections.abc import Callable

from game.app.overlays import Actions
from game.app.party import Devices, DevicesFor
from game.app.place import Place, Where
from game.app.screens import dialogs
from game.app.session import Session
from game.i18n.texts import sentence
from game.storage.saves import VISIT
from game.ui.actions import PageAction, Tap

INVITATION = re.compile(r"(?:#|%23)join(?:=|%3D)")
LONGEST_MESSAGE = 10_000  # characters round an invitation
OF_DEVICES = (
    PageAction.TOGETHER,
    PageAction.DEVICES,
    PageAction.INVITE,
    PageAction.JOIN,
)


def holds_invitation(text: str) -> bool:
    return bool(INVITATION.search(text, 0, LONGEST_MESSAGE))


class Together:
    def __init__(
        self, session: Session, run: Callable[..., None], act: Callable[[Tap], None]
    ) -> None:
        self.session, self.run, self.act = session, run, act
        self.devices: Devices | None = None

    def actions(self) -> Actions:
        return {
            **dict.fromkeys(OF_DEVICES, self.tap),
            PageAction.PART: lambda _: self.part(),
            PageAction.RETURN: lambda _: self.go_back(),
            PageAction.CARRY_ON: lambda _: self.carry_on(),
        }

    def tap(self, tap: Tap) -> None:
        self.once_loaded(lambda devices: devices.tap(tap))

    def join(self, code: str) -> None:
        self.once_loaded(lambda devices: devices.join(code))

    def once_loaded(self, job: Callable[[Devices], None]) -> None:
        if self.devices:
            job(self.devices)
            return
        dialog = self.session.dialog
        answers: Actions = {PageAction.CONFIRM: lambda _: self.once_loaded(job)}

        def loaded(devices_for: DevicesFor | None) -> None:
            if devices_for:
                self.devices = self.devices or devices_for(self.session, self.run, self.act)
            if dialog.answers is not answers:  # nobody is waiting any more
                return
            if self.devices:
                job(self.devices)
            else:
                dialog.show(dialogs.devices_failed)

        dialog.open(lambda t: dialogs.message(t, "devices", sentence("devices.loading")), answers)
        self.session.ports.load_devices(lambda it: self.run(loaded, it))

    def part(self) -> None:
        self.session.party.part()
        self.session.go(Place())

    def go_back(self) -> None:
        session = self.session
        copy = None if session.party.is_guest else session.shelf.latest(VISIT)
        session.go(Place.of(copy) if copy else Place(Where.VISIT))

    def carry_on(self) -> None:
        """Make a guest's copy a game of this device's own."""
        session = self.session
        session.party.part()
        if session.origin and (save := session.shelf.load(session.origin.id)):
            session.play(*save._replace(origin=save.origin._replace(guest=False)))
