"""The host's side of joining: show an invitation, read its reply, and admit that one device."""

from collections.abc import Callable
from os import urandom

from game.devices.pairing import codes
from game.devices.pairing.codes import Code
from game.devices.pairing.scanning import Scanning
from game.devices.ports import Peer, Radio
from game.devices.sync.channel import Channel
from game.devices.sync.hosting import Hosting
from game.devices.sync.messages import LONGEST_FROM_GUEST
from game.devices.ui import screens
from game.i18n.texts import Sentence, Texts, reason_for, sentence
from game.play.clock import Clock
from game.refusal import Refusal
from game.seats import Player
from game.ui.markup import Element
from game.ui.sounds import Buzz, Sound

WAIT_FOR_CAMERA, WAIT_FOR_GUEST = 3, 12  # seconds


class Inviting(Scanning):
    def __init__(
        self, hosting: Hosting, radio: Radio, clock: Clock, player: Player, spent: set[bytes]
    ) -> None:
        """`spent` are the tickets of all earlier invitations."""
        super().__init__(hosting.session, radio, clock, "user")
        self.hosting, self.player, self.spent = hosting, player, spent
        self.peers: dict[bytes, Peer] = {}  # by ticket, while they can still be answered
        self.answered: Peer | None = None
        self.code: screens.Shown | None = None
        self.back: Callable[[], None] = lambda: None
        self.failure: Sentence | None = None

    def begin(self, back: Callable[[], None]) -> None:
        """The camera comes first: only a page that has it is told the device's real address."""
        self.back = back
        self.open(self.sheet, back)
        self.clock.after(f"{self.timer} wait", WAIT_FOR_CAMERA, self.dial)
        self.open_camera(self.dial)

    def sheet(self, t: Texts) -> Element:
        if self.failure:
            return screens.not_joined(t, self.failure, self.player.seat)
        return screens.invitation(t, self.player, self.code, self.scanner)

    def dial(self) -> None:
        self.clock.cancel(f"{self.timer} wait")
        if self.answered or (self.peers and self.camera != "on"):
            return
        if not (peer := self.radio.dial()):
            self.fail(reason_for(Refusal("no_webrtc")))
            return
        self.peers[ticket := urandom(4)] = peer
        self.spent.add(ticket)
        peer.on_described = lambda description: self.show(ticket, description)

    def show(self, ticket: bytes, description: str) -> None:
        try:
            if not (code := Code.of("join", ticket, description)).addresses:
                raise Refusal("no_network")
        except Refusal as refusal:
            self.fail(reason_for(refusal))
            return
        link = self.session.ports.address.for_sharing() + code.text()
        self.code = screens.Shown(link, self.radio.squares(link))
        self.tell(None)

    def take(self, text: str) -> None:
        if self.answered:
            return
        reply = codes.read(text, "reply")
        if not (peer := self.peers.pop(reply.ticket, None)):
            raise Refusal("code_old" if reply.ticket in self.spent else "code_not_ours")
        self.answered = peer
        peer.on_open, peer.on_end = lambda: self.admit(peer), self.unreachable
        self.clock.after(f"{self.timer} wait", WAIT_FOR_GUEST, self.unreachable)
        self.session.host.sound(Sound.HOP)
        self.tell(sentence("invite.linking"))
        peer.accept(reply.description())

    def admit(self, peer: Peer) -> None:
        self.answered = None
        self.end()
        self.hosting.admit(self.player.seat, Channel(peer, self.clock, LONGEST_FROM_GUEST))
        self.session.host.sound(Sound.GOAL)
        self.session.host.buzz(Buzz.RISING)
        self.back()

    def unreachable(self) -> None:
        self.fail(sentence("invite.unreachable"))

    def fail(self, why: Sentence) -> None:
        self.failure = why
        self.tell(None)
        self.end()

    def end(self) -> None:
        super().end()
        self.clock.cancel(f"{self.timer} wait")
        for peer in filter(None, (*self.peers.values(), self.answered)):
            peer.close()
        self.peers, self.answered = {}, None
