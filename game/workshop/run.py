"""One run as the page knows it. A bot can write its own reports, so each is checked."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game import catalog
from game.core.fields import Json, field, one_of, typed, without_surrogates
from game.core.match import Setup
from game.race.record import RULE_DEFAULTS, Event, RaceMatch
from game.race.rules import Move, Race
from game.records.parsing import parse
from game.seats import BOT_NAMES, Player
from game.storage.ledger.bots import SavedBot
from game.workshop.arena import limits
from game.workshop.arena.contest import BOT_SEAT, Contest
from game.workshop.arena.mistakes import LONGEST_DETAIL, Kind, Mistake
from game.workshop.arena.score import Score
from game.workshop.lessons import Lesson

FACE = "glasses"  # what the bot's monkeys wear
MOVES = re.compile("[0-3]{0,2000}")


class Game(NamedTuple):
    moves: str  # the index of each move that the bot chose
    won: bool
    printed: Mapping[int, str]  # by the number of the move that it was choosing, from 0


class Run:
    def __init__(self, bot: SavedBot, contest: Contest, lesson: Lesson | None = None) -> None:
        self.bot, self.contest, self.lesson = bot, contest, lesson
        self.games: list[Game] = []
        self.unfinished: Game | None = None  # the one in which the mistake came
        self.mistake: Mistake | None = None
        self.has_started = self.was_stopped = self.failed_in_game = False
        self.printed = 0  # characters

    @property
    def is_complete(self) -> bool:
        return len(self.games) == self.contest.games and not self.mistake

    @property
    def is_running(self) -> bool:
        return not (self.is_complete or self.mistake or self.was_stopped)

    @property
    def score(self) -> Score:
        return Score(len(self.games), sum(it.won for it in self.games))

    @property
    def has_passed(self) -> bool:
        return bool(self.lesson and self.is_complete and self.score.wins >= self.lesson.wins)

    @property
    def watchable(self) -> list[Game]:
        return [*self.games, *filter(None, [self.unfinished])]

    def take(self, report: str) -> None:
        """Add a report from `arena.reporting`. One that it cannot have sent makes the run void."""
        try:
            data = typed(parse(report), dict, "report")
            self.games += map(self.read_game, field(data, "games", list))
            if "mistake" in data:
                self.mistake = self.read_mistake(field(data, "mistake", dict))
                self.unfinished = self.read_game(data.get("unfinished"))
                self.failed_in_game = field(data, "in_game", bool)
            require(len(self.games) <= self.contest.games)
        except ValueError:
            self.void()

    def void(self) -> None:
        self.games, self.unfinished, self.mistake = [], None, Mistake(Kind.TAMPERED)

    def read_game(self, found: object) -> Game:
        data, printed = typed(found, dict, "game"), {}
        for entry in field(data, "printed", list):
            move, text = typed(entry, list, "printed")
            printed[typed(move, int, "move")] = without_surrogates(typed(text, str, "text"))
        size = sum(map(len, printed.values()))
        self.printed += size
        require(size <= limits.PRINTED_IN_A_GAME and self.printed <= limits.PRINTED_IN_A_RUN)
        require(MOVES.fullmatch(moves := field(data, "moves", str)))
        return Game(moves, field(data, "won", bool), printed)

    def read_mistake(self, data: Json) -> Mistake:
        line, last = data.get("line"), self.bot.source.count("\n") + 1
        return Mistake(
            Kind(one_of(data, "kind", [*Kind])),
            min(line, last) if type(line) is int and line > 0 else None,
            without_surrogates(field(data, "detail", str)[:LONGEST_DETAIL]),
        )

    def replay(self, number: int) -> Iterator[tuple[Event, Race]]:
        """Yield a game's events again, from the seed and the moves alone.

        Raise `ValueError` if the rules do not lead to what was reported.
        """
        game = self.watchable[number]
        indexes = [*map(int, reversed(game.moves))]

        def recorded(race: Race) -> Move:
            require(indexes and indexes[-1] < len(race.moves))
            return race.moves[indexes.pop()]

        for event, race in self.contest.events(number, recorded):
            yield event, race
            if game is self.unfinished and not indexes and race.moves and race.turn == BOT_SEAT:
                return
        require(not indexes and game.won == (BOT_SEAT in race.finished))

    def match(self, number: int) -> RaceMatch:
        """Return a game as a match. The bot sits as a person, whose mistakes a review explains."""
        contest = self.contest
        rivals = (
            Player(seat, name, contest.against).in_own_hat()
            for seat, name in zip(contest.seats[1:], BOT_NAMES[contest.against], strict=False)
        )
        players = Player(BOT_SEAT, self.bot.name, face=FACE), *rivals
        setup = Setup("race", players, RULE_DEFAULTS, {"first": contest.first(number)})
        return catalog.new_match(setup, (event for event, _ in self.replay(number)))


def require(condition: object) -> None:
    if not condition:
        raise ValueError("The sandbox has reported something that cannot be.")
