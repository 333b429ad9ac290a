"""A question about one race position: choose a move, then see which is best and why.

It serves both the daily puzzle and the second look at a finished game's mistakes.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from game.core.match import Match, Setup
from game.i18n.texts import Sentence, Texts, percent, reason_for, sentence
from game.i18n.verbatim import verbatim
from game.play.display import Display
from game.race import record
from game.race.analysis import coach
from game.race.analysis.choices import choices, moments
from game.race.analysis.comparison import EQUAL, Comparison
from game.race.puzzles.book import Puzzle
from game.race.record import Play, RaceMatch, Roll
from game.race.rules import Move, mover
from game.race.ui import explanation, intents, motion, narration, playback, routes, view
from game.race.ui.intents import LETTERS, Action
from game.race.ui.move_list import plain_move_list
from game.race.ui.pieces import after_move, lineup_at
from game.refusal import Refusal
from game.seats import CHARACTERS, Player
from game.ui.actions import Tap
from game.ui.art import inline, point_in
from game.ui.keys import Key
from game.ui.markup import Element, aria, h
from game.ui.sounds import Sound

RIVALS = {1: "casual", 2: "normal", 3: "easy"}


class Quiz:
    def __init__(
        self,
        match: RaceMatch,
        chances: Mapping[Move, float],
        display: Display,
        played: Move | None = None,
    ) -> None:
        """`match` ends with the roll. `played` is the move that was made in the game."""
        self.match, self.race, self.display = match, match.state, display
        self.chances, self.played = chances, played
        self.lineup = lineup_at(match, len(match.events))
        self.answer: Move | None = None  # the first move tried, which is the one that counts
        self.tried: Move | None = None  # the move that the board shows now
        self.found: Comparison | None = None
        self.remark: Sentence | None = None  # why the last piece that was touched may not move

    @property
    def right(self) -> bool | None:
        """True if the answer was a best move, or None until there is an answer."""
        return None if self.answer is None else self.is_good(self.answer)

    @property
    def answer_letter(self) -> str | None:
        return self.answer and explanation.letter(self.race, self.answer)

    def is_good(self, move: Move) -> bool:
        return max(self.chances.values()) - self.chances[move] < EQUAL

    def tap(self, tap: Tap) -> None:
        race = self.race
        if tap.action not in (Action.MOVE, Action.SPOT, Action.DROP):
            return
        if not (move := self.move_meant(tap)):
            motion.put_back(self.display, self.lineup, tap)
            return
        if self.answer is None:
            self.answer = move
            self.display.guard_taps()
            self.display.sound(Sound.GOAL if self.right else Sound.CONSOLE, 0.3)
        self.show(move)
        self.display.redraw()
        playback.perform(self.display, self.lineup, race, Play(move.origin))
        self.display.say(*self.words(), now=True)

    def recall(self, letter: str) -> None:
        self.answer = dict(zip(LETTERS, self.race.moves, strict=False)).get(letter)
        if self.answer:
            self.show(self.answer)

    def show(self, move: Move) -> None:
        """Put a move on the board. If it is the best, it is compared with the most tempting."""
        captures = (it for it in self.race.moves if it.captures is not None)
        self.tried = move
        self.found = coach.explain(
            self.race, self.chances, move, self.played, self.answer, *captures
        )

    def move_meant(self, tap: Tap) -> Move | None:
        """Return the move that a tap or a drag plays. If its piece may not move, say why."""
        self.remark = None
        self.display.redraw()
        if not (piece := intents.piece_meant(tap, self.race, self.lineup)):
            return None
        self.remark = sentence("race.not_yours", name=self.match.players[piece.seat])
        try:
            if piece.seat == self.race.owner:
                move, self.remark = self.race.move_from(piece.progress), None
                to = point_in(tap.data["to"]) if tap.action == Action.DROP else None
                return None if to and not intents.arrives(piece, move.target, to) else move
        except Refusal as refusal:
            self.remark = reason_for(refusal)
        motion.shake(self.display, piece)
        self.display.say(*self.words(), now=True)
        return None

    def press(self, key: Key) -> bool:
        tap = intents.SHORTCUTS.get(key.text)
        if tap and tap.action == Action.MOVE:
            self.tap(tap)
        return bool(tap and tap.action == Action.MOVE)

    def position(self) -> list[Sentence]:
        return narration.position(self.match, plain=True)

    def words(self) -> list[Sentence]:
        """Return the question or the verdict: a headline, and the sentences that follow it."""
        race, name = self.race, self.match.players[mover(self.race)]
        if self.tried is None or self.found is None:
            which = "quiz.which" if race.rules.forced_capture else "quiz.which.free"
            key = "quiz.ask" if self.played is None else "quiz.ask.again"
            asked = sentence(key, name=name, roll=race.die)
            return [asked, self.remark or sentence(which)]
        verdict = "quiz.shown"
        if self.tried == self.answer:
            verdict = "quiz.right" if self.right else "quiz.wrong"
        words = [
            sentence(verdict, letter=self.letter(self.tried)),
            explanation.why(race, self.found),
        ]
        if self.played:
            words.append(sentence("quiz.played", name=name, letter=self.letter(self.played)))
        elif tip := explanation.tip(self.found):
            words.append(tip)
        return words

    def letter(self, move: Move) -> str:
        return verbatim(explanation.letter(self.race, move))

    def board(self, t: Texts) -> Element:
        race, found, lineup = self.race, self.found, self.lineup
        legal = routes.routes(race, lineup, found and found.better)
        if self.tried and found:
            legal = [it for it, move in zip(legal, race.moves, strict=True) if move in found[:2]]
            lineup = after_move(lineup, race, self.tried)
        else:
            legal = [it._replace(captures=False) for it in legal]  # red would favour a move
        position = view.Position(race, self.match.players, lineup, legal, found)
        return playback.board_box(t, position, view.lying_die(race.turn, race.die), draggable=True)

    def options(self, t: Texts) -> Element:
        """Return a button for each move. After an answer, each shows its chance of winning."""
        if self.found is None:
            return plain_move_list(t, self.race, self.lineup)
        return h.div(
            *map(partial(self.option, t, self.found.better), self.race.moves),
            cls="answers",
            role="group",
            aria_label=t("quiz.chances"),
            key="answers",
        )

    def option(self, t: Texts, best: Move, move: Move) -> Element:
        letter, chance = explanation.letter(self.race, move), percent(self.chances[move])
        return h.button(
            h.span(letter, cls="key", translate="no"),
            h.span(h.small(t("quiz.wins")), h.b(t(chance))),
            inline("star", "star") if move == best else None,
            type="button",
            cls="answer",
            aria_pressed=aria(move == self.tried),
            data_action=Action.MOVE,
            data_move=letter,
            data_best=letter if move == best else None,
        )


def of_puzzle(puzzle: Puzzle, face: str, display: Display) -> Quiz:
    race = puzzle.race
    bots = (Player(seat, CHARACTERS[RIVALS[seat]], RIVALS[seat]) for seat in race.seats[1:])
    deal = {"first": 0, "start": {str(seat): list(own) for seat, own in race.pieces.items()}}
    setup = Setup("race", (Player(0, ""), *bots), race.rules._asdict(), deal)
    match = Match(record, setup, [Roll(race.die or 0)])
    match.players[0] = match.players[0]._replace(face=face)
    return Quiz(match, puzzle.chances, display)


def of_game(match: RaceMatch, display: Display) -> Iterator[Quiz | None]:
    """Yield None after each small step of analysis, and then a quiz for each key moment."""
    made = []
    for choice in choices(match):
        made.append(choice)
        yield None
    for choice in moments(made):
        yield Quiz(match.until(choice.at), choice.chances, display, choice.played)
