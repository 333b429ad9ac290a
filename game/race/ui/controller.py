"""A race on this screen."""

from collections.abc import Iterable
from math import inf

from game.core import assets
from game.i18n.texts import Sentence, reason_for, sentence
from game.play.controller import Controller
from game.play.host import Host
from game.play.players import Participant
from game.play.referee import Request, Ruling
from game.play.timeline import Timeline
from game.race.analysis import coach
from game.race.bots.players import RacePlayer, is_automatic, waits_for_weights
from game.race.bots.value_net import WEIGHTS
from game.race.procedure import Intent, RaceReferee, Throw, Undo, Undone, last_choice
from game.race.record import Event, Play, Roll, Stop
from game.race.rules import Race
from game.race.ui import intents, motion, narration
from game.race.ui.cues import Cue, Hop, Tumble, cues
from game.race.ui.intents import Action
from game.race.ui.pieces import Piece, after_move, lineup_at
from game.race.ui.screen import Shown, screen
from game.refusal import Refusal
from game.seats import Seat
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element
from game.ui.sounds import Sound

BEFORE_RANKING, READING_THE_DIE, DOUBLE_TAP = 0.5, 0.5, 0.35  # seconds at the normal speed
RING = 1.8  # at any speed


class RaceController(Controller[Race, Event, Intent, Undone]):
    def __init__(
        self, referee: RaceReferee, host: Host, guests: Iterable[Participant[Race, Intent]] = ()
    ) -> None:
        self.timeline: Timeline[Cue] = Timeline(host.clock, motion.length, self.cue_ended)
        super().__init__(referee, host, guests)
        self.owner = Participant(None, referee)
        self.shown = Shown(lineup_at(self.match, len(self.match.events)), self.dangers())
        self.handed_over_at = -inf

    def player_at(self, seat: Seat) -> RacePlayer:
        return RacePlayer(seat, self.referee, self.host, self.timeline)

    @property
    def person(self) -> Participant[Race, Intent] | None:
        """Whoever is on turn, if they are a person at this screen."""
        turn = self.match.state.turn
        return self.players[turn] if turn is not None and turn in self.people else None

    @property
    def in_play(self) -> bool:
        return not self.match.state.over

    # What the players see

    def view(self) -> Element:
        shown, sound = self.shown, self.host.settings.on("sound")
        if waits_for_weights(self.match):
            shown = shown._replace(remark=sentence("still_loading"))
        return screen(self.host.t, self.match, shown, our_turn=bool(self.person), sound=sound)

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.shown.dangers)

    def dangers(self) -> narration.Dangers:
        race, wanted = self.match.state, self.host.settings.on("show_danger") and self.person
        return {move: coach.danger(race, move) for move in race.moves} if wanted else {}

    def settings_changed(self) -> None:
        self.shown = self.shown._replace(dangers=self.dangers())

    def show(self, shown: Shown) -> None:
        self.shown = shown
        self.host.redraw()

    def tell(self, remark: Sentence) -> None:
        self.show(self.shown._replace(remark=remark))
        self.host.say(remark, now=True)

    # What they do

    def tap(self, tap: Tap) -> None:
        race, person = self.match.state, self.person
        try:
            match tap.action:
                case Action.UNDO if last_choice(self.match) is not None:
                    self.owner.want(Undo())
                case Action.STOP if race.can_stop:
                    self.owner.want(Stop())
                case Action.ROLL if race.over:
                    self.host.celebrate()
                case Action.ROLL if person and not self.is_second_half_of_a_tap():
                    person.want(Throw())
                case Action.MOVE | Action.SPOT if person:
                    if piece := intents.piece_meant(tap, race, self.shown.lineup):
                        self.move(person, piece)
                case Action.HINT if person and race.moves:
                    self.give_hint()
        except Refusal as refusal:
            self.tell(reason_for(refusal))

    def press(self, key: Key) -> bool:
        if tap := intents.shortcut(key):
            self.tap(tap)
        return bool(tap)

    def is_second_half_of_a_tap(self) -> bool:
        """It must not roll for the next person."""
        return self.host.clock.now() - self.handed_over_at < DOUBLE_TAP * self.host.settings.pace

    def move(self, person: Participant[Race, Intent], piece: Piece) -> None:
        if piece.seat != person.seat:
            self.tell(sentence("race.not_yours", name=self.match.players[piece.seat]))
            return
        try:
            person.want(Play(piece.progress))
        except Refusal:
            motion.shake(self.host, piece)
            raise

    def give_hint(self) -> None:
        if assets.is_available(WEIGHTS):
            hint = coach.hint(self.match.state)
            self.shown = self.shown._replace(hinted=hint.move)
            self.tell(narration.advice(self.match.state, hint))
        else:
            self.tell(sentence("still_loading"))

    # What follows

    def ruled(self, request: Request[Intent], ruling: Ruling[Event, Undone]) -> None:
        host, match = self.host, self.match
        if ruling.event is None:
            self.timeline.play((), 0)
            self.show(Shown(lineup_at(match, len(match.events)), self.dangers()))
            host.sound(Sound.UNDO)
            self.announce(sentence("race.undone"))
        else:
            self.show_event(match.states[-2], ruling.event, match.state)
            self.announce(*() if match.state.moves else [narration.story(match, len(match.events))])
        self.cue_ended()

    def show_event(self, before: Race, event: Event, after: Race) -> None:
        host, shown = self.host, self.shown._replace(remark=None, hinted=None)
        seen = cues(shown.lineup, before, event, after)
        match seen:
            case [Tumble() as roll, *_]:
                shown = shown._replace(last_roll=roll)
                if before.turn in self.people and after.turn != before.turn and self.person:
                    self.handed_over_at = host.clock.now()
            case [Hop(piece), *_]:
                lineup = after_move(shown.lineup, before, before.move_from(piece.progress))
                shown = shown._replace(lineup=lineup, ring=piece.point)
                host.clock.after("ring", RING, lambda: self.show(self.shown._replace(ring=None)))
        host.clock.cancel("afterwards")
        self.show(shown._replace(dangers=self.dangers()))
        for timed in self.timeline.play(seen, host.settings.pace):
            motion.perform(host, timed)

    def cue_ended(self) -> None:
        host, race = self.host, self.match.state
        if not (self.timeline.current or race.moves):
            reading = READING_THE_DIE if isinstance(self.match.events[-1], Roll) else 0
            host.clock.after("afterwards", reading * host.settings.pace, self.clear_die)
        self.invite()

    def clear_die(self) -> None:
        self.show(self.shown._replace(last_roll=None))
        if self.match.state.over and not self.referee.paused:
            pause = BEFORE_RANKING * self.host.settings.pace
            self.host.clock.after("ranking", pause, self.host.celebrate)

    def announce(self, *news: Sentence) -> None:
        """With what the person on turn must do, if anything."""
        if self.person and not is_automatic(self.match.state, self.host.settings):
            self.host.say(*news, *narration.prompt(self.match, self.shown.dangers), now=True)
        elif news:
            self.host.say(*news)

    def wake(self) -> None:
        self.announce()
        self.resume()

    def rest(self) -> None:
        self.pause()
        self.timeline.finish()
        self.host.clock.cancel("ranking")
