"""Fakes of the browser's ports, with simulated time, so that the whole app runs on CPython."""

import json
import random
import re

from game.app.places import PUZZLE_PARAMETERS, AtPuzzle, write_place
from game.app.ports import Ports
from game.application import Application
from game.i18n.verbatim import unmarked
from game.storage.saves import key_of
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.patching import Region
from simulation.time import Time
from tests.helpers.dom import Node, parsed
from tests.helpers.stores import Connection, MemoryStore


class LoadedDie(random.Random):
    """A die that gives these faces, then honest ones."""

    def __init__(self, faces):
        super().__init__(0)
        self.faces = list(faces)

    def choice(self, options):
        return self.faces.pop(0) if self.faces else super().choice(options)


class Page:
    """A page that keeps what it is shown. An unexpected error in the app fails the test."""

    def __init__(self, opened_with, typed):
        self.opened_with, self.typed = opened_with, typed
        self.hidden = self.idle = self.dialog_is_open = self.expects_errors = self.guest = False
        self.asks_before_unloading = False
        self.views, self.animations, self.news, self.errors = {}, [], [], []
        self.pasted_text, self.stage, self.guards, self.flights = "", None, [], []

    def keep_nodes(self):
        """Patch a fake DOM from now on, and check each patch against a fresh drawing."""
        self.stage = Region(Node(), Node)
        self.draw("stage", self.views["stage"])
        return self.stage.node

    def draw(self, part, view):
        self.views[part] = view
        if part == "stage" and self.stage:
            self.stage.show(view)
            fresh = parsed(str(view or ""))
            assert [node.shape() for node in self.stage.node.children] == [n.shape() for n in fresh]
            for node in self.stage.node.all("data-style"):
                assert node.style.cssText == node.attributes["data-style"]

    def is_hidden(self):
        return self.hidden

    def open_dialog(self):
        self.dialog_is_open = True

    def focus_dialog(self):
        """Do nothing, as only the browser tests check the focus."""

    def close_dialog(self):
        self.dialog_is_open = False

    def show_screen(self, screen, title):
        self.screen, self.title = screen, title

    def screen_changed(self):
        """Do nothing, as only the browser tests check the focus and double taps."""

    def guard_taps(self, until_they_pause=False):
        self.guards.append(until_they_pause)

    def refocus(self, only_if_lost=False):
        """Do nothing, as only the browser tests check the focus."""

    def show_saved(self, in_progress):
        self.in_progress, self.resumable = in_progress, bool(in_progress)

    def show_roster(self, roster):
        self.roster = roster

    def show_family(self, people):
        self.family = people

    def early_choices(self):
        return self.opened_with, self.typed

    def show_settings(self, fields):
        self.form = fields

    def set_guest(self, guest):
        self.guest = guest

    def set_linked(self, linked):
        self.asks_before_unloading = linked

    def set_idle(self, idle):
        self.idle = idle

    def animate(self, target, frames, seconds, delay):
        self.animations.append((target, frames, seconds, delay))

    def fly(self, flights):
        self.flights += flights

    def pasted(self):
        return self.pasted_text if "data-pasted" in str(self.views.get("dialog")) else None

    def announce(self, news, detail=None):
        self.news.append((news, detail and json.loads(detail)))

    def report(self, traceback, fatal=False):
        assert self.expects_errors, traceback
        self.errors.append(traceback)


class Address:
    def __init__(self, link="", **parameters):
        self.link, self.parameters = link, parameters
        self.entries, self.at = [None], 0

    def remembered(self):
        return self.entries[self.at]

    def remember(self, place, depth):
        """Do what static/shell/history.js does."""
        if depth > self.at:
            self.entries[self.at + 1 :] = [None] * (depth - self.at)
        self.link, self.at, self.last = "", depth, (place, depth)
        self.entries[depth] = write_place(place)
        for name in PUZZLE_PARAMETERS:
            self.forget(name)
        self.parameters |= place.parameters if isinstance(place, AtPuzzle) else {}

    def parameter(self, name):
        return self.parameters.get(name)

    def forget(self, name):
        self.parameters.pop(name, None)

    def fragment(self):
        return self.link

    def for_sharing(self):
        return "https://example.org/"


class Device:
    def __init__(self, store):
        self.store = store
        self.downloads, self.fetches, self.chosen_file = [], [], b""
        self.persists, self.prompts_to_persist, self.installing = 0, False, None
        self.buzzes, self.shared, self.shares, self.fullscreen = [], [], False, False

    def today(self):
        return self.store.day

    def now(self):
        return self.store.tick()

    def download(self, name, text):
        self.downloads.append((name, text))

    def read_chosen_file(self, limit_for, then):
        file = self.chosen_file
        then(file[: limit_for(file[:1000])] if isinstance(file, bytes) else file)

    def copy_link(self, then):
        self.copied = then

    def can_share(self):
        return self.shares

    def share(self, *what):
        self.shared.append(what)

    def can_fill_screen(self):
        return True

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen

    def buzz(self, pattern):
        self.buzzes.append(pattern)

    def fetch(self, name, then):
        self.fetches.append(then)

    def fetch_part(self, name, then):
        self.store.parts_fetched.append(name)
        self.store.fetch_part(then)

    def ask_to_persist(self, may_prompt):
        self.persists += not self.prompts_to_persist or may_prompt()

    def way_to_install(self):
        return self.installing


class PromptApp(Application):
    """An app whose database answers right after each tap or timer, unless a test holds it up."""

    is_running = False

    def run(self, job, *arguments):
        was_running, self.is_running = self.is_running, True
        try:
            super().run(job, *arguments)
            if not was_running:
                self.ports.database.answer()
        finally:
            self.is_running = was_running


