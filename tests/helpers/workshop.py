"""The workshop on CPython, with fakes of its editor and its sandbox."""

import json
from contextlib import redirect_stdout
from random import Random

from game.app.ports import Ports
from game.ui.actions import Tap
from game.workshop.app import Workshop
from game.workshop.arena.bot import Bot
from game.workshop.arena.contest import Contest
from game.workshop.arena.reporting import FILENAME, Reporter
from game.workshop.ports import WorkshopPorts
from simulation.time import Time
from tests.helpers.fakes import Address, Device, Page, buttons_in
from tests.helpers.stores import Connection, MemoryStore

FIRST = "def choose(race):\n    return race.moves[0]\n"


def wins(source, contest):
    bot = Bot(source, FILENAME, contest)
    bot.load()
    return sum(map(bot.play, range(contest.games)))


def reports(source, contest):
    sent = []
    reporter = Reporter(Bot(source, FILENAME, contest), sent.append)
    with redirect_stdout(reporter.output):
        reporter.run()
    return sent


class Editor:
    source, marked = "", None

    def text(self):
        return self.source

    def open(self, text):
        self.source, self.marked = text, None

    def mark(self, line):
        self.marked = line


class Sandbox:
    """A sandbox whose run goes on only when the test says so."""

    request, runs = None, 0

    def prepare(self):
        """Do nothing, as this one is always ready."""

    def run(self, request, *listeners):
        self.request, self.runs = json.loads(request), self.runs + 1
        self.on_start, self.on_report, self.on_failure = listeners

    def stop(self):
        self.request = None


class Bench:
    def __init__(self, state):
        self.state = state

    def draw(self, view, editor_label):
        self.view = view

    def show_page(self, language, theme, title, is_watching):
        self.is_watching = is_watching

    def reveal(self, selector):
        """Do nothing, as only the browser tests scroll."""

    def remembered(self):
        return self.state

    def remember(self, state, depth):
        self.state, self.depth = state, depth


class WorkshopTab:
    def __init__(self, link="", store=None, state=None, language="en"):
        self.store = MemoryStore() if store is None else store
        self.page, self.device, self.time = Page({}, {}), Device(self.store), Time()
        self.database, self.address = Connection(self.store), Address(link)
        self.bench, self.editor, self.sandbox = Bench(state), Editor(), Sandbox()
        parts = self.page, self.address, self.device, self.store, self.database
        ports = Ports(*parts, Random(0), self.time.clock, *[lambda *_: None] * 4)
        self.app = Workshop(ports, WorkshopPorts(self.bench, self.editor, self.sandbox), language)
        self.do(self.app.open)

    def do(self, job, *arguments):
        self.app.run(job, *arguments)
        self.database.answer()
        return self

    def wait(self, seconds):
        self.time.wait(seconds)
        self.database.answer()
        return self

    def reload(self):
        return WorkshopTab(store=self.store, state=self.bench.state)

    def type(self, source):
        self.editor.source = source
        return self.do(self.app.edited)

    def tap(self, action, **data):
        return self.do(self.app.tap, Tap(action, {key: str(it) for key, it in data.items()}))

    def click(self, *actions):
        """Click these buttons in turn. Each must be there, and not under a dialog."""
        for action in actions:
            view = self.page.views.get("dialog") or self.page.views.get("stage") or self.bench.view
            self.tap(**next(it for it in buttons_in(view) if it["action"] == action))
        return self

    def start(self, action="run", **fields):
        for field, value in ({"games": 6} | fields).items():
            self.tap("set", field=field, value=value)
        self.click(action)
        return self.do(self.sandbox.on_start) if self.sandbox.request else self

    def report(self, text):
        if self.sandbox.request:
            self.do(self.sandbox.on_report, text)
        return self

    def run(self, source=None, action="run", **fields):
        """Type a bot, run it to its end, and let its games be studied."""
        if source:
            self.type(source)
        request = self.start(action, **fields).sandbox.request
        for text in reports(request["source"], Contest(*request["contest"])):
            self.report(text)
        return self if action == "check" else self.wait(1)

    @property
    def html(self):
        return str(self.bench.view)

    def text(self, part):
        return str(self.page.views.get(part) or "")

    @property
    def sources(self):
        return sorted(it.source for it in self.app.library.bots)
