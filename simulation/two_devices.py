"""A trail game between two equal bots, one on the host and one on a guest, by the real protocol."""

from random import Random
from types import SimpleNamespace
from typing import Any, cast, get_args

from game import catalog
from game.core.match import Setup, event_json
from game.devices.sync import connection, messages
from game.devices.sync.channel import Channel
from game.devices.sync.connection import Guest
from game.devices.sync.messages import FromGuest, FromHost, Refused, Ruled, Status, Want
from game.devices.sync.predicting import PredictingReferee
from game.play.clock import Job
from game.play.display import Display
from game.play.referee import AnyReferee, Referee, Request, Ruling
from game.seats import Player, Seat
from game.trail import procedure
from game.trail.bots.players import TrailBot
from game.trail.record import Ready, shuffled_piles
from game.trail.ui.motion import COUNT
from simulation.network import Network, Weather
from simulation.time import Time

SEATS = 0, 2
LONGEST = 3_600  # seconds


class Device:
    """Each counts down by its own clock, from when it hears that everyone is ready."""

    def __init__(self, referee: AnyReferee, seat: Seat, time: Time, rng: Random) -> None:
        self.referee, self.clock = referee, time.clock(self.run)
        host = SimpleNamespace(clock=self.clock, settings=SimpleNamespace(pace=1))
        self.bot = TrailBot(seat, referee, cast(Display, host))
        self.bot.rng = rng
        referee.listeners.append(self.count_down)
        referee.petition = lambda _: None  # bots have no wishes
        referee.resume()
        self.clock.after("start", 0, lambda: None)

    def count_down(self, request: Request[Any], _: Ruling[Any, Any]) -> None:
        if isinstance(request.intent, Ready) and self.referee.match.state.in_round:
            self.referee.pause()
            self.clock.after("countdown", 3 * COUNT, self.referee.resume)
        elif not self.referee.match.state.in_round:
            self.referee.pause()  # for the reckoning, which takes no time here
            self.bot.attend()
            self.referee.resume()

    def run(self, job: Job) -> None:
        job()
        self.bot.attend()
        self.settle()

    def settle(self) -> None:
        """Sends what there is to send."""


class HostDevice(Device):
    def seat(self, seat: Seat, channel: Channel) -> None:
        self.guest = Guest(seat, channel, self.hear)
        self.referee.listeners.insert(0, self.ruled)

    def hear(self, sender: Guest, item: FromGuest) -> None:
        assert isinstance(item, Want)
        sender.wants(item, self.referee)
        sender.put_to(self.referee, lambda _: None)

    def ruled(self, request: Request[Any], ruling: Ruling[Any, Any]) -> None:
        before = len(self.referee.match.events) - 1
        self.guest.outbox.append(connection.ruled(self.referee, before, request, ruling))

    def settle(self) -> None:
        self.guest.put_to(self.referee, lambda _: None)
        self.guest.flush(Status(self.referee.moment, "", None, None, {}))


def guests_share(level: str, weather: Weather, seed: int) -> float:
    """1 if the guest wins, and a half for a draw. The seats change sides with each seed."""
    rng, time, (here, there) = Random(seed), Time(), SEATS[:: (-1) ** seed]
    players = tuple(Player(seat, "", level) for seat in SEATS)
    setup = Setup("trail", players, {}, {"piles": shuffled_piles(len(SEATS), rng)})

    def send(request: Request[Any]) -> None:
        want = Want(0, request.serial, request.seen, event_json(request.intent))
        channel.send(messages.written([want]))

    def hear(message: object) -> None:
        for item in messages.read(message, get_args(FromHost)):
            match item:
                case Ruled():
                    deputy.follow(item)
                case Refused(serial):
                    deputy.refused(serial)
                case Status(moment):
                    deputy.hosts_moment = moment

    deputy = PredictingReferee(catalog.new_match(setup), procedure, {}, send)
    host = HostDevice(Referee(catalog.new_match(setup), procedure, {}, rng), here, time, rng)
    visitor = Device(deputy, there, time, rng)
    one, other = Network(time, rng, weather).pair(host.run, visitor.run)
    host.seat(there, Channel(one, host.clock, messages.LONGEST_FROM_GUEST))
    channel = Channel(other, visitor.clock, messages.LONGEST_FROM_HOST)
    channel.on_message = hear

    time.wait(LONGEST, until=lambda: deputy.match.state.over)
    assert deputy.match.state.over
    assert deputy.match.events == host.referee.match.events
    places = deputy.match.state.places()
    return (1 + (places[there] < places[here]) - (places[there] > places[here])) / 2
