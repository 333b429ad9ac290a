"""A race on this screen: what its players do, and what follows."""

from collections.abc import Callable, Iterable
from math import inf

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.controller import Controller
from game.play.display import Display
from game.play.players import Participant
from game.play.referee import Request, Ruling
from game.race import procedure
from game.race.analysis.danger import danger
from game.race.bots.players import RacePlayer, is_automatic, waits_for_weights
from game.race.procedure import (
    Correct,
    Intent,
    RaceReferee,
    Redo,
    Throw,
    Told,
    Undo,
    Undone,
)
from game.race.record import Event, Play, Roll, Stop
from game.race.rules import Race
from game.race.ui import intents, motion, narration
from game.race.ui.advice import Adviser
from game.race.ui.intents import Action
from game.race.ui.pieces import Piece
from game.race.ui.plan import Point
from game.race.ui.screen import screen
from game.race.ui.stage import Can, Stage
from game.refusal import Refusal
from game.seats import Seat
from game.ui.actions import Tap
from game.ui.keys import Key
from game.ui.markup import Element
from game.ui.sounds import Buzz, Sound

Person = Participant[Race, Intent]

BEFORE_RANKING, DOUBLE_TAP = 0.3, 0.35  # seconds at the normal speed
FAR = 8  # moves; an undo of more asks first


