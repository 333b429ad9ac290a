"""Shows a race at its table: the view, the motion of each event, and what a screen reader hears."""

from collections.abc import Callable

from game.i18n.texts import Sentence, reason_for, sentence
from game.play.clock import Job
from game.play.commands import Request, TableCommand, Undo
from game.play.display import Display
from game.play.players import Bot, Bots
from game.play.presenter import Presenter
from game.play.procedure import Ruling
from game.play.table import Offer
from game.race import procedure
from game.race.analysis.danger import danger
from game.race.bots.players import RaceBot, is_automatic, waits_for_weights
from game.race.procedure import Intent, Notes, RaceTable, Throw, Told
from game.race.record import Event, Play
from game.race.rules import Race
from game.race.ui import motion, narration
from game.race.ui.advice import Adviser
from game.race.ui.animator import AllowedActions, Animator
from game.race.ui.screen import screen
from game.race.ways import is_for_little_ones
from game.refusal import Refusal
from game.seats import Seat
from game.ui.art import Point
from game.ui.hand import Prompt
from game.ui.markup import Element
from game.ui.sounds import Sound

BEFORE_RANKING = 0.3  # seconds at the normal speed


class RacePresenter(Presenter[Race, Event, Intent, Notes]):
    def __init__(self, table: RaceTable, display: Display, bots: Bots | None) -> None:
        super().__init__(table, display, bots)
        # A person's seat has a bot too, for the automatic roll and the only move.
        self.bots |= {seat: RaceBot(seat, table, display) for seat in table.people}
        self.animator = Animator(table.match, display, self.motion_ended)
        self.adviser = Adviser(table, self.animator)
        self.dropped_at: Point | None = None  # while a dragged piece is being played
        self.is_skipping = False  # through events that are not shown one by one
        self.settings_changed()

    @property
    def person(self) -> Seat | None:
        """The seat on turn, if it is a person's at this screen."""
        turn = self.match.state.turn
        return turn if turn in self.table.people else None

    @property
    def bot(self) -> Bot[Race, Intent] | None:
        """The bot on turn, if it could act now."""
        turn = self.match.state.turn
        if turn is None or turn not in self.table.bots or waits_for_weights(self.match):
            return None
        return self.bots[turn]

    @property
    def is_moving(self) -> bool:
        return bool(self.animator.timeline.current)

    @property
    def can_redo(self) -> bool:
        """Redo is not offered where other devices play, as they would have to agree again."""
        return bool(self.table.notes.events) and not self.table.elsewhere

    @property
    def has_real_die(self) -> bool:
        return self.display.settings.on("real_die")

    @property
    def told(self) -> Told | None:
        """The last roll of a real die, while someone at this screen can correct it."""
        told = procedure.last_told(self.match, self.table.notes)
        return told if told and told.seat in self.table.people else None

    @property
    def prompt(self) -> Prompt | None:
        """When a hand shows what to do: with a tip, and in a game for little ones."""
        settings = self.display.settings
        if self.person is None or is_automatic(self.match.state, settings):
            return None
        if self.animator.shown.lesson:
            return Prompt.AT_ONCE
        return Prompt.LATER if settings.on("lessons") and is_for_little_ones(self.match) else None

    # The view

    def view(self) -> Element:
        shown, table = self.animator.shown, self.table
        if remark := self.adviser.why_bot_waits():
            shown = shown._replace(remark=remark)
        can = AllowedActions(
            act=self.person is not None and not shown.blunder,
            hurry=bool(self.bot) and not shown.blunder,
            redo=self.can_redo,
            tell=self.has_real_die,
            correct=told.face if (told := self.told) else None,
            stop=table.offers(Offer.STOP),
            people=table.people,
            prompt=self.prompt,
        )
        sound = self.display.settings.on("sound")
        return screen(self.display.t, self.match, shown, can, sound=sound)

    def position(self) -> list[Sentence]:
        return narration.position(self.match, self.animator.shown.dangers)

    def dangers(self) -> narration.Dangers:
        if self.person is None or not self.display.settings.on("show_danger"):
            return {}
        return {move: danger(self.match.state, move) for move in self.match.state.moves}

    def settings_changed(self) -> None:
        lesson = self.animator.shown.lesson if self.display.settings.on("lessons") else None
        self.animator.show(dangers=self.dangers(), lesson=lesson)

    # What the table reports

    def played(self, request: Request[Intent], ruling: Ruling[Event, Notes]) -> None:
        match, dropped_at, self.dropped_at = self.match, self.dropped_at, None
        if ruling.back_to is not None and not self.is_skipping:  # another device has undone it
            self.jump(sentence(f"race.elsewhere.{request.intent.kind}"))
        if ruling.event is None or request.intent.kind == "redo":
            return
        news = () if match.state.moves else (narration.story(match, len(match.events)),)
        if self.is_skipping:
            self.display.say(*news)
            return
        by_hand = request.seat in self.table.people
        if isinstance(ruling.event, Play) and by_hand and not self.table.elsewhere:
            self.adviser.judge_move(ruling.event, stop=self.pause)
        cues = self.animator.prepare(ruling.event, dropped_at)
        self.animator.show(dangers=self.dangers())
        self.announce(*news)
        self.animator.play(cues, by_hand=by_hand)
        self.update_bots()

    def pending(self, request: Request[Intent]) -> None:
        if isinstance(request.intent, Throw):
            motion.rattle(self.display)
            self.display.guard_taps()

    def rejected(self, request: Request[Intent], refusal: Refusal) -> None:
        self.jump(reason_for(refusal))

    def carry_out(self, command: TableCommand) -> None:
        if isinstance(command, Undo) and (moves := procedure.moves_to_undo(self.match)):
            self.undo(moves)

    def undo(self, moves: int) -> None:
        self.skip_through(lambda: self.table.act(None, Undo()))
        self.animator.show(remark=(remark := sentence("race.undone", count=moves)))
        self.announce(remark)

    def skip_through(self, step: Job, while_: Callable[[], bool] = lambda: False) -> None:
        """Take a step, and more while `while_` holds. Show only the position that they reach."""
        self.is_skipping, since = True, len(self.match.events)
        ring = self.animator.shown.ring
        try:
            step()
            while not self.table.is_paused and while_():
                step()
        finally:
            self.is_skipping = False
        self.jump()
        if len(self.match.events) >= since and (ring := self.animator.left_last(since) or ring):
            self.animator.ring(ring)

    def jump(self, remark: Sentence | None = None) -> None:
        """Jump to the position as it is, with no motion and the sound of an undo."""
        self.animator.cut()
        if remark:
            self.animator.tell(remark)
        self.animator.show(dangers=self.dangers())
        self.display.sound(Sound.UNDO)
        self.motion_ended()

    def motion_ended(self) -> None:
        if self.match.state.over and not self.table.is_paused:
            pause = BEFORE_RANKING * self.display.settings.pace
            self.display.clock.after("ranking", pause, self.display.show_ending)
        self.update_bots()

    def announce(self, *news: Sentence) -> None:
        """Tell a screen reader the news, and then what the person on turn must do."""
        said = [*news]
        if self.person is not None:
            must_act = not is_automatic(self.match.state, self.display.settings)
            said += self.adviser.teach(must_act=must_act)
            if must_act:
                dangers = self.animator.shown.dangers
                prompt = narration.prompt(self.match, dangers, real_die=self.has_real_die)
                self.display.say(*said, *prompt, now=True)
                return
        if said:
            self.display.say(*said)

    # Time

    def wake(self) -> None:
        if not self.animator.shown.blunder:
            self.announce()
            self.resume()

    def rest(self) -> None:
        self.pause()
        self.animator.timeline.finish()
        self.display.clock.cancel("ranking")
