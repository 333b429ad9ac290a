"""A guest, as the host knows it: a seat, a channel, and what is waiting to go either way."""

from collections.abc import Callable
from typing import Any, get_args

from game.core.match import event_json
from game.devices.sync import messages
from game.devices.sync.channel import Channel
from game.devices.sync.messages import FromGuest, FromHost, Refused, Ruled, Status, Want
from game.play.referee import AnyReferee, Request, Ruling
from game.refusal import Refusal
from game.seats import Seat

MOST_WAITING = 32  # requests


class Guest:
    def __init__(
        self, seat: Seat, channel: Channel, hear: Callable[["Guest", FromGuest], None]
    ) -> None:
        self.seat, self.channel = seat, channel
        self.outbox: list[FromHost] = []
        self.waiting: list[Request[Any]] = []
        self.status: Status | None = None  # as last told

        def read(message: object) -> None:
            for item in messages.read(message, get_args(FromGuest)):
                hear(self, item)

        channel.on_message = read

    @property
    def is_there(self) -> bool:
        return self.channel.health == "good"

    def wants(self, want: Want, referee: AnyReferee) -> None:
        """Whatever it says, it speaks for its own seat."""
        if len(self.waiting) >= MOST_WAITING:
            raise Refusal("garbled")
        intent = referee.procedure.read_intent(want.intent)
        self.waiting.append(Request(self.seat, intent, want.serial, want.seen))

    def put_to(self, referee: AnyReferee, vet: Callable[[Request[Any]], None]) -> None:
        """A request waits if its sender's countdown has merely ended a little sooner."""
        while self.waiting and not (referee.paused and self.waiting[0].seen == referee.moment):
            request = self.waiting.pop(0)
            try:
                vet(request)
                referee.submit(request)
            except Refusal as refusal:
                self.outbox.append(Refused(request.serial, refusal.name))

    def flush(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            self.outbox.append(status)
        if self.outbox:
            self.channel.send(messages.written(self.outbox))
            self.outbox = []


def ruled(
    referee: AnyReferee, before: int, request: Request[Any], ruling: Ruling[Any, Any]
) -> Ruled:
    event = None if ruling.event is None else event_json(ruling.event)
    intent = event_json(request.intent)
    return Ruled(before, request.seat, request.serial, intent, event, referee.moment)
