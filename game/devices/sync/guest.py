"""The role of a device at another's table. The host rules, and this device saves a copy."""

from itertools import groupby
from typing import Any, get_args

from game import catalog
from game.app.open_table import OpenTable
from game.app.places import AtTable, ScreenName
from game.app.router import Router
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.devices.ports import Peer
from game.devices.sync import messages
from game.devices.sync.channel import Channel
from game.devices.sync.copies import Copies
from game.devices.sync.messages import (
    Asked,
    Commanded,
    Declined,
    FromGuest,
    FromHost,
    Opened,
    Refused,
    Ruled,
    Status,
    Voted,
)
from game.devices.sync.predicting import PredictingReferee
from game.devices.ui.guest_overlays import GuestOverlays
from game.play.clock import Clock
from game.play.commands import Command, Leave, Pause, Request
from game.play.local import Local
from game.play.referee import News
from game.play.sync import Sync
from game.play.table import AnyTable, Offer, Role, Table
from game.records.record import replay
from game.refusal import Refusal
from game.seats import FACES, Player, Seat
from game.storage import settings as stored

AnyPredictor = PredictingReferee[Any, Any, Any, Any]


class Guest(Role):
    def __init__(
        self,
        peer: Peer,
        clock: Clock,
        local: Local,
        copies: Copies,
        settings: CurrentSettings,
        router: Router,
        stage: Stage,
        overlays: GuestOverlays,
        open_table: OpenTable,
    ) -> None:
        """`local` is the role that this device goes back to when it leaves."""
        self.local, self.saver, self.copies, self.settings = local, local.saver, copies, settings
        self.router, self.stage, self.overlays, self.open_table = (
            router,
            stage,
            overlays,
            open_table,
        )
        self.table: AnyTable | None = None  # the host's latest, on the screen or not
        self.referee: AnyPredictor | None = None  # that table's
        self.sync: Sync | None = None  # while it is on the screen
        self.number = self.seat = 0  # the host's number for that table, and this device's seat
        self.hold: str | None = "paused"
        self.was_looking_away = False
        self.outbox: list[FromGuest] = []
        self.channel = Channel(
            peer, clock, messages.LONGEST_FROM_HOST, self._hear_host, self._health_changed
        )

    @property
    def is_linked(self) -> bool:
        return self.channel.is_open

    @property
    def place(self) -> AtTable | None:
        table = self.table
        return AtTable(table.match.setup.game, table.id, ScreenName.GUEST) if table else None

    # The role

    def open(self, id_: str) -> AnyTable | None:
        """Opening any game but the host's leaves the host."""
        if self.table and self.table.id == id_:
            return self.table
        self.leave()
        return self.local.open(id_)

    def reload(self, table: AnyTable) -> None:
        """The host's game counts, whatever another tab has done with the copy."""

    def update_faces(self, table: AnyTable) -> bool:
        return False  # they are the ones that the host has sent

    def seats_elsewhere(self, players: dict[Seat, Player]) -> frozenset[Seat]:
        return frozenset(seat for seat in players if seat != self.seat or players[seat].bot)

    def offers(self, table: AnyTable) -> set[Offer]:
        return {Offer.LEAVE}

    def send(self, table: AnyTable, command: Command) -> None:
        if isinstance(command, Request | Leave):
            table.carry_out(command)  # the referee sends a request on, unless it refuses it
        else:
            self._send_to_host(command)

    def hear(self, table: AnyTable, news: News) -> None:
        """Nothing is saved here, as news may be only a prediction. `_follow` saves."""

    def must_wait(self, table: AnyTable, *, looking_away: bool) -> bool:
        """The host's time runs whether or not anyone here looks, so it is asked for a pause."""
        if looking_away and not self.was_looking_away:
            self._send_to_host(Pause())
        self.was_looking_away = looking_away
        return bool(self.hold) or self.channel.health != "good"

    def is_cut_off(self, table: AnyTable) -> bool:
        return False

    def table_shown(self, table: AnyTable, sync: Sync) -> None:
        self.sync = sync

    def table_closed(self) -> None:
        self.sync = None

    def flush(self) -> None:
        if self.outbox:
            self.channel.send(messages.write(self.outbox))
            self.outbox = []
        is_playing = self.sync and self.table and not self.table.match.state.over
        if is_playing and self.channel.health == "silent":
            self.overlays.ask_about_silence()

    def leave(self) -> None:
        self.channel.close()
        if self.table and self.referee and not self.table.match.state.over:
            self.referee.retract()
            self.saver.save(self.table)
        self.overlays.left()
        self.open_table.take_role(self.local)
        self.settings.impose({})

    def _send_to_host(self, command: Command) -> None:
        self.outbox.append(Commanded(self.number, messages.write_command(command)))

    # From the host

    def _hear_host(self, message: object) -> None:
        items = messages.read(message, get_args(FromHost))
        for are_rulings, run in groupby(items, key=lambda item: isinstance(item, Ruled)):
            if are_rulings:
                self._follow([*run])
            else:
                for item in run:
                    self._take(item)

    def _seated(self) -> tuple[AnyTable, AnyPredictor]:
        """Return the table and its referee, or refuse a host that has not yet sent one."""
        if not (self.table and self.referee):
            raise Refusal("garbled")
        return self.table, self.referee

    def _take(self, item: FromHost) -> None:
        if isinstance(item, Opened):
            self._sit_down(item)
            return
        table, referee = self._seated()
        match item:
            case Status():
                self._follow_status(item)
            case Refused(serial, name):
                referee.reject(serial, self._refusal_named(name))
            case Asked(poll, by):
                self.overlays.ask_consent(
                    table.match, by, lambda yes: self.outbox.append(Voted(poll, yes))
                )
            case Declined(by):
                self.overlays.tell_declined(table.match, by)

    def _sit_down(self, opened: Opened) -> None:
        match, last = replay(opened.record), self.table
        for seat, player in match.players.items():
            if (face := opened.faces.get(str(seat))) in FACES:
                match.players[seat] = player._replace(face=face)
        procedure = catalog.GAMES[match.setup.game].procedure
        referee = PredictingReferee(match, procedure, opened.notes, self._send_to_host)
        origin = self.copies.origin_for(opened, match, last)
        self.number, self.seat, self.hold = opened.table, opened.seat, "paused"
        table = Table(referee, self, origin)
        self.table, self.referee = table, referee
        is_new = not last or last.origin.result != origin.result
        if is_new and not match.state.over:
            self.copies.add(table)
        self.saver.save(table)
        self.overlays.sat_down()
        if (place := self.place) and (is_new or self.router.place.screen is ScreenName.GUEST):
            self.router.go(place)

    def _follow(self, rulings: list[Ruled]) -> None:
        table, referee = self._seated()

        def follow_all() -> None:
            for ruled in rulings:
                referee.follow(ruled)

        (self.sync or Sync()).catch_up(follow_all, sum(map(referee.is_news, rulings)))
        self.saver.save(table)
        self.stage.note_activity()

    def _follow_status(self, status: Status) -> None:
        table, referee = self._seated()
        if status.hold not in (None, *messages.HOLDS):
            raise Refusal("garbled")
        self.hold, referee.hosts_moment = status.hold, status.moment
        shared = {name: str(status.imposed.get(name)).lower() for name in catalog.SHARED_SETTINGS}
        self.settings.impose(
            stored.valid(shared) | {"unpaced": status.imposed.get("unpaced") is True}
        )
        if status.hold != "asking":
            self.overlays.withdraw_question()
        self.stage.update_running()
        if self.sync and self.stage.is_running:
            self.sync.follow_phase(status.phase)
        self.overlays.show_hold(table.match, self.seat, status.hold, status.about)

    def _refusal_named(self, name: str) -> Refusal:
        """Only a refusal's name comes from the host, so it must be one that needs no details."""
        is_plain = "{" not in self.settings.t.forms.get(f"refusal.{name}", ["{"])[0]
        return Refusal(name if is_plain else "out_of_date")

    def _health_changed(self) -> None:
        health = self.channel.health
        if health == "good" and self.hold != "asking":
            self.overlays.withdraw_question()
        elif not self.table:
            self.leave()
            self.overlays.tell_never_seated(garbled=health == "garbled")
        elif not self.channel.is_open:
            self.leave()
            if self.router.place.screen is ScreenName.GUEST:
                self.router.reopen()
            if health == "garbled":
                self.overlays.tell_garbled()
        self.stage.update_running()
