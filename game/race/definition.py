"""The race as the page knows it."""

from datetime import date

from game.play.capabilities import Question
from game.play.definition import Definition
from game.play.display import Display
from game.race import procedure, record, settings
from game.race.analysis.choices import choices
from game.race.analysis.highlights import feats
from game.race.bots.players import RaceBot
from game.race.bots.value_net import FILES, warm_up, weights_for
from game.race.puzzles import book
from game.race.rules import Race
from game.race.ui import quiz
from game.race.ui.chart import RaceStudy
from game.race.ui.input import RaceInput
from game.race.ui.playback import still
from game.race.ui.presentation import RaceArtwork, RacePlayback, RaceStandings
from game.race.ui.presenter import RacePresenter
from game.race.ui.sync import RaceSync


class RaceReview:
    study = staticmethod(RaceStudy)
    choices = staticmethod(choices)
    questions = staticmethod(quiz.of_game)


class RacePuzzles:
    per_day, extras = book.PER_DAY, book.EXTRAS

    def of_day(self, day: date, number: int, face: str, display: Display) -> Question:
        return quiz.of_puzzle(book.of_day(day, number), face, display)

    def extra(self, number: int, face: str, display: Display) -> Question:
        return quiz.of_puzzle(book.extra(number), face, display)


class Weights:
    """The files of the networks that judge positions."""

    files = tuple(name for names in FILES.values() for name in names.values())
    unpack = staticmethod(warm_up)

    def needed_for(self, state: Race) -> tuple[str, ...]:
        return (weights_for(state),)


GAME = Definition(
    rulebook=record,
    procedure=procedure,
    deal=settings.deal,
    picture=still,
    presenter=RacePresenter,
    input=RaceInput,
    bots=RaceBot,
    review=RaceReview(),
    puzzles=RacePuzzles(),
    records=feats,
    downloads=Weights(),
    deal_again=settings.deal_again,
    options=settings.OPTIONS,
    artwork=RaceArtwork(),
    playback=RacePlayback(),
    standings=RaceStandings(),
    sync=RaceSync,
)
