"""The sentences about a result and about a mistake, for the page and the terminal alike."""

from game.i18n.texts import Sentence, percent, sentence
from game.seats import CHARACTERS
from game.workshop.arena import limits
from game.workshop.arena.contest import Contest
from game.workshop.arena.mistakes import Mistake
from game.workshop.arena.score import Score

VERDICTS = {1: "better", 0: "unclear", -1: "worse"}


def about_score(contest: Contest, score: Score) -> list[Sentence]:
    """Return the count of wins, their interval, and whether they show more than luck."""
    name, fair = CHARACTERS[contest.against], 1 / contest.players
    low, high = map(percent, score.interval)
    verdict = VERDICTS[score.compared_with(fair)]
    return [
        sentence("workshop.arena.wins", wins=score.wins, count=score.games, name=name),
        sentence("workshop.arena.interval", low=low, high=high, fair=percent(fair)),
        sentence(f"workshop.arena.{verdict}", name=name),
    ]


def about_mistake(mistake: Mistake) -> Sentence:
    return sentence(
        f"workshop.arena.mistake.{mistake.kind}",
        seconds=limits.SECONDS,
        megabytes=limits.MEGABYTES,
        in_game=spaced(limits.PRINTED_IN_A_GAME),
        in_run=spaced(limits.PRINTED_IN_A_RUN),
    )


def spaced(number: int) -> str:
    """Return a large number in groups of three digits, which suits every language."""
    return f"{number:,}".replace(",", "\u00a0")
