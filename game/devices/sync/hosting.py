"""This device's table, with guests at it."""

import json
from collections.abc import Callable
from typing import Any

from game.app.overlays import Actions, View
from game.app.party import Party
from game.app.session import Session
from game.devices.sync import connection
from game.devices.sync.channel import Channel
from game.devices.sync.connection import Guest
from game.devices.sync.messages import FromGuest, Status, Table, Vote, Want, Wish
from game.devices.sync.poll import Poll
from game.devices.ui import screens
from game.play.controller import Controller
from game.play.players import Participant
from game.play.referee import AnyReferee, Request, Ruling
from game.refusal import Refusal
from game.seats import Seat
from game.ui.actions import PageAction

IMPOSED = "speed", "real_die"  # the settings that hold for the whole table


class Hosting(Party):
    def __init__(self, session: Session, rematch: Callable[[], None]) -> None:
        self.session, self.dialog, self.rematch = session, session.dialog, rematch
        self.guests: dict[Seat, Guest] = {}
        self.referee: AnyReferee | None = None
        self.number = self.polls = 0  # of tables, and of polls, so far
        self.events = 0  # that the guests have been sent
        self.poll: Poll | None = None
        self.missing: Guest | None = None  # whom the players have been asked about
        self.offer: View | None = None  # the sheet that asks

    @property
    def is_linked(self) -> bool:
        return bool(self.guests)

    @property
    def table(self) -> Controller[Any, Any, Any, Any] | None:
        screen = self.session.host.screen
        return screen if isinstance(screen, Controller) and screen.referee is self.referee else None

    def plays(self, seat: Seat) -> bool:
        """A guest whose seat is a bot's, or is empty, looks on."""
        player = self.referee.match.players.get(seat) if self.referee else None
        return bool(player and not player.bot)

    def awaited(self) -> Guest | None:
        if not self.table or self.table.match.state.over:
            return None
        playing = (it for it in self.guests.values() if self.plays(it.seat))
        return next((it for it in playing if not it.is_there), None)

    # Coming and going

    def admit(self, seat: Seat, channel: Channel) -> None:
        self.dismiss(seat)
        self.guests[seat] = Guest(seat, channel, self.hear)
        channel.on_health = self.session.attend
        self.session.show(self.session.place)

    def dismiss(self, seat: Seat) -> None:
        if leaving := self.guests.pop(seat, None):
            leaving.channel.on_health = lambda: None
            leaving.channel.close()

    def part(self) -> None:
        for seat in list(self.guests):
            self.dismiss(seat)

    def play_here(self, seat: Seat) -> None:
        self.dismiss(seat)
        self.session.show(self.session.place)

    def seated_at(self, referee: AnyReferee) -> list[Participant[Any, Any]]:
        match, self.referee, self.poll, self.missing = referee.match, referee, None, None
        for gone in [it for it in self.guests.values() if not it.channel.is_open]:
            if not self.plays(gone.seat):
                self.dismiss(gone.seat)
        if not self.guests:
            return []
        self.number, self.events = self.number + 1, len(match.events)
        referee.listeners.append(self.ruled)
        referee.petition = lambda wish: self.wished(wish, None)
        faces = {str(seat): player.face for seat, player in match.players.items()}
        origin = self.session.origin
        assert origin is not None
        people = [seat for seat, player in match.players.items() if origin.person(player)]
        about = origin.result, origin.kind, people, faces
        game = json.loads(match.text()), referee.saved_notes(), *about
        for one in self.guests.values():
            one.outbox, one.waiting, one.status = [Table(self.number, one.seat, *game)], [], None
        return [Participant(seat, referee) for seat in self.guests if self.plays(seat)]

    # Playing

    def ruled(self, request: Request[Any], ruling: Ruling[Any, Any]) -> None:
        assert self.referee is not None
        news = connection.ruled(self.referee, self.events, request, ruling)
        self.events = len(self.referee.match.events)
        for one in self.guests.values():
            one.outbox.append(news)

    def hear(self, sender: Guest, item: FromGuest) -> None:
        self.session.catch_up()
        match item:
            case Vote(number, yes) if self.poll and self.poll.number == number:
                self.poll.vote(sender, yes=yes)
            case Want(self.number) if self.referee:
                sender.wants(item, self.referee)
                self.put_requests()
            case Wish(self.number, wish) if self.plays(sender.seat):
                self.wished(wish, sender)

    def put_requests(self) -> None:
        if not (table := self.table):
            return

        def vet(request: Request[Any]) -> None:
            if request.seat not in table.elsewhere:
                raise Refusal("not_allowed")
            table.vet(request)

        for one in list(self.guests.values()):
            one.put_to(table.referee, vet)

    def wished(self, wish: str, by: Guest | None) -> None:
        if not (table := self.table):
            return
        if wish == PageAction.REMATCH and table.match.state.over:
            self.rematch()
        elif self.session.running:
            seats = table.concerned_by(wish)
            if voters := {self.guests.get(seat) for seat in seats} - {by}:
                self.polls += 1
                self.poll = Poll(self.session, self.polls, by, voters)
                self.poll.open(lambda agreed: self.polled(wish, agreed=agreed))
            else:
                table.grant(wish)

    def polled(self, wish: str, *, agreed: bool) -> None:
        self.poll = None
        self.dialog.dismiss()
        self.session.attend()
        if agreed and self.table and self.session.running:
            self.table.grant(wish)

    def holds_up(self, *, looking_away: bool) -> bool:
        return looking_away or bool(self.table and (self.poll or self.awaited()))

    def settle(self) -> None:
        if not self.guests:
            return
        if self.poll and (self.awaited() or not self.table):
            self.poll.close(agreed=False)
        self.put_requests()
        self.ask_about(self.awaited())
        status = self.status()
        for one in self.guests.values():
            one.flush(status)

    def status(self) -> Status:
        table, settings, awaited = self.table, self.session.host.settings, self.awaited()
        imposed = {name: settings.fields[name] for name in IMPOSED} | {"unpaced": settings.unpaced}
        hold, about = None, None
        if awaited:
            hold, about = "waiting", awaited.seat
        elif self.poll:
            hold = "asking"
        elif not (table and (self.session.running or table.match.state.over)):
            hold = "paused"
        moment = self.referee.moment if self.referee else 0
        return Status(moment, str(table.standing) if table else "", hold, about, imposed)

    # A guest that has dropped

    def ask_about(self, missing: Guest | None) -> None:
        """The game waits, so the question comes back whenever no other sheet is open."""
        if self.offer and self.dialog.view is self.offer and missing is not self.missing:
            self.dialog.close()
        self.missing = missing
        if not (missing and self.referee) or self.dialog.view:
            return
        seat, player = missing.seat, self.referee.match.players[missing.seat]
        answers: Actions = {screens.Action.PLAY_HERE: lambda _: self.play_here(seat)}
        self.offer = lambda t: screens.dropped(
            t, player, garbled=missing.channel.health == "garbled"
        )
        self.dialog.open(self.offer, answers)
