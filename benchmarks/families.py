"""Makes backup files of any number of games, for benchmarks that need a long history."""

from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from game import catalog
from game.core.fields import Json
from game.core.match import AnyMatch, Setup
from game.seats import CHARACTERS, FACES, FOUR_SEATS, LEVELS, Player
from game.storage.documents import document
from game.storage.ledger.facts import Fact, as_text, facts_json
from game.storage.ledger.people import Person
from game.storage.ledger.results import Ending, Outcome, Performance, Result, outcome_of
from game.trail.record import shuffled_piles
from game.trail.rules import Rules

DIFFERENT_GAMES = 24  # two pages of the history, after which the records repeat
FIRST_DAY, GAMES_A_DAY = date(2027, 1, 1), 5


def random_game(number: int) -> Outcome:
    """Play a whole game with random moves. Two in three are races."""
    rng = Random(number)
    seats, level = sorted(rng.sample(FOUR_SEATS, 2 + number % 3)), rng.choice(LEVELS)
    people = (Player(seat, f"Player {seat}") for seat in seats[:-1])
    players = *people, Player(seats[-1], CHARACTERS[level], level)
    if number % 3 == number % 2:
        setup = Setup("trail", players, {}, {"piles": shuffled_piles(len(seats), rng, Rules())})
    else:
        setup = Setup("race", players, {}, {"first": seats[0]})
    match: AnyMatch = catalog.new_match(setup)
    while not match.state.over:
        match.add(rng.choice(match.rulebook.options(match.state)))
    return outcome_of(match, "", 0, "own")


def backup_of(outcomes: list[Outcome], games: int, people: int, *, studied: bool = True) -> bytes:
    """Return a file of so many games among so many people. The newest are alike in every file."""
    rng = Random(1)
    facts: list[Fact] = [
        Person(f"person-{n}", f"Player {n}", FACES[n % len(FACES)], at=9) for n in range(people)
    ]
    for number in range(games):
        day = FIRST_DAY + timedelta(number // GAMES_A_DAY)
        outcome = outcomes[(games - number) % len(outcomes)]._replace(day=str(day), at=number)
        seats = [it.seat for it in outcome.throughout() if not it.bot]
        ids = (f"person-{n}" for n in rng.sample(range(people), len(seats)))
        choices = 20 if outcome.game == "race" else 0
        study = {seat: Performance({}, choices, choices * rng.randrange(100)) for seat in seats}
        seated, id_ = frozenset(zip(seats, ids, strict=True)), f"{number:023x}"
        ending = Ending(outcome, True, seated, frozenset([id_]), study if studied else None)
        facts.append(Result(id_, (ending,)))
    rest: Json = {"settings": {}, "puzzles": {"solved": {}}, "aside": {}}
    return document("backup", as_text(rest | facts_json(facts))[1:-1]).encode()


def restore(page: Page, file: bytes) -> None:
    """Restore a file from the start page, as a player would."""
    page.click("[data-action=history]")
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "backup.json").write_bytes(file)
        page.set_input_files("input[type=file]", path)
        page.wait_for_selector("[data-action=confirm]", timeout=0)
    page.click("[data-action=confirm]", timeout=0)
    page.wait_for_selector("dialog [data-action=history]", timeout=0)
    page.keyboard.press("Escape")