class RaceController(Controller[Race, Event, Intent, Undone]):
    def __init__(
        self, referee: RaceReferee, display: Display, guests: Iterable[Person] = ()
    ) -> None:
        self.stage = Stage(referee.match, display, self.at_rest)
        super().__init__(referee, display, guests)
        self.owner = Participant(None, referee)
        self.handed_over_at = -inf
        self.dropped_at: Point | None = None  # while a dragged piece is being played
        self.rushing = False  # through events that are not shown one by one
        self.adviser = Adviser(self.stage)
        self.settings_changed()

    def player_at(self, seat: Seat) -> RacePlayer:
        return RacePlayer(seat, self.referee, self.display, self.stage.timeline)

    @property
    def person(self) -> Person | None:
        """Whoever is on turn, if they are a person at this screen."""
        turn = self.match.state.turn
        return self.players[turn] if turn is not None and turn in self.people else None

    @property
    def bot(self) -> RacePlayer | None:
        """Whoever is on turn, if they are a bot that could act now."""
        turn = self.match.state.turn
        player = None if turn is None or waits_for_weights(self.match) else self.players[turn]
        return player if isinstance(player, RacePlayer) and player.level else None

    @property
    def in_play(self) -> bool:
        return not self.match.state.over

    @property
    def can_redo(self) -> bool:
        """Not for those on other devices, who would have to agree again."""
        return bool(self.referee.notes.events) and not self.elsewhere

    @property
    def has_real_die(self) -> bool:
        return self.display.settings.on("real_die")

    @property
    def told(self) -> Told | None:
        """A real die's roll, while someone here can correct it."""
        told = procedure.last_told(self.match, self.referee.notes)
        return told if told and told.seat in self.people else None

    # What the players see

    def view(self) -> Element:
        shown, sound = self.stage.shown, self.display.settings.on("sound")
        if excuse := self.adviser.excuse_for_hard():
            shown = shown._replace(remark=excuse)
        act, hurry = (bool(it and not shown.blunder) for it in (self.person, self.bot))
        face = told.face if (told := self.told) else None
        can = Can(act, hurry, self.can_redo, self.has_real_die, face, self.is_host, self.people)
        return screen(self.display.t, self.match, shown, can, sound=sound)

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.stage.shown.dangers)

    def dangers(self) -> narration.Dangers:
        race, wanted = self.match.state, self.display.settings.on("show_danger") and self.person
        return {move: danger(race, move) for move in race.moves} if wanted else {}

    def settings_changed(self) -> None:
        lesson = self.stage.shown.lesson if self.display.settings.on("lessons") else None
        self.stage.show(dangers=self.dangers(), lesson=lesson)

    # What they do

    def tap(self, tap: Tap) -> None:
        race, person = self.match.state, self.person
        try:
            match tap.action:
                case _ if self.stage.shown.blunder:
                    self.answer_coach(tap)
                case Action.UNDO if moves := procedure.moves_to_undo(self.match):
                    self.ask_if_far(moves)
                case Action.REDO if self.can_redo:
                    self.redo()
                case Action.STOP if race.can_stop and self.is_host:
                    self.display.ask("ask.stop", sentence("ask.stop.text"), self.stop)
                case Action.PLAY_ON:
                    self.stage.show(played_on=len(race.finished))
                case Action.ROLL | Action.THROW if race.over and not self.stage.timeline.current:
                    self.display.celebrate()
                case Action.ROLL | Action.THROW | Action.SPOT if self.bot:
                    self.hurry()
                case Action.ROLL | Action.THROW if person and not self.is_second_half_of_a_tap():
                    self.throw(person)
                case Action.FACE if self.has_real_die:
                    self.tell_face(int(tap.data["face"]))
                case Action.CORRECT if told := self.told:
                    self.correct(told)
                case Action.MOVE | Action.SPOT | Action.DROP if person:
                    self.move(person, tap)
                case Action.HINT if person and race.moves:
                    self.adviser.give_hint(person)
        except Refusal as refusal:
            self.stage.tell(reason_for(refusal))

    def press(self, key: Key) -> bool:
        if tap := intents.shortcut(key, real_die=self.has_real_die):
            self.tap(tap)
        return bool(tap)

    def is_second_half_of_a_tap(self) -> bool:
        """It must not act for the next player."""
        return (
            self.display.clock.now() - self.handed_over_at < DOUBLE_TAP * self.display.settings.pace
        )

    def act(self, person: Person, intent: Intent) -> None:
        """By hand, which shows that the lesson has been read, and that the table plays on."""
        race, shown = self.match.state, self.stage.shown
        self.stage.show(lesson=None, played_on=len(race.finished))
        try:
            person.want(intent)
        except Refusal:
            self.stage.shown = shown
            raise
        self.display.buzz(Buzz.TICK)
        if self.match.state.turn != race.turn and (not race.moves or self.bot):
            self.handed_over_at = self.display.clock.now()
        elif self.match.state.moves:
            self.display.guard_taps()

    def throw(self, person: Person) -> None:
        if self.has_real_die and not self.match.state.moves:
            self.stage.tell(sentence("race.roll_prompt.real"))
        else:
            self.act(person, Throw())

    def tell_face(self, face: int) -> None:
        """While a move is due, it is a correction."""
        if self.person and self.match.state.moves and (told := self.told):
            self.correct(told)
        if self.person and not self.is_second_half_of_a_tap():
            self.act(self.person, Roll(face))
            self.display.guard_taps()

    def correct(self, told: Told) -> None:
        self.rush(lambda: self.players[told.seat].want(Correct()), while_=lambda: False)
        self.handed_over_at = -inf
        self.display.guard_taps()
        self.stage.tell(sentence("race.corrected"))

    def move(self, person: Person, tap: Tap) -> None:
        if not (piece := intents.piece_meant(tap, self.match.state, self.stage.shown.lineup)):
            return
        try:
            if piece.seat != person.seat:
                self.stage.tell(sentence("race.not_yours", name=self.match.players[piece.seat]))
            elif tap.action == Action.DROP:
                self.drop(person, piece, intents.point_in(tap.data["to"]))
            else:
                self.act(person, Play(piece.progress))
        except Refusal:
            motion.shake(self.display, piece)
            raise

    def drop(self, person: Person, piece: Piece, spot: Point) -> None:
        if not intents.arrives(piece, self.match.state.move_from(piece.progress).target, spot):
            motion.put_back(self.display, piece, spot)
            return
        self.dropped_at = spot
        self.act(person, Play(piece.progress))

    def answer_coach(self, tap: Tap) -> None:
        blunder = self.stage.shown.blunder
        if blunder and tap.action == Action.UNDO:
            self.referee.resume()
            self.undo(1)
            self.adviser.explain_blunder(blunder)
        elif tap.action in (Action.PLAY_ON, Action.ROLL, Action.THROW):
            self.stage.show(blunder=None)
            self.handed_over_at = self.display.clock.now()
            self.wake()

    def stop(self) -> None:
        self.owner.want(Stop())

    def ask_if_far(self, moves: int) -> None:
        then = self.match.states[procedure.last_choice(self.match) or 0]
        lost = tuple(map(self.match.players.get, self.match.state.finished[len(then.finished) :]))
        if lost or moves > FAR:
            text = sentence("ask.undo.finish" if lost else "ask.undo.text", count=moves, names=lost)
            self.display.ask("ask.undo", text, lambda: self.wish(Action.UNDO))
        else:
            self.wish(Action.UNDO)

    def undo(self, moves: int) -> None:
        self.rush(lambda: self.owner.want(Undo()), while_=lambda: False)
        self.stage.show(remark=(remark := sentence("race.undone", count=moves)))
        self.announce(remark)

    def redo(self) -> None:
        """As far as one undo went: to the next choice."""
        match, referee = self.match, self.referee
        self.rush(
            lambda: self.owner.want(Redo()),
            while_=lambda: (
                bool(referee.notes.events) and not procedure.is_choice(match, match.state)
            ),
        )
        self.announce(sentence("race.redone"))

    def hurry(self) -> None:
        """The bots' turns, to their end. Where only bots are left, one round of them."""
        if self.is_second_half_of_a_tap():
            return
        turns = [self.match.state.turn]

        def goes_on() -> bool:
            if (turn := self.match.state.turn) != turns[-1]:
                turns.append(turn)
            return bool(self.bot) and turns.count(turn) == 1

        self.rush(lambda: self.bot.act() if self.bot else None, while_=goes_on)
        self.handed_over_at = self.display.clock.now()
        self.announce()

    def rush(self, step: Callable[[], object], while_: Callable[[], bool]) -> None:
        self.rushing = True
        try:
            step()
            while not self.referee.paused and while_():
                step()
        finally:
            self.rushing = False
        self.stage.cut()
        self.settle()

    def settle(self) -> None:
        self.stage.show(dangers=self.dangers())
        self.display.sound(Sound.UNDO)
        self.at_rest()

    # What follows

    def ruled(self, request: Request[Intent], ruling: Ruling[Event, Undone]) -> None:
        match, dropped_at, self.dropped_at = self.match, self.dropped_at, None
        if ruling.back_to is not None and not self.rushing:  # by another device
            self.stage.cut()
            self.stage.tell(sentence(f"race.elsewhere.{request.intent.kind}"))
            self.settle()
        if ruling.event is None or request.intent.kind == "redo":
            return
        news = () if match.state.moves else (narration.story(match, len(match.events)),)
        if self.rushing:
            self.display.say(*news)
            return
        if isinstance(ruling.event, Play) and request.seat in self.people and not self.elsewhere:
            self.adviser.mind(ruling.event, stop=self.pause)
        cues = self.stage.prepare(ruling.event, dropped_at)
        self.stage.show(dangers=self.dangers())
        self.announce(*news)
        self.stage.play(cues, by_hand=request.seat in self.people)
        self.invite()

    def at_rest(self) -> None:
        if self.match.state.over and not self.referee.paused:
            pause = BEFORE_RANKING * self.display.settings.pace
            self.display.clock.after("ranking", pause, self.display.celebrate)
        self.invite()

    def announce(self, *news: Sentence) -> None:
        """With what the person on turn must do, if anything."""
        must_act = self.person and not is_automatic(self.match.state, self.display.settings)
        said = [*news, *(self.adviser.teach(must_act=bool(must_act)) if self.person else ())]
        if must_act:
            prompt = narration.prompt(
                self.match, self.stage.shown.dangers, real_die=self.has_real_die
            )
            self.display.say(*said, *prompt, now=True)
        elif said:
            self.display.say(*said)

    # Other devices

    def grant(self, wish: str) -> None:
        if wish == Action.UNDO and (moves := procedure.moves_to_undo(self.match)):
            self.undo(moves)

    def concerned_by(self, wish: str) -> set[Seat]:
        return procedure.people_undone(self.match) if wish == Action.UNDO else set()

    def vet(self, request: Request[Intent]) -> None:
        if isinstance(request.intent, Roll) and not self.has_real_die:
            raise Refusal("not_allowed")

    def catch_up(self, follow: Callable[[], None], rulings: int) -> None:
        if rulings > 1:
            self.rush(follow, while_=lambda: False)
            self.announce()
        else:
            follow()

    def awaits(self, request: Request[Intent]) -> None:
        if isinstance(request.intent, Throw):
            motion.rattle(self.display)
            self.display.guard_taps()

    def taken_back(self, request: Request[Intent], refusal: Refusal) -> None:
        self.stage.cut()
        self.stage.tell(reason_for(refusal))
        self.settle()

    def wake(self) -> None:
        if not self.stage.shown.blunder:
            self.announce()
            self.resume()

    def rest(self) -> None:
        self.pause()
        self.stage.timeline.finish()
        self.display.clock.cancel("ranking")
