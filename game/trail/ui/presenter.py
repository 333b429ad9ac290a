"""Shows the trail game at its table, through each round's countdown, play and scoring."""

from collections.abc import Iterable
from math import inf

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.commands import Pause, Request, Resume, Skip, TableCommand
from game.play.display import Display
from game.play.players import Bots
from game.play.presenter import Presenter
from game.play.procedure import Ruling
from game.play.timeline import Timeline
from game.refusal import Refusal
from game.seats import Seat
from game.trail.procedure import Fairness, Intent, TrailTable, Wait
from game.trail.record import Draw, Event, Lay, Ready
from game.trail.rules import Laid, Trail
from game.trail.ui import cards, cues, motion, narration
from game.trail.ui.cues import Count, Cue, Scene
from game.trail.ui.lessons import Tutorial
from game.trail.ui.person import QUIET, Person
from game.trail.ui.screen import screen
from game.trail.ui.shown import Phase, Shown
from game.ui.markup import Element
from game.ui.sounds import Sound

BEFORE_RANKING = 0.6  # seconds at the normal speed


class TrailPresenter(Presenter[Trail, Event, Intent, Fairness]):
    def __init__(self, table: TrailTable, display: Display, bots: Bots | None) -> None:
        super().__init__(table, display, bots)
        self.people = {seat: Person(seat, table, display) for seat in table.people}
        self.timeline: Timeline[Cue] = Timeline(display.clock, motion.length, self.show_cue)
        trail = self.match.state
        self.scenes = (
            [*cues.scoring_scenes(self.match)] if trail.rounds and not trail.in_round else []
        )
        self.tracker = cards.Tracker(self.match)
        self.find_cards()
        self.tutorial = Tutorial(display, table.people)
        self.interrupted_at = -inf  # when a round was last paused
        self.pile: int | None = None  # the one chosen for the next draw

    @property
    def cue(self) -> Cue | None:
        return timed.cue if (timed := self.timeline.current) else None

    @property
    def last_scene(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    @property
    def phase(self) -> Phase:
        if not self.match.state.in_round:
            return Phase.SCORING if self.cue else Phase.BETWEEN
        if not self.table.is_paused:
            return Phase.PLAYING
        return Phase.COUNTDOWN if self.cue else Phase.PAUSED

    @property
    def in_play(self) -> bool:
        return bool(self.cue) or not (self.phase is Phase.PAUSED or self.match.state.over)

    # The view

    def view(self) -> Element:
        display, tutorial, settings = self.display, self.tutorial, self.display.settings
        shown = Shown(
            self.phase,
            self.cue,
            self.last_scene,
            self.cards,
            self.table.notes,
            {seat: person.selection for seat, person in self.people.items()},
            self.pile,
            tutorial.lesson,
            tutorial.practice is not None,
            settings.on("lessons"),
        )
        keycaps = display.keycaps.caps if settings.on("shortcuts") else None
        trail = tutorial.practice or self.match.state
        return screen(display.t, self.match, trail, shown, keycaps, sound=settings.on("sound"))

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.table.notes.turn)

    def find_cards(self) -> None:
        self.cards = self.tracker.on_the_table(len(self.match.events))

    def toggle_pile(self, pile: int) -> None:
        self.pile = None if pile == self.pile else pile
        self.display.sound(Sound.HOP)
        self.display.redraw()

    def settings_changed(self) -> None:
        if not self.display.settings.on("lessons"):
            self.tutorial.stop()

    # The table's news

    def played(self, request: Request[Intent], ruling: Ruling[Event, Fairness]) -> None:
        intent, trail = request.intent, self.match.state
        is_ours = intent.seat in self.people
        for person in self.people.values():
            person.follow(intent)
        if isinstance(intent, Lay):
            self.find_cards()
        elif isinstance(intent, Draw) and intent.pile == self.pile:
            self.pile = None if is_ours or not trail.piles[intent.pile] else self.pile
        if ruling.event:
            motion.carry(self.display, ruling.event, self.match.states[-2])
        self.announce(intent)
        if isinstance(intent, Ready) and trail.in_round:
            self.open_round()
        elif not (isinstance(intent, Ready) or trail.in_round):
            self.start_scoring()
        else:
            self.display.redraw()
            if ruling.notes.turn is not None:
                self.announce_turn(ruling.notes.turn)
            elif isinstance(intent, Lay) and is_ours:
                self.people[intent.seat].tell_outlook()
            if is_ours and trail.in_round:
                self.tutorial.follow(trail)
            self.update_bots()

    def pending(self, request: Request[Intent]) -> None:
        """A card that may end the round hovers over its cell."""
        self.display.sound(Sound.HOP)
        if isinstance(lay := request.intent, Lay):
            self.people[lay.seat].select(held=Laid(lay.card, lay.cell, lay.heading))

    def rejected(self, request: Request[Intent], refusal: Refusal) -> None:
        """It costs no stumble, as it was right when it was played."""
        person = self.people[request.intent.seat]
        person.select(held=None)
        self.find_cards()
        if self.phase is Phase.PLAYING:  # the end of a round needs no explaining
            person.remark(reason_for(refusal))

    def carry_out(self, command: TableCommand) -> None:
        match command:
            case Skip() if cues.is_skippable(self.cue):
                self.timeline.finish()
            case Pause():
                self.pause_round()
            case Resume() if self.phase is Phase.PAUSED:
                self.count_down()

    def announce(self, intent: Intent) -> None:
        """Sound and tell an intent. Others' are told only in calm mode, as they come too fast."""
        display, match, is_ours = self.display, self.match, intent.seat in self.people
        calm = self.table.notes.calm
        if isinstance(intent, Wait):
            display.say(sentence("trail.told.wait", name=match.players[intent.seat]))
        elif is_ours or (calm and not isinstance(intent, Ready)):
            display.sound(motion.EVENTS[intent.kind])
            if not isinstance(intent, Ready):
                story = narration.story(match, len(match.events))
                display.say(story, now=is_ours and isinstance(intent, Lay) and not calm)

    def announce_turn(self, turn: Seat) -> None:
        if turn in self.people:
            self.display.say(sentence("turn", name=self.match.players[turn]))
            self.people[turn].tell_outlook()

    # The phases of a round

    def open_round(self) -> None:
        swept, self.scenes = self.last_scene, []
        self.tutorial.stop()
        self.show(cues.countdown(calm=self.table.notes.calm, swept=swept))

    def count_down(self) -> None:
        self.show(cues.countdown(calm=self.table.notes.calm))

    def show(self, sequence: Iterable[Cue]) -> None:
        """Play these cues. Nobody can act meanwhile."""
        self.pause()
        self.timeline.play(sequence, self.display.settings.pace)
        self.show_cue()

    def show_cue(self) -> None:
        trail, timed = self.match.state, self.timeline.current
        if trail.in_round and self.table.is_paused and self.cue in (None, Count(0)):
            self.start_round()
            return
        self.display.redraw()
        if timed:
            motion.perform(self.display, timed, trail)
        elif not trail.in_round:
            self.end_scoring()

    def start_round(self) -> None:
        display, fairness = self.display, self.table.notes
        self.resume()
        display.redraw()
        display.sound(Sound.GO)
        display.say(sentence("trail.go"), now=not fairness.calm)
        self.tutorial.follow(self.match.state)
        if fairness.turn is not None:
            self.announce_turn(fairness.turn)

    def pause_round(self) -> None:
        if self.phase in (Phase.PLAYING, Phase.COUNTDOWN):
            self.rest()
            self.display.say(sentence("trail.paused"), now=True)

    def start_scoring(self) -> None:
        self.tutorial.stop()
        self.scenes, self.pile = [*cues.scoring_scenes(self.match)], None
        for person in self.people.values() if self.display.settings.pace else ():
            person.wait_for_quiet()
        self.show(self.scenes[:-1])  # the last scene has no length: it stays until the next round

    def end_scoring(self) -> None:
        first, last = self.scenes[0], self.scenes[-1]
        told = dict.fromkeys((first.caption, last.caption, *last.reasons))
        self.display.say(*told, *narration.scores(self.match))
        if self.match.state.over:
            self.show_ending_when_quiet()
        else:
            self.wake()

    def show_ending_when_quiet(self) -> None:
        """Wait until nobody is tapping, or the ranking's buttons would open under a finger."""

        def show() -> None:
            if any(person.selection.restless for person in self.people.values()):
                self.show_ending_when_quiet()
            else:
                self.display.show_ending()

        self.display.clock.after("ranking", BEFORE_RANKING * self.display.settings.pace, show)

    # Time

    def wake(self) -> None:
        if self.phase is Phase.PAUSED:
            self.display.say(sentence("trail.paused"), now=True)
            if self.interrupted_at > -inf:  # keys that were pressed meanwhile did not arrive
                self.interrupted_at = self.display.clock.now()
        elif self.phase is Phase.SCORING:
            self.timeline.resume()
            self.show_cue()
        elif self.phase is Phase.BETWEEN and not self.match.state.over:
            self.resume()
            if not self.match.state.in_round:
                self.display.say(sentence("trail.get_ready", count=len(self.people)), now=True)
                self.tutorial.welcome(self.match.state)

    def rest(self) -> None:
        if self.phase in (Phase.PLAYING, Phase.COUNTDOWN):
            self.interrupted_at = self.display.clock.now()
            for person in self.people.values():
                if self.interrupted_at - person.tapped_at < QUIET:
                    person.wait_for_quiet()
        self.pause()
        if self.match.state.in_round:
            self.timeline.play((), 0)
        self.timeline.hold()
        self.display.clock.cancel("ranking")
        for person in self.people.values():
            person.select(held=None)
        self.display.redraw()
