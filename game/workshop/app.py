"""The workshop's application: it makes the parts, connects them, and draws after each event."""

import json
import traceback
from collections.abc import Callable, Sequence

from game.app.autosave import Autosaver
from game.app.display import PageDisplay
from game.app.keep_awake import KeepAwake
from game.app.lessons import Lessons
from game.app.music import Music
from game.app.narrator import Narrator
from game.app.overlays import Actions, Dialog
from game.app.places import read_entry
from game.app.ports import Ports
from game.app.settings import CurrentSettings
from game.app.stage import Stage
from game.i18n.texts import reason_for, sentence
from game.refusal import Refusal
from game.storage.storage import Storage
from game.ui.actions import PageAction, Tap
from game.ui.keys import Key
from game.workshop.actions import Action
from game.workshop.arena.words import about_mistake, about_score
from game.workshop.bot_files import BotFiles
from game.workshop.form import FIRST_GAME, Form
from game.workshop.lessons import LESSONS, TASK, Lesson
from game.workshop.library import Library
from game.workshop.ports import WorkshopPorts
from game.workshop.run import Run
from game.workshop.runs import Runs
from game.workshop.views import bot_sheets
from game.workshop.views.bench import Shown, Storing, bench
from game.workshop.watching import Watching


class Workshop:
    def __init__(self, ports: Ports, own: WorkshopPorts, language: str) -> None:
        self.page, self.bench, self.editor = ports.page, own.bench, own.editor
        self.is_ready = self.is_outdated = False
        self.clock = clock = ports.new_clock(self.run)
        self.storage = Storage(ports.store, ports.database, ports.device.now, self)
        self.settings = settings = CurrentSettings(
            self.storage.documents, {"lang": language}, {}, self.redraw, unpaced=False
        )
        self.dialog = Dialog(self.page, settings, self.redraw)
        awake = KeepAwake(ports.keep_awake, clock, lambda: False)
        music = Music(ports.play_music, clock, settings)
        self.stage: Stage = Stage(self.page, self.dialog, ports.new_clock(self.run), awake, music)
        self.display = PageDisplay(
            ports,
            settings,
            self.stage,
            Lessons(ports.store, settings),
            Narrator(self.page, clock, settings),
            on_ending=lambda: None,
            on_question=lambda *_: None,
        )
        self.autosaver = Autosaver(self.storage, ports.store, self.page, ports.device)
        self.library = Library(self.storage, clock, self.bots_read)
        self.files = BotFiles(
            self.library,
            own.editor,
            ports.device,
            ports.address,
            self.dialog,
            settings,
            self.run,
            self.bot_opened,
        )
        self.runs = Runs(own.sandbox, clock, self.redraw, self.run_ended)
        self.form, self.lesson = Form(), LESSONS[0]
        self.actions: Actions = {
            **self.files.actions(),
            Action.RUN: lambda _: self.start(None),
            Action.CHECK: lambda _: self.start(self.lesson),
            Action.STOP: lambda _: self.runs.stop(),
            Action.SET: lambda tap: self.form.fields.update({tap.data["field"]: tap.data["value"]}),
            Action.WATCH: self.watch_tapped,
            Action.WATCH_NUMBER: lambda _: self.watch_typed(),
            Action.LESSON: lambda tap: self.show_lesson(int(tap.data["number"])),
            Action.SOLUTION: lambda _: self.show_solution(),
            Action.KEY: lambda tap: self.editor.press(tap.data["key"]),
            Action.LANGUAGE: lambda tap: settings.choose({"lang": tap.data["value"]}),
            PageAction.CLOSE: lambda _: self.dialog.close(),
            PageAction.LEAVE: lambda _: self.stop_watching(),
        }

    # Running

    def open(self) -> None:
        self.run(self.storage.open)

    def run(self, job: Callable[..., object], *arguments: object) -> None:
        """Call a job, and then draw once. Every event and timer comes through here."""
        try:
            job(*arguments)
            if self.is_ready:
                self.draw()
        except Exception:  # noqa: BLE001 - no error may leave a dead page
            details = traceback.format_exc()
            self.page.report(details, fatal=not self.is_ready)
            self.dialog.open(lambda t: bot_sheets.error(t, details))

    def redraw(self) -> None:
        self.is_outdated = True

    def draw(self) -> None:
        t, is_watching = self.settings.t, self.stage.screen is not None
        if self.is_outdated:
            self.is_outdated = False
            theme, title = str(self.settings.value.fields["theme"]), f"{t('workshop')} · Gorila"
            self.bench.show_page(t.language, theme, title, is_watching=is_watching)
            self.bench.draw(bench(t, self.shown()), t("workshop.editor"))
            state = json.dumps([self.files.state(), self.lesson.number, self.form.fields])
            self.bench.remember(state, is_watching + self.dialog.is_open)
        self.display.flush()

    def shown(self) -> Shown:
        state: Storing = "draft" if self.library.is_draft else "saved"
        state = "unsaved" if "history" in self.storage.unsaved() else state
        files, bot = self.files, self.library.current
        passed = {number for it in self.library.bots for number in it.lessons}
        return Shown(
            bot, files.name, passed, state, files.is_foreign, self.lesson, self.form, self.runs
        )

    # The browser's events

    def tap(self, tap: Tap) -> None:
        if action := self.dialog.answers.get(tap.action):
            action(tap)
        elif self.stage.screen and tap.action not in (PageAction.LEAVE, PageAction.CLOSE):
            self.stage.screen.tap(tap)
            return
        elif action := self.actions.get(tap.action):
            action(tap)
        self.redraw()

    def press(self, key: Key) -> bool:
        """Act on a key while a game is being watched, and return True if it meant anything."""
        if not self.stage.screen or self.dialog.is_open:
            return False
        if key.text == "escape":
            self.stop_watching()
            return True
        is_allowed = self.settings.value.on("shortcuts") or not key.is_character
        return is_allowed and self.stage.screen.press(key)

    def edited(self) -> None:
        if self.is_ready:
            self.is_outdated |= self.library.is_draft or self.files.is_foreign
            self.files.edited()
            self.autosaver.ask_to_persist()

    def moved(self, entries: int) -> None:
        """Follow the browser's Back, or a link that was opened in the running page."""
        if entries > 0:
            self.files.open_link()
            self.reveal_foreign_bot()
        elif self.dialog.is_open:
            self.dialog.withdraw()
        else:
            self.stop_watching()
        self.redraw()

    def storage_changed(self, keys: Sequence[str]) -> None:
        self.storage.follow_other_tab(keys)
        self.settings.follow(keys)

    # Bots and lessons

    def bots_read(self) -> None:
        if self.is_ready:
            self.files.follow_other_tab()
        else:
            self.reopen(self.bench.remembered())
            self.files.open_link()
            self.is_ready = self.is_outdated = True
            self.reveal_foreign_bot()
            self.page.announce("ready")
            self.runs.sandbox.prepare()
        self.redraw()

    def reopen(self, state: object) -> None:
        """Go on from before a reload, or else with the latest bot. Anyone can write that state."""
        match read_entry(state):
            case [bot, int(lesson), dict(fields)] if 1 <= lesson <= len(LESSONS):
                self.files.reopen(bot)
                self.lesson, self.form = LESSONS[lesson - 1], Form(fields)
            case _:
                self.files.open_latest()

    def reveal_foreign_bot(self) -> None:
        self.draw()
        if self.files.is_foreign:
            self.bench.reveal(".bot")

    def bot_opened(self) -> None:
        self.stop_watching()
        self.runs.forget()
        if passed := self.library.current.lessons:
            self.lesson = next((it for it in LESSONS if it.number > max(passed)), LESSONS[-1])

    def show_lesson(self, number: int) -> None:
        self.lesson = LESSONS[number - 1]
        self.bench.reveal(".lesson")

    def show_solution(self) -> None:
        """Show the lesson's solution, which opens as another bot so that it replaces no code."""
        lesson = self.lesson
        name = self.settings.t("workshop.solution.name", number=lesson.number)
        answers: Actions = {Action.NEW: lambda _: self.files.open_new(name, lesson.solution)}
        self.dialog.open(lambda t: bot_sheets.solution(t, name, lesson.solution), answers)

    # Runs

    def start(self, lesson: Lesson | None) -> None:
        if self.runs.is_running:
            return
        try:
            contest = TASK if lesson else self.form.contest()
        except Refusal as refusal:
            self.dialog.tell("workshop.run", reason_for(refusal))
            return
        self.editor.mark(None)
        self.form.fields["watch"] = FIRST_GAME  # as the new result's field will show
        self.runs.start(Run(self.library.current, contest, lesson))
        self.draw()
        self.bench.reveal(".outcome-panel")

    def run_ended(self, run: Run) -> None:
        if run.mistake:
            if run.bot.source == self.library.current.source:
                self.editor.mark(run.mistake.line)
            words = self.settings.t(about_mistake(run.mistake)).replace("`", "")
            self.display.say(sentence("workshop.said", words=words), now=True)
        elif run.is_complete:
            self.display.say(*about_score(run.contest, run.score), now=True)
        # A run that turns out void ends a second time, and so takes its star back.
        if run.lesson and run.lesson.number not in run.bot.lessons:
            self.library.mark_lesson(run.lesson.number, has_passed=run.has_passed)

    def watch_tapped(self, tap: Tap) -> None:
        step = tap.data.get("step")
        self.watch(int(tap.data["game"]), int(step) if step else None)

    def watch_typed(self) -> None:
        if run := self.runs.latest:
            try:
                self.watch(self.form.number("watch", range(1, len(run.watchable) + 1)) - 1, None)
            except Refusal as refusal:
                self.dialog.tell("workshop.watch", reason_for(refusal))

    def watch(self, game: int, step: int | None) -> None:
        if not (run := self.runs.latest):
            return
        try:
            screen = Watching(run, game, step, self.display)
        except ValueError:
            self.runs.void(run)
            return
        self.stage.show(screen)
        self.redraw()
        self.draw()
        self.page.screen_changed()
        self.stage.update_running()

    def stop_watching(self) -> None:
        if self.stage.screen:
            self.stage.close()
            self.stage.show(None)
            self.redraw()

    # What storage asks and tells, as its `Listener`

    def open_game(self) -> str:
        return ""

    def found_damage(self, key: str, refusal: Refusal) -> None:
        """Say nothing here, as the game's history offers whatever has been set aside."""

    def synchronised(self) -> None:
        self.storage.tasks.add(self.library.read)
