"""The trail game on this screen: a round's phases, and who may act when."""

from collections.abc import Callable, Iterable
from math import inf

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.controller import Controller
from game.play.display import Display
from game.play.players import Participant
from game.play.referee import Request, Ruling
from game.play.timeline import Timeline
from game.refusal import Refusal
from game.seats import Seat
from game.trail.bots.players import TrailBot
from game.trail.procedure import Fairness, Intent, TrailReferee, Wait
from game.trail.record import Draw, Event, Lay, Ready
from game.trail.rules import Laid, Trail
from game.trail.ui import cards, cues, intents, motion, narration
from game.trail.ui.cues import Count, Cue, Scene
from game.trail.ui.intents import Action
from game.trail.ui.lessons import Tutor
from game.trail.ui.person import DOUBLE_TAP, QUIET, Person
from game.trail.ui.screen import screen
from game.trail.ui.shown import Phase, Shown
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element
from game.ui.sounds import Sound

BEFORE_RANKING = 0.6  # seconds at the normal speed
LEEWAY = 0.5  # seconds by which the network may bring two draws closer together
GO_ON = "go-on"  # the wish that ends a pause


class TrailController(Controller[Trail, Event, Intent, Fairness]):
    def __init__(
        self,
        referee: TrailReferee,
        display: Display,
        guests: Iterable[Participant[Trail, Intent]] = (),
    ) -> None:
        super().__init__(referee, display, guests)
        self.persons = {s: p for s, p in self.players.items() if isinstance(p, Person)}
        self.timeline: Timeline[Cue] = Timeline(display.clock, motion.length, self.show_cue)
        trail = self.match.state
        self.scenes = [*cues.reckoning(self.match)] if trail.rounds and not trail.in_round else []
        self.tracker = cards.Tracker(self.match)
        self.find_cards()
        self.tutor = Tutor(display, self.people)
        self.pile: int | None = None  # chosen for the next draw
        self.toggled_at = -inf
        self.drew_at: dict[Seat, float] = {}

    def find_cards(self) -> None:
        self.cards = self.tracker.on_the_table(len(self.match.events))

    def player_at(self, seat: Seat) -> Participant[Trail, Intent]:
        return (Person if seat in self.people else TrailBot)(seat, self.referee, self.display)

    @property
    def cue(self) -> Cue | None:
        return timed.cue if (timed := self.timeline.current) else None

    @property
    def last_scene(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    @property
    def phase(self) -> Phase:
        if not self.match.state.in_round:
            return Phase.RECKONING if self.cue else Phase.BETWEEN
        if not self.referee.paused:
            return Phase.PLAYING
        return Phase.COUNTDOWN if self.cue else Phase.PAUSED

    @property
    def in_play(self) -> bool:
        return bool(self.cue) or not (self.phase is Phase.PAUSED or self.match.state.over)

    # What the players see

    def view(self) -> Element:
        display, tutor, settings = self.display, self.tutor, self.display.settings
        shown = Shown(
            self.phase,
            self.cue,
            self.last_scene,
            self.cards,
            self.referee.notes,
            {seat: person.selection for seat, person in self.persons.items()},
            self.pile,
            tutor.lesson,
            tutor.practice is not None,
        )
        keycaps = display.keycaps.caps if settings.on("shortcuts") else None
        trail = tutor.practice or self.match.state
        return screen(display.t, self.match, trail, shown, keycaps, sound=settings.on("sound"))

    def settings_changed(self) -> None:
        if not self.display.settings.on("lessons"):
            self.tutor.stop()

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.referee.notes.turn)

    # What they do

    def tap(self, tap: Tap) -> None:
        person = self.persons.get(int(tap.data.get("seat", -1)))
        if tap.action == Action.SKIP or (
            tap.action == Action.PAUSE and isinstance(self.cue, Scene)
        ):
            self.wish(Action.SKIP)
        elif tap.action == Action.PAUSE:
            self.toggle_pause()
        elif tap.action == Action.PILE:
            self.choose_pile(tap)
        elif person and self.phase is Phase.PLAYING:
            if self.referee.notes.lets_act(person.seat):
                person.tap(tap, self.pile)
        elif person:
            self.tap_out_of_play(person, tap)

    def tap_out_of_play(self, person: Person, tap: Tap) -> None:
        trail, phase = self.match.state, self.phase
        if person.selection.restless or phase is Phase.RECKONING:
            person.unsettle()
        elif tap.action == Action.LAY:
            self.tutor.tap(person, tap)
        elif tap.action == Action.READY and phase is Phase.PAUSED:
            self.wish(GO_ON)
        elif tap.action == Action.READY and not (trail.over or trail.chasers[person.seat].ready):
            person.attempt(Ready(person.seat))

    def skip(self) -> None:
        if cues.is_skippable(self.cue):
            self.timeline.finish()

    def toggle_pause(self) -> None:
        now = self.display.clock.now()
        if not self.match.state.in_round or now - self.toggled_at < DOUBLE_TAP:
            return
        if self.phase is Phase.PAUSED:
            self.wish(GO_ON)
            self.toggled_at = now if self.display.settings.pace else -inf
        else:
            self.toggled_at = now
            self.halt()  # at once, even where the host must be told
            self.wish(Action.PAUSE)

    def halt(self) -> None:
        if self.phase in (Phase.PLAYING, Phase.COUNTDOWN):
            self.rest()
            self.display.say(sentence("trail.paused"), now=True)
            for person in self.persons.values():
                if self.display.clock.now() - person.tapped_at < QUIET:
                    person.unsettle()

    def grant(self, wish: str) -> None:
        if wish == Action.SKIP:
            self.skip()
        elif wish == Action.PAUSE:
            self.halt()
        elif wish == GO_ON and self.phase is Phase.PAUSED:
            self.count_down()

    def choose_pile(self, tap: Tap) -> None:
        """The page cannot tell whose finger it is. If several could draw, it lifts the pile."""
        pile, fairness = int(tap.data["pile"]), self.referee.notes
        able = [person for seat, person in self.persons.items() if fairness.lets_act(seat)]
        if self.phase is not Phase.PLAYING:
            return
        if len(able) == 1:
            able[0].tap(tap, pile)
        elif able and self.match.state.piles[pile]:
            self.pile = None if pile == self.pile else pile
            self.display.sound(Sound.HOP)
            self.display.redraw()

    def press(self, key: Key) -> bool:
        under_way = self.phase in (Phase.PLAYING, Phase.COUNTDOWN)
        if tap := intents.shortcut(key, self.match.state, self.people, under_way=under_way):
            self.tap(tap)
        return bool(tap)

    # What follows

    def ruled(self, request: Request[Intent], ruling: Ruling[Event, Fairness]) -> None:
        intent, match, display = request.intent, self.match, self.display
        for person in self.persons.values():
            person.follow(intent)
        if isinstance(intent, Lay):
            self.find_cards()
        elif isinstance(intent, Draw):
            self.drew_at[intent.seat] = display.clock.now()
        if isinstance(intent, Draw) and intent.pile == self.pile:
            self.pile = (
                self.pile
                if intent.seat not in self.people and match.state.piles[intent.pile]
                else None
            )
        if ruling.event:
            motion.carry(display, ruling.event, match.states[-2])
        self.tell(intent)
        if isinstance(intent, Ready) and match.state.in_round:
            self.open_round()
        elif not (isinstance(intent, Ready) or match.state.in_round):
            self.reckon()
        else:
            display.redraw()
            if ruling.notes.turn is not None:
                self.hand_over(ruling.notes.turn)
            elif isinstance(intent, Lay) and intent.seat in self.persons:
                self.persons[intent.seat].tell_outlook()
            if intent.seat in self.people and match.state.in_round:
                self.tutor.follow(match.state)
            self.invite()

    def reckon(self) -> None:
        """Only the call, so that it comes at once. The other scenes are worked out after it."""
        self.tutor.stop()
        self.scenes, self.pile = [next(cues.reckoning(self.match))], None
        for person in self.persons.values() if self.display.settings.pace else ():
            person.unsettle()
        self.show(self.scenes)

    def tell(self, intent: Intent) -> None:
        """Bots in real time would flood the ear."""
        display, match, is_ours = self.display, self.match, intent.seat in self.people
        calm = self.referee.notes.calm
        if isinstance(intent, Wait):
            display.say(sentence("trail.told.wait", name=match.players[intent.seat]))
        elif is_ours or (calm and not isinstance(intent, Ready)):
            display.sound(motion.EVENTS[intent.kind])
            if not isinstance(intent, Ready):
                story = narration.story(match, len(match.events))
                display.say(story, now=is_ours and isinstance(intent, Lay) and not calm)

    def hand_over(self, turn: Seat) -> None:
        if turn in self.persons:
            self.display.say(sentence("turn", name=self.match.players[turn]))
            self.persons[turn].tell_outlook()

    def open_round(self) -> None:
        swept, self.scenes = self.last_scene, []
        self.tutor.stop()
        self.show(cues.countdown(calm=self.referee.notes.calm, opens=True, swept=swept))

    def count_down(self) -> None:
        self.show(cues.countdown(calm=self.referee.notes.calm))

    def show(self, sequence: Iterable[Cue]) -> None:
        """Nobody plays meanwhile."""
        self.pause()
        self.timeline.play(sequence, self.display.settings.pace)
        self.show_cue()

    def show_cue(self) -> None:
        trail, timed = self.match.state, self.timeline.current
        if trail.in_round and self.referee.paused and self.cue in (None, Count(0)):
            self.start_round()
            return
        self.display.redraw()
        if timed:
            motion.perform(self.display, timed, trail)
        elif not trail.in_round and len(self.scenes) == 1:
            self.scenes = [*cues.reckoning(self.match)]
            self.timeline.play(self.scenes[1:-1], self.display.settings.pace)
            self.show_cue()
        elif not trail.in_round:
            self.end_reckoning()

    def start_round(self) -> None:
        display, fairness = self.display, self.referee.notes
        self.resume()
        display.redraw()
        display.sound(Sound.GO)
        display.say(sentence("trail.go"), now=not fairness.calm)
        self.tutor.follow(self.match.state)
        if fairness.turn is not None:
            self.hand_over(fairness.turn)

    def end_reckoning(self) -> None:
        first, last = self.scenes[0], self.scenes[-1]
        told = dict.fromkeys((first.caption, last.caption, *last.reasons))
        self.display.say(*told, *narration.scores(self.match))
        if self.match.state.over:
            self.await_ranking()
        else:
            self.wake()

    def await_ranking(self) -> None:
        """Its buttons would open under a finger that is still tapping."""

        def show() -> None:
            if any(person.selection.restless for person in self.persons.values()):
                self.await_ranking()
            else:
                self.display.celebrate()

        self.display.clock.after("ranking", BEFORE_RANKING * self.display.settings.pace, show)

    # Other devices

    def vet(self, request: Request[Intent]) -> None:
        fairness, intent = self.referee.notes, request.intent
        wait = 0 if fairness.calm else fairness.handicaps.get(intent.seat, 0)
        since = self.display.clock.now() - self.drew_at.get(intent.seat, -inf)
        if isinstance(intent, Draw) and since < wait - LEEWAY:
            raise Refusal("too_soon")

    @property
    def standing(self) -> str:
        return self.phase

    def keep_step(self, standing: str) -> None:
        if standing == Phase.PAUSED:
            self.halt()
        elif standing == Phase.COUNTDOWN and self.phase in (Phase.PAUSED, Phase.PLAYING):
            self.count_down()
        elif standing == Phase.PLAYING and self.phase in (Phase.PAUSED, Phase.COUNTDOWN):
            self.show([Count(0)])
        while standing == Phase.BETWEEN and self.phase is Phase.RECKONING:  # the call, the rest
            self.timeline.finish()

    def catch_up(self, follow: Callable[[], None], rulings: int) -> None:
        follow()
        if self.match.state.in_round:  # what was shown early may now lie otherwise
            self.find_cards()
            self.display.redraw()

    def awaits(self, request: Request[Intent]) -> None:
        """A card that may end the round hovers over its cell."""
        self.display.sound(Sound.HOP)
        if isinstance(lay := request.intent, Lay):
            self.persons[lay.seat].select(held=Laid(lay.card, lay.cell, lay.heading))

    def taken_back(self, request: Request[Intent], refusal: Refusal) -> None:
        """It was sound when played, so it costs no stumble. A round's end explains itself."""
        person = self.persons[request.intent.seat]
        person.select(held=None)
        self.find_cards()
        if self.phase is Phase.PLAYING:
            person.remark(reason_for(refusal))

    def wake(self) -> None:
        if self.phase is Phase.PAUSED:
            self.display.say(sentence("trail.paused"), now=True)
        elif self.phase is Phase.RECKONING:
            self.timeline.resume()
            self.show_cue()
        elif self.phase is Phase.BETWEEN and not self.match.state.over:
            self.resume()
            if not self.match.state.in_round:
                self.display.say(sentence("trail.get_ready", count=len(self.people)), now=True)
                self.tutor.welcome(self.match.state)

    def rest(self) -> None:
        self.pause()
        if self.match.state.in_round:
            self.timeline.play((), 0)
        self.timeline.hold()
        self.display.clock.cancel("ranking")
        for person in self.persons.values():
            person.select(held=None)
        self.display.redraw()
