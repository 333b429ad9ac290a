"""This device, at another's table."""

from functools import partial
from itertools import groupby
from typing import Any, get_args

from game import catalog
from game.app.overlays import Actions, View
from game.app.party import Party
from game.app.place import Place, Where
from game.app.screens import dialogs
from game.app.session import Session
from game.core.match import AnyMatch, event_json
from game.core.names import folded
from game.devices.sync import messages
from game.devices.sync.channel import Channel
from game.devices.sync.hosting import IMPOSED
from game.devices.sync.messages import Asked, Declined, FromGuest, FromHost, Refused, Ruled, Status
from game.devices.sync.predicting import PredictingReferee
from game.devices.ui import screens
from game.play.controller import Controller
from game.play.origin import ORIGIN_KINDS, Origin
from game.play.players import Participant
from game.play.referee import Request
from game.records.record import replay
from game.refusal import Refusal
from game.seats import FACES, Player
from game.storage import settings as stored
from game.storage.ids import new_id, valid_id
from game.storage.saves import Save
from game.ui.actions import PageAction

PAUSE = "pause"  # the wish that a trail game knows, and a race ignores


class Visiting(Party):
    is_guest = True

    def __init__(self, session: Session, channel: Channel) -> None:
        self.session, self.dialog, self.channel = session, session.dialog, channel
        self.deputy: PredictingReferee[Any, Any, Any, Any] | None = None
        self.number = self.seat = 0
        self.origin = Origin("", "", guest=True)
        self.status = Status(0, "", "paused", None, {})
        self.outbox: list[FromGuest] = []
        self.looking_away = False
        self.question: View | None = None  # the sheet of a poll, or of a silent channel
        self.news: View | None = None  # in the notice
        channel.on_message, channel.on_health = self.hear, self.health_changed

    @property
    def table(self) -> Controller[Any, Any, Any, Any] | None:
        screen = self.session.host.screen
        return screen if isinstance(screen, Controller) and screen.referee is self.deputy else None

    def table_elsewhere(self) -> Controller[Any, Any, Any, Any] | None:
        if not (deputy := self.deputy):
            return None
        session, players = self.session, deputy.match.players
        deputy.listeners, deputy.paused = [], True
        others = [Participant(s, deputy) for s in players if s != self.seat or players[s].bot]
        session.host.lessons.sit_down(visiting=False)
        session.origin = self.origin
        table = catalog.GAMES[deputy.match.setup.game].controller(deputy, session.host, others)
        deputy.on_unshown = table.awaits
        return table

    def moves_to(self, place: Place) -> None:
        if self.deputy:
            self.deputy.listeners = []
        is_another_copy = place.screen is Where.VISIT and place.table not in ("", self.origin.id)
        if place.screen is Where.TABLE or is_another_copy:
            self.part()

    def holds_up(self, *, looking_away: bool) -> bool:
        """The host's time runs whether or not anyone here looks, unless it grants a pause."""
        if not self.table:
            return looking_away
        if looking_away and not self.looking_away:
            self.wish(PAUSE)
        self.looking_away = looking_away
        return bool(self.status.hold) or self.channel.health != "good"

    # To the host

    def want(self, request: Request[Any]) -> None:
        intent = event_json(request.intent)
        self.outbox.append(messages.Want(self.number, request.serial, request.seen, intent))

    def wish(self, wish: str) -> None:
        self.outbox.append(messages.Wish(self.number, wish))

    def settle(self) -> None:
        if self.outbox:
            self.channel.send(messages.written(self.outbox))
            self.outbox = []
        matters = self.table and not self.table.match.state.over
        if matters and self.channel.health == "silent" and not self.dialog.view:
            self.question = lambda t: dialogs.cut_off(t, "guest.silent")
            self.dialog.open(self.question)

    # From the host

    def hear(self, message: object) -> None:
        items = messages.read(message, get_args(FromHost))
        for are_rulings, run in groupby(items, key=lambda item: isinstance(item, Ruled)):
            if are_rulings:
                self.follow([*run])
            else:
                for item in run:
                    self.heed(item)

    def heed(self, item: FromHost) -> None:
        if isinstance(item, messages.Table):
            self.sit_down(item)
            return
        if not (deputy := self.deputy):
            raise Refusal("garbled")
        match item:
            case Status():
                self.keep_step(item, deputy)
            case Refused(serial, name):
                if (request := deputy.refused(serial)) and self.table:
                    self.table.taken_back(request, screens.known_refusal(self.session.host.t, name))
            case Asked(poll, by):
                self.ask(poll, screens.named(deputy.match, by))
            case Declined(by):
                why = screens.declined(deputy.match, by)
                self.dialog.open(lambda t: dialogs.message(t, "race.undo", why))

    def sit_down(self, table: messages.Table) -> None:
        match, session = replay(table.record), self.session
        for seat, player in match.players.items():
            if (face := table.faces.get(str(seat))) in FACES:
                match.players[seat] = player._replace(face=face)
        procedure = catalog.GAMES[match.setup.game].procedure
        is_new = not self.deputy or valid_id(table.id) != self.origin.result
        self.deputy = PredictingReferee(match, procedure, table.notes, self.want)
        self.deputy.petition = self.wish
        self.origin, self.number, self.seat = self.origin_of(table, match), table.number, table.seat
        self.status = self.status._replace(hold="paused")
        if is_new and not match.state.over:
            session.shelf.add(Save(match, self.deputy.saved_notes(), self.origin))
        self.keep()
        session.page.set_guest(guest=True)
        if is_new or session.place.screen is Where.VISIT:
            session.go(Place(Where.VISIT, match.setup.game, table=self.origin.id))

    def origin_of(self, table: messages.Table, match: AnyMatch) -> Origin:
        """A copy of this game from an earlier visit is brought up to date, and no other game is."""
        if table.kind not in ORIGIN_KINDS:
            raise Refusal("garbled")
        session, result = self.session, valid_id(table.id)
        known = self.origin, *(it.origin for it in session.shelf.games().values())
        copy = next((it for it in known if it.guest and it.result == result), None)
        seated = (it for it in match.players.values() if it.seat in table.people and not it.bot)
        named = [it for it in seated if folded(it.name) and table.kind != "visiting"]
        people = dict(copy.people if copy else {})
        people |= session.roster.welcome(it for it in named if Player(*it[:2]) not in people)
        id_ = copy.id if copy else new_id(session.storage.now())
        return Origin(id_, result, table.kind, people, guest=True)

    def follow(self, rulings: list[Ruled]) -> None:
        if not (deputy := self.deputy):
            raise Refusal("garbled")

        def follow_all() -> None:
            for ruled in rulings:
                deputy.follow(ruled)

        if self.table:
            self.table.catch_up(follow_all, sum(map(deputy.is_news, rulings)))
            self.table.invite()
        else:
            follow_all()
        self.keep()
        self.session.keep_awake()

    def keep(self) -> None:
        if self.deputy:
            self.session.autosaver.after_ruling(self.deputy, self.origin)

    def keep_step(self, status: Status, deputy: PredictingReferee[Any, Any, Any, Any]) -> None:
        if status.hold not in (None, *messages.HOLDS):
            raise Refusal("garbled")
        self.status, deputy.hosts_moment = status, status.moment
        imposed = stored.valid({name: str(status.imposed.get(name)).lower() for name in IMPOSED})
        self.impose(imposed | {"unpaced": status.imposed.get("unpaced") is True})
        if status.hold != "asking":
            self.withdraw_question()
        self.session.attend()
        if self.table and self.session.running:
            self.table.keep_step(status.standing)
        about = screens.named(deputy.match, status.about)
        me = deputy.match.players.get(self.seat)
        self.tell(
            partial(screens.held, hold=hold, about=about, me=me) if (hold := status.hold) else None
        )

    def impose(self, imposed: dict[str, Any]) -> None:
        if imposed != (settings := self.session.host.settings).imposed:
            self.session.adopt(settings._replace(imposed=imposed))

    def tell(self, news: View | None) -> None:
        """In the notice, unless that has something else to say."""
        notice = self.session.notice
        if notice.view in (None, self.news) and (news or notice.view):
            notice.show(news)
        self.news = news

    def ask(self, poll: int, asker: screens.Named) -> None:
        def vote(*, yes: bool) -> None:
            self.outbox.append(messages.Vote(poll, yes))
            self.withdraw_question()

        answers: Actions = {PageAction.CONFIRM: lambda _: vote(yes=True)}
        self.question = lambda t: screens.consent(t, asker)
        self.dialog.open(self.question, answers, lambda: vote(yes=False))

    def withdraw_question(self) -> None:
        if self.question and self.dialog.view is self.question:
            self.dialog.dismiss()
            self.session.dialog_changed()

    # When the channel fails

    def health_changed(self) -> None:
        session, health = self.session, self.channel.health
        if health == "good" and self.status.hold != "asking":
            self.withdraw_question()
        elif not self.deputy:
            self.part()
            self.dialog.open(lambda t: screens.never_seated(t, garbled=health == "garbled"))
        elif not self.channel.is_open:
            self.part()
            if session.place.screen is Where.VISIT:
                session.show(session.place)
            if health == "garbled":
                self.dialog.open(screens.garbled)
        session.attend()

    def part(self) -> None:
        self.channel.on_health = lambda: None
        self.channel.close()
        if self.deputy:
            self.deputy.retract()
            self.session.autosaver.save(self.deputy, self.origin)
        self.tell(None)
        self.session.party = Party()
        self.session.page.set_guest(guest=False)
        self.impose({})