class Tab:
    """The app, open in one tab. Tabs that share a `store` are in one browser."""

    def __init__(
        self,
        link="",
        *,
        store=None,
        address=None,
        rolls=(),
        typed=None,
        room=None,
        tapped=None,
        **parameters,
    ):
        """Tabs in one `room` share its time and its network."""
        self.store = MemoryStore() if store is None else store
        self.address = address or Address(link, **parameters)
        # What static/shell/settings.js works out.
        opened_with = {
            name: self.address.parameter(name) or self.store.get(f"setting:{name}", default)
            for name, default in (("lang", "en"), ("game", "race"))
        }
        if self.address.parameter("level"):
            opened_with["game"] = "journey"
        self.page, self.device = Page(opened_with, typed or {}), Device(self.store)
        self.time, self.database = Time(), Connection(self.store)
        self.time, self.room = room.time if room else self.time, room
        self.connector, self.clocks, self.music = None, [], []
        self.sounds, self.spoken, self.awake, self.wait = [], [], [], self.time.wait
        ports = Ports(
            *(self.page, self.address, self.device, self.store, self.database),
            *(LoadedDie(rolls), self.new_clock),
            play_sound=lambda sound, delay: self.sounds.append(sound.name),
            play_music=self.music.append,
            speak=lambda words, language: self.spoken.append(words),
            keep_awake=self.awake.append,
        )
        self.app = PromptApp(ports, lambda run, then: run(then, room and room.connector_for(self)))
        self.app.open(tapped)

    def new_clock(self, run):
        self.clocks.append(self.time.clock(run))
        return self.clocks[-1]

    def reload(self, **options):
        for clock in self.clocks if self.room else ():
            clock.cancel_all()
        for end in self.connector.ends if self.connector else ():
            end.cut = True
            end.close()
        return Tab(store=self.store, address=self.address, room=self.room, **options)

    def go(self, steps):
        """Go back or forward in the browser's history."""
        assert self.address.at + steps >= 0, "That leaves the site."
        self.address.at += steps
        self.app.run(self.app.arrival.moved, steps)
        self.address.remember(*self.address.last)

    def follow(self, link):
        self.address.link = link
        self.go(0)

    def hide(self, hidden=True):
        self.page.hidden = hidden
        self.app.run(self.app.visibility_changed)

    def choose(self, **fields):
        self.app.run(self.app.choose, fields)

    def tap(self, action, **data):
        """Send a tap, whether or not there is such a button."""
        self.app.run(
            self.app.dispatcher.tap, Tap(action, {key: str(value) for key, value in data.items()})
        )

    def click(self, *actions):
        """Click these buttons in turn. Each must be there, and not under a dialog."""
        for action in actions:
            parts = ["dialog"] if self.page.dialog_is_open else ["stage", "notice", "banner"]
            buttons = [data for part in parts for data in buttons_in(self.page.views.get(part))]
            if self.page.screen == "setup" and not self.page.dialog_is_open:
                at_setup = (
                    "start",
                    "puzzle",
                    "rules",
                    "history",
                    "together",
                    *["resume"] * self.page.resumable,
                )
                buttons += [{"action": name} for name in at_setup]
            found = [data for data in buttons if data["action"] == action]
            assert found, f"No {action} among {buttons}"
            self.tap(**found[0])

    def press(self, text, code=""):
        self.app.run(self.app.dispatcher.press, Key(text, code or f"Key{text.upper()}"))

    def text(self, part):
        return re.sub("</?bdi[^>]*>", "", str(self.page.views.get(part) or ""))

    @property
    def html(self):
        return self.text("stage")

    @property
    def heard(self):
        self.wait(0)
        return unmarked(self.page.views["spoken"].children[-1].children[0])

    @property
    def match(self):
        return self.app.open_table.current_match()

    @property
    def record(self):
        """What `window.gorila.record()` gives."""
        return self.match.text() if self.match else "null"

    @property
    def table(self):
        return self.app.open_table.table

    @property
    def screen(self):
        return self.app.stage.screen

    @property
    def presenter(self):
        return self.screen.presenter

    @property
    def role(self):
        return self.app.open_table.role

    @property
    def storage(self):
        return self.app.storage

    @property
    def saved_as(self):
        """The key in local storage of the game on the table."""
        return key_of(self.storage.shelf.loaded.game)

    @property
    def celebrated(self):
        return "data-place" in self.text("dialog")


def at_table(match, *, rolls=(), instant=False, **settings):
    """Return a tab in which this match has just been opened."""
    tab = Tab(rolls=rolls, typed=settings, pace="0" if instant else None)
    tab.app.run(tab.app.open_table.play, match)
    return tab


def playing(match, **settings):
    """Return a tab in which a round of this trail game is under way."""
    tab = at_table(match, **settings)
    for seat in tab.table.people:
        tab.tap("ready", seat=seat)
    tab.wait(9, until=lambda: tab.presenter.phase == "playing")
    return tab


def lay(tab, card, heading=None, **more):
    heading = heading or (None if card == "G" else card)
    tab.tap("lay", **{"seat": 0, "card": card} | more | ({"heading": heading} if heading else {}))


def buttons_in(element):
    """Return the `data-` attributes of everything that has an action."""
    every = (part.data for part in (element, *element.descendants())) if element else ()
    return [{"action": d.get("change")} | d for d in every if d.keys() & {"action", "change"}]
