"""Every way into the app: what the page's events mean, and what follows a fault of our own."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game import catalog
from game.app import form, seating
from game.app.exchange import Exchange
from game.app.history.browsing import HistorySheet
from game.app.overlays import Actions
from game.app.place import Place, Where, place_in
from game.app.ports import Ports
from game.app.puzzling import Puzzling
from game.app.screens import dialogs
from game.app.screens.menu import menu
from game.app.session import Session
from game.app.standing_in import StandingIn
from game.app.together import Together, holds_invitation
from game.core.match import AnyMatch, Setup
from game.i18n.texts import Texts, reason_for, sentence
from game.play.clock import Job
from game.records.wrapping import holds_link
from game.refusal import Refusal
from game.storage import settings as stored
from game.storage.ledger.ledger import SIGNAL
from game.storage.saves import slot_of
from game.ui.actions import PageAction, Tap
from game.ui.keys import Key
from game.ui.markup import Element


class App:
    def __init__(self, ports: Ports) -> None:
        self.ports, self.address = ports, ports.address
        self.session = session = Session(ports, self.run)
        self.host, self.dialog = host, dialog = session.host, session.dialog
        self.together = Together(session, self.run, self.tap)
        self.exchange = Exchange(session, self.run, self.together.join)
        self.puzzling = Puzzling(session)
        self.rulings_at_mishap: int | None = None
        self.actions: Actions = {
            PageAction.START: lambda _: self.start(),
            PageAction.START_TOGETHER: lambda _: self.start(
                lambda: self.together.tap(Tap(PageAction.DEVICES, {}))
            ),
            PageAction.RESUME: lambda _: self.resume(),
            PageAction.REMATCH: lambda _: self.with_match(self.rematch),
            PageAction.HOME: lambda _: session.go(Place()),
            PageAction.WATCH: lambda _: self.with_match(session.watch),
            PageAction.MOMENTS: lambda _: self.with_match(
                partial(session.watch, screen=Where.MOMENTS)
            ),
            PageAction.LEAVE: lambda _: session.go(session.place.left()),
            PageAction.STANDINGS: lambda _: self.with_match(session.show_standings),
            PageAction.MENU: lambda _: dialog.open(self.menu),
            PageAction.RULES: lambda _: dialog.open(lambda t: dialogs.rules(t, session.game)),
            PageAction.KEYS: lambda _: dialog.open(self.keys),
            PageAction.MUTE: lambda _: session.choose({"sound": not host.settings.on("sound")}),
            PageAction.NO_LESSONS: lambda _: session.choose({"lessons": False}),
            PageAction.FULLSCREEN: lambda _: self.toggle_fullscreen(),
            PageAction.CLOSE: lambda _: dialog.close(),
            PageAction.DISMISS: lambda _: self.dismiss_notice(),
            PageAction.HERE: lambda _: self.dismiss_notice(),
            **self.exchange.actions(),
            **self.together.actions(),
            **self.puzzling.actions(),
            **HistorySheet(session).actions(),
            **StandingIn(session).actions(),
        }

    def open(self, tapped_early: str | None = None) -> None:
        self.run(self.session.storage.migration.adopt_saves)
        self.run(self.arrive)
        if tapped_early and self.session.place.screen is Where.SETUP and not self.dialog.view:
            self.run(self.tap, Tap(tapped_early, {}))
        self.ports.page.announce("ready")
        self.run(self.session.storage.open)
        self.session.late.fetch(*catalog.LATE_FILES)

    def run(self, job: Callable[..., object], *arguments: object) -> None:
        """Every way into Python leads through here, so no error leaves a dead board."""
        try:
            job(*arguments)
            self.session.party.settle()
            self.session.unsaved.update()
            self.host.draw()
        except Exception:  # noqa: BLE001
            self.mishap(traceback.format_exc())

    def mishap(self, report: str) -> None:
        session = self.session
        self.ports.page.report(report)
        try:
            self.host.set(None)  # closing the dialog builds the table again, from its record
            has_record = session.place.screen is not Where.SETUP
            if has_record and self.rulings_at_mishap == session.autosaver.rulings:
                session.go(Place(), push=False)  # that has been tried, and led back here
            self.rulings_at_mishap = session.autosaver.rulings
            self.dialog.open(lambda t: dialogs.mishap(t, report, has_record=has_record))
        except Exception:  # noqa: BLE001
            self.ports.page.report(report, fatal=True)

    def record(self) -> str:
        match = self.session.match
        return match.text() if match else "null"

    # The address, and other tabs

    def arrive(self) -> None:
        link, game = self.address.fragment(), self.address.parameter("game")
        place = place_in(self.address.remembered())
        if holds_link(link) or holds_invitation(link):
            self.session.go(Place(), push=False)
            self.exchange.open(link, push=False)
            return
        if (puzzle := self.address.parameter("puzzle")) is not None:
            self.session.go(Place(), push=False)
            self.puzzling.open(puzzle, push=False)
            return
        if game in catalog.GAMES and not (place and place.screen is Where.PUZZLE):
            place = self.table_to_resume(game, place)
        self.session.go(place or Place(), push=False)
        if self.session.place.screen is Where.SETUP:
            self.lay_table_as_asked()

    def table_to_resume(self, game: str, before: Place | None) -> Place | None:
        """Return the latest unfinished game of a kind, unless this tab was at another of them."""
        games = [Place.of(it) for it in self.session.shelf.unfinished() if slot_of(it) == game]
        return before if before in games else next(iter(games), None)

    def lay_table_as_asked(self) -> None:
        """An address that names the players opens as a game. What it asks for is not stored."""
        session, settings = self.session, self.host.settings
        players, rules = self.address.parameter("players"), self.address.parameter("rules")
        if players is None and rules is None:
            return
        try:
            asked = seating.asked_rules(rules or "", settings.game)
            asked |= {} if players is None else seating.asked_players(players, settings.game)
        except Refusal as refusal:
            why = reason_for(refusal)
            self.dialog.open(lambda t: dialogs.message(t, "address.failed", why))
            return
        asked |= session.roster.faces_for(asked)
        session.adopt(settings._replace(fields={**settings.fields, **asked}))
        if players is not None and (game := session.shelf.latest(settings.game)):
            session.go(Place.of(game), push=False)
        elif players is not None:
            self.begin(push=False)

    def went_back_or_forward(self) -> None:
        if holds_link(link := self.address.fragment()) or holds_invitation(link):
            self.address.remember(self.session.place, push=False)
            self.exchange.open(link, push=False)
        else:
            self.session.show(place_in(self.address.remembered()) or Place())

    def storage_changed(self, keys: Sequence[str] | None = None) -> None:
        """Any key may have, if the page has slept."""
        storage = self.session.storage
        keys = [SIGNAL, *(stored.KEY + name for name in stored.DEFAULTS)] if keys is None else keys
        self.session.catch_up()
        if storage.is_concerned_by(keys):
            storage.sync()
        settings = form.followed(storage.documents, self.host.settings, keys)
        if settings != self.host.settings:
            self.session.adopt(settings)
        else:
            self.session.refresh()

    def visibility_changed(self) -> None:
        self.session.catch_up()
        self.session.attend()
        # A request that a page makes as it leaves can be frozen with it, and block the next page.
        if not self.ports.page.is_hidden():
            self.session.storage.sync()

    # Input

    def tap(self, tap: Tap) -> None:
        session = self.session
        if action := self.dialog.answers.get(tap.action) or self.actions.get(tap.action):
            action(tap)
        elif not session.catch_up():
            self.dialog.close()
            session.take_over()
            if session.is_full:
                session.check_room()
            elif self.host.screen:
                self.host.screen.tap(tap)
            session.keep_awake()

    def press(self, key: Key) -> bool:
        """Whether the key meant anything."""
        if self.dialog.view or (key.is_character and not self.host.settings.on("shortcuts")):
            return False
        if key.text == "?":
            self.tap(Tap(PageAction.KEYS, {}))
            return True
        if self.session.catch_up() or not (screen := self.host.screen):
            return False
        plays = key.is_character or key.text in (" ", "backspace") or key.code.startswith("Arrow")
        if plays and key.text != "p":
            self.session.take_over()
        # The table first: on some layouts, P has the place of one of its keys.
        if self.session.running and screen.press(key):
            return True
        if key.text == "p":
            self.host.say(*screen.position(), now=True)
        return key.text == "p"

    def learn_key(self, key: Key) -> None:
        if self.host.keycaps.learn(key):
            self.session.redraw()

    def adopt_layout(self, typed_by_code: Mapping[str, str]) -> None:
        self.host.keycaps.adopt(typed_by_code)
        self.session.redraw()

    # Actions

    def with_match(self, job: Callable[[AnyMatch], None]) -> None:
        if match := self.session.match:
            job(match)

    def dismiss_notice(self) -> None:
        self.session.notice.show(None)
        self.session.take_over()
        self.ports.page.refocus()

    def menu(self, t: Texts) -> Element:
        referee, enlarge = self.session.referee, self.ports.device.can_fill_screen()
        return menu(t, self.session.game, self.host.settings, referee, can_fill_screen=enlarge)

    def keys(self, t: Texts) -> Element:
        own = self.host.screen and self.host.screen.keys
        return dialogs.keys(t, own or catalog.GAMES[self.session.game].keys, self.host.keycaps.caps)

    def toggle_fullscreen(self) -> None:
        self.dialog.close()
        self.ports.device.toggle_fullscreen()

    def resume(self) -> None:
        if (games := self.session.in_progress()) and (game := self.session.shelf.latest(games[0])):
            self.session.go(Place.of(game))

    def start(self, then: Job | None = None) -> None:
        if len(seating.players(self.host.settings)) < 2:
            self.dialog.open(lambda t: dialogs.message(t, "too_few", sentence("too_few.text")))
        else:
            self.begin()
            if then:
                then()

    def begin(self, *, push: bool = True) -> None:
        setup = self.new_setup()
        self.session.begin(setup, self.session.roster.welcome_from_form(setup.players), push=push)

    def new_setup(self) -> Setup:
        settings, game = self.host.settings, catalog.GAMES[self.session.game]
        players = tuple(seating.named(self.host.t, settings))
        rules = {rule: settings.on(rule) for rule in game.rulebook.RULE_DEFAULTS}
        if self.is_a_first_game():
            chosen = stored.load(self.session.storage.documents, game.first_game)
            rules |= {rule: on for rule, on in game.first_game.items() if rule not in chosen}
        deal = game.deal([player.seat for player in players], settings, self.ports.chance)
        return Setup(self.session.game, players, rules, deal)

    def is_a_first_game(self) -> bool:
        laid_by_a_host = self.address.parameter("rules") is not None
        games = self.session.shelf.games().values()
        has_played = any(slot_of(it) == self.session.game for it in games)
        return self.host.teaches and not (laid_by_a_host or has_played)

    def rematch(self, match: AnyMatch) -> None:
        if self.session.party.is_guest and (referee := self.session.referee) and referee.petition:
            referee.petition(PageAction.REMATCH)
            return
        deal = catalog.GAMES[match.setup.game].deal_again(match.setup, self.ports.chance)
        sitting = tuple(match.setup.players_at().values())
        setup = match.setup._replace(players=sitting, deal=deal, stand_ins=())
        self.session.begin(*self.session.roster.welcome_again(setup, self.session.origin))
