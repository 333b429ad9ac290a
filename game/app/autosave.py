"""Saves the game on the table after each ruling, and its result when it ends."""

from game import catalog
from game.app.ports import Ports
from game.core.fields import compact
from game.core.match import AnyMatch
from game.play.clock import Clock
from game.play.origin import Origin
from game.play.referee import AnyReferee
from game.storage.ledger.people import Person
from game.storage.ledger.results import Ending, Performance, Result, outcome_of
from game.storage.saves import Save
from game.storage.storage import Storage

ADVISED, ASKED = "advised:install", "asked:persist"
PICKS_AT_A_TIME, BETWEEN_PICKS = 12, 0.1  # events, seconds


class Autosaver:
    def __init__(self, ports: Ports, storage: Storage, clock: Clock) -> None:
        self.ports, self.storage, self.clock = ports, storage, clock
        self.rulings, self.has_asked = 0, False
        self.advice: tuple[AnyMatch, str] | None = None  # the ranking that explains installing

    def after_ruling(self, referee: AnyReferee, origin: Origin) -> None:
        self.rulings += 1
        if referee.match.state.over:
            self.finish(referee, origin)
            return
        self.save(referee, origin)
        if self.rulings % PICKS_AT_A_TIME == 0:
            self.prepare_link(referee.match)

    def prepare_link(self, match: AnyMatch) -> None:
        """Work on the result's link between taps, so that the last tap does not pay for it all."""

        def work() -> None:
            if not match.work_out_picks(PICKS_AT_A_TIME):
                self.prepare_link(match)

        self.clock.after("link", BETWEEN_PICKS, work)

    def save(self, referee: AnyReferee, origin: Origin) -> None:
        self.storage.shelf.put(Save(referee.match, referee.saved_notes(), origin))
        self.ask_to_persist()
        if self.storage.documents.unsaved:
            self.storage.sync()  # the database may still have room

    def finish(self, referee: AnyReferee, origin: Origin) -> None:
        """The result is stored first, so that no game is ever saved as over without it."""
        match, ledger = referee.match, self.storage.ledger
        unknown = (
            Person(id_, player.name)
            for player, id_ in origin.people.items()
            if id_ not in ledger.people.facts  # the history may have been erased meanwhile
        )
        ledger.add([*unknown, self.result_of(referee, origin)])
        self.save(referee, origin)
        self.storage.sync()
        way = self.ports.device.way_to_install()
        self.advice = (match, way) if way and self.first_time(ADVISED) else None
        self.ports.page.announce("finished", compact(match.summary()))

    def result_of(self, referee: AnyReferee, origin: Origin) -> Result:
        game, device = catalog.GAMES[referee.match.setup.game], self.ports.device
        counts = origin.kind != "visiting"
        kind = "helped" if counts and game.was_helped(referee.notes) else origin.kind
        marks = ["real_die"] if game.had_real_die(referee.notes) else []
        outcome = outcome_of(referee.match, device.today(), device.now(), kind, marks=marks)
        people = ((it.seat, id_) for it in outcome.throughout() if (id_ := origin.person(it)))
        study: dict[int, Performance] | None = None if counts else {}
        ending = Ending(outcome, counts, frozenset(people), frozenset([origin.id]), study)
        return Result(origin.result, (ending,))

    def ask_to_persist(self) -> None:
        """Ask once a visit, as browsers change their minds. A player is asked only once."""
        if not self.has_asked:
            self.has_asked = True
            self.ports.device.ask_to_persist(lambda: self.first_time(ASKED))

    def first_time(self, key: str) -> bool:
        return self.ports.store.get(key) is None and self.ports.store.put(key, "true")
