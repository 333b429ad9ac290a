"""The stage: the screen that fills the page, and whether time runs in it."""

from game.app.keep_awake import KeepAwake
from game.app.music import Music
from game.app.overlays import Dialog
from game.app.ports import Page
from game.play.clock import Clock
from game.play.screen import Screen


class Stage:
    """It is empty on the start page, which is part of the document itself."""

    def __init__(
        self, page: Page, dialog: Dialog, clock: Clock, awake: KeepAwake, music: Music
    ) -> None:
        """`clock` holds the screen's timers, which end when it leaves."""
        self.page, self.dialog, self.clock, self.awake = page, dialog, clock, awake
        self.music = music
        self.screen: Screen | None = None
        self.is_running = False
        self.is_outdated = False

    def close(self) -> None:
        """End the present screen. It stays drawn until `show` puts another in its place."""
        screen, self.screen, self.is_running = self.screen, None, False
        self.clock.cancel_all()
        if screen:
            screen.close()

    def show(self, screen: Screen | None) -> None:
        self.screen = screen
        self.redraw()
        self.draw()

    def redraw(self) -> None:
        """Have the screen drawn at the end of the current tap or timer."""
        self.is_outdated = True

    def draw(self) -> None:
        """Draw the screen now, if it has changed."""
        if self.is_outdated:
            self.is_outdated = False
            self.page.draw("stage", self.screen.view() if self.screen else None)

    def settings_changed(self) -> None:
        if self.screen:
            self.screen.settings_changed()
            self.note_activity()
        self.redraw()

    def update_running(self) -> None:
        """Start or stop the screen's time. It runs only while the players are looking."""
        if screen := self.screen:
            looking_away = self.page.is_hidden() or self.dialog.is_open
            must_wait = screen.must_wait(looking_away=looking_away)
            if must_wait and self.is_running:
                self.is_running = False
                screen.rest()
            elif not (must_wait or self.is_running):
                self.is_running = True
                screen.wake()
        self.note_activity()

    def note_activity(self) -> None:
        """Note that the players are still there, so that the screen and the music stay on."""
        in_play = self.is_running and bool(self.screen and self.screen.in_play)
        self.awake.update(in_play=in_play)
        self.music.update(self.screen if in_play else None)
