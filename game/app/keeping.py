"""Keeping what is played: the referee's listeners, and telling players when storage fails them."""

from game import catalog
from game.app.late import LateFiles
from game.app.overlays import Overlay
from game.app.ports import Ports
from game.app.screens import dialogs
from game.app.scribe import Scribe
from game.core.fields import compact
from game.core.match import AnyMatch
from game.play.host import Clock
from game.play.referee import AnyReferee
from game.refusal import Refusal
from game.storage import history
from game.storage.chronicle import Chronicle
from game.storage.documents import Documents
from game.storage.saves import Origin, Save, Saves

ADVISED, ASKED = "advised:install", "asked:persist"
PICKS_AT_A_TIME, BETWEEN_PICKS = 12, 0.1  # events, seconds


class Keeper:
    def __init__(self, ports: Ports, notice: Overlay, late: LateFiles, clock: Clock) -> None:
        self.ports, self.notice, self.clock = ports, notice, clock
        self.documents = Documents(ports.store, self.cannot_save, self.found_damage)
        self.saves, self.past = Saves(self.documents), Chronicle(self.documents)
        self.scribe = Scribe(self.past, late, clock)
        self.origin = Origin("", "own")  # of the game at the table
        self.slot: str | None = None  # where that is saved, unless under its game's name
        self.rulings, self.has_asked = 0, False
        self.advice: tuple[AnyMatch, str] | None = None  # the ranking that explains installing

    def keep(self, referee: AnyReferee) -> None:
        """After each ruling."""
        self.rulings += 1
        self.save_table(referee)
        if referee.match.state.over:
            self.finished(referee)
        elif self.rulings % PICKS_AT_A_TIME == 0:
            self.prepare_link(referee.match)

    def prepare_link(self, match: AnyMatch) -> None:
        """Between taps, so that the last tap does not pay for the history's whole link."""

        def work() -> None:
            if not match.work_out_picks(PICKS_AT_A_TIME):
                self.prepare_link(match)

        self.clock.after("link", BETWEEN_PICKS, work)

    def save_table(self, referee: AnyReferee) -> None:
        self.save(Save(referee.match, referee.saved_notes(), self.origin), self.slot)

    def save(self, save: Save, slot: str | None = None) -> None:
        self.saves.put(save, slot)
        if self.notice.view is dialogs.unsaved and not self.documents.unsaved:
            self.notice.show(None)
        self.ask_to_persist()

    def finished(self, referee: AnyReferee) -> None:
        match, (id_, kind) = referee.match, self.origin
        game = catalog.GAMES[match.setup.game]
        if kind != "visiting" and game.was_helped(referee.notes):
            kind = "helped"
        elif kind == "guest":
            kind = "own"
        played = history.entry(match, self.ports.device.today(), id_, kind)
        played = played._replace(real_die=game.had_real_die(referee.notes))
        self.past.put(self.past.load().adding(played))
        self.scribe.wake()
        way = self.ports.device.way_to_install()
        self.advice = (match, way) if way and self.first_time(ADVISED) else None
        self.ports.page.announce("finished", compact(match.summary()))

    def ask_to_persist(self) -> None:
        """Once a visit, as browsers change their minds. Where the player is asked, once for all."""
        if not self.has_asked:
            self.has_asked = True
            self.ports.device.ask_to_persist(lambda: self.first_time(ASKED))

    def first_time(self, key: str) -> bool:
        return self.ports.store.get(key) is None and self.ports.store.put(key, "true")

    def cannot_save(self) -> None:
        self.notice.show(dialogs.unsaved)

    def found_damage(self, key: str, refusal: Refusal) -> None:
        self.notice.show(lambda t: dialogs.damaged(t, key, refusal))
