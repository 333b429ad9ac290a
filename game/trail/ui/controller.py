"""The trail game on this screen: a round's phases, and who may act when."""

from collections.abc import Iterable

from game.i18n.texts import Sentence, sentence
from game.play.controller import Controller
from game.play.host import Host
from game.play.players import Participant
from game.play.referee import Request, Ruling
from game.play.timeline import Timeline
from game.seats import Seat
from game.trail.bots.players import TrailBot
from game.trail.procedure import Fairness, Intent, TrailReferee, Wait
from game.trail.record import Event, Lay, Ready
from game.trail.rules import Trail
from game.trail.ui import cards, cues, intents, motion, narration
from game.trail.ui.cues import Beat, Count, Cue, Scene
from game.trail.ui.intents import Action
from game.trail.ui.person import Person
from game.trail.ui.screen import Phase, Shown, screen
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element
from game.ui.sounds import Sound

BEFORE_RANKING = 0.6  # seconds at the normal speed


class TrailController(Controller[Trail, Event, Intent, Fairness]):
    def __init__(
        self, referee: TrailReferee, host: Host, guests: Iterable[Participant[Trail, Intent]] = ()
    ) -> None:
        super().__init__(referee, host, guests)
        self.persons = {s: p for s, p in self.players.items() if isinstance(p, Person)}
        self.timeline: Timeline[Cue] = Timeline(host.clock, motion.length, self.show_cue)
        trail = self.match.state
        self.scenes = [*cues.reckoning(self.match)] if trail.rounds and not trail.in_round else []
        self.cards = cards.on_the_table(self.match, len(self.match.events))

    def player_at(self, seat: Seat) -> Participant[Trail, Intent]:
        return (Person if seat in self.people else TrailBot)(seat, self.referee, self.host)

    @property
    def cue(self) -> Cue | None:
        return timed.cue if (timed := self.timeline.current) else None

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
        host, selections = self.host, {s: person.selection for s, person in self.persons.items()}
        shown = Shown(self.phase, self.cue, self.scenes, self.cards, self.referee.notes, selections)
        return screen(host.t, self.match, shown, host.keycaps.caps, sound=host.settings.on("sound"))

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.referee.notes.turn)

    # What they do

    def tap(self, tap: Tap) -> None:
        if isinstance(scene := self.cue, Scene):
            if scene.beat is Beat.CALL:  # fingers are still flying when a round ends
                return
            self.timeline.finish()
            if tap.action != Action.READY:
                return
        trail, phase = self.match.state, self.phase
        person = self.persons.get(int(tap.data.get("seat", -1)))
        if phase is Phase.PAUSED:
            if tap.action == Action.PAUSE or (person and tap.action == Action.READY):
                self.count_down()
        elif tap.action == Action.PAUSE and trail.in_round:
            self.rest()
            self.host.say(sentence("trail.paused"), now=True)
        elif person and tap.action == Action.READY:
            if not (trail.over or trail.chasers[person.seat].ready):
                person.attempt(Ready(person.seat))
        elif person and phase is Phase.PLAYING and self.referee.notes.lets_act(person.seat):
            person.tap(tap)

    def press(self, key: Key) -> bool:
        under_way = self.phase in (Phase.PLAYING, Phase.COUNTDOWN)
        if tap := intents.shortcut(key, self.match.state, self.people, under_way=under_way):
            self.tap(tap)
        return bool(tap)

    # What follows

    def ruled(self, request: Request[Intent], ruling: Ruling[Event, Fairness]) -> None:
        intent, match, host = request.intent, self.match, self.host
        for person in self.persons.values():
            person.follow(intent)
        if isinstance(intent, Lay):
            self.cards = cards.on_the_table(match, len(match.events))
        self.tell(intent)
        if isinstance(intent, Ready) and match.state.in_round:
            self.scenes = []
            self.count_down()
        elif not (isinstance(intent, Ready) or match.state.in_round):
            self.scenes = [*cues.reckoning(match)]
            self.show(self.scenes[:-1])
        else:
            host.redraw()
            if ruling.notes.turn is not None:
                self.hand_over(ruling.notes.turn)
            elif isinstance(intent, Lay) and intent.seat in self.persons:
                self.persons[intent.seat].tell_outlook()
            self.invite()

    def tell(self, intent: Intent) -> None:
        """Bots in real time would flood the ear."""
        host, match, is_ours = self.host, self.match, intent.seat in self.people
        if isinstance(intent, Wait):
            host.say(sentence("trail.told.wait", name=match.players[intent.seat]))
        elif is_ours or (self.referee.notes.calm and not isinstance(intent, Ready)):
            host.sound(motion.EVENTS[intent.kind])
            if not isinstance(intent, Ready):
                host.say(narration.story(match, len(match.events)))

    def hand_over(self, turn: Seat) -> None:
        if turn in self.persons:
            self.host.say(sentence("turn", name=self.match.players[turn]))
            self.persons[turn].tell_outlook()

    def count_down(self) -> None:
        self.show(cues.countdown(calm=self.referee.notes.calm))

    def show(self, sequence: Iterable[Cue]) -> None:
        """Nobody plays meanwhile."""
        self.pause()
        self.timeline.play(sequence, self.host.settings.pace)
        self.show_cue()

    def show_cue(self) -> None:
        trail, timed = self.match.state, self.timeline.current
        if trail.in_round and self.referee.paused and self.cue in (None, Count(0)):
            self.start_round()
            return
        self.host.redraw()
        if timed:
            motion.perform(self.host, timed, trail)
        elif not trail.in_round:
            self.end_reckoning()

    def start_round(self) -> None:
        host, fairness = self.host, self.referee.notes
        self.resume()
        host.redraw()
        host.sound(Sound.GO)
        host.say(sentence("trail.go"), now=not fairness.calm)
        if fairness.turn is not None:
            self.hand_over(fairness.turn)

    def end_reckoning(self) -> None:
        host, told = self.host, (Beat.CALL, Beat.WRONG, Beat.END)
        captions = dict.fromkeys(scene.caption for scene in self.scenes if scene.beat in told)
        host.say(*captions, *narration.scores(self.match))
        if self.match.state.over:
            host.clock.after("ranking", BEFORE_RANKING * host.settings.pace, host.celebrate)
        else:
            self.wake()

    def wake(self) -> None:
        if self.phase is Phase.PAUSED:
            self.host.say(sentence("trail.paused"), now=True)
        elif self.phase is Phase.RECKONING:
            self.timeline.resume()
            self.show_cue()
        elif self.phase is Phase.BETWEEN and not self.match.state.over:
            self.resume()
            if not self.match.state.in_round:
                self.host.say(sentence("trail.get_ready", count=len(self.people)), now=True)

    def rest(self) -> None:
        self.pause()
        if self.match.state.in_round:
            self.timeline.play((), 0)
        self.timeline.hold()
        self.host.clock.cancel("ranking")
        self.host.redraw()
