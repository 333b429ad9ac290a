"""The daily race puzzles: the file that holds them, how they are checked, and their screens."""

from datetime import date, timedelta
from random import Random

import pytest

from game.race.analysis import coach, puzzles
from game.race.bots import choose
from game.race.record import Roll
from simulation.race import states
from tests.helpers.fakes import MemoryStore, Tab, buttons_in
from training import compiler
from training.playouts import Playouts, running
from training.puzzles import LEAD, beginners_move, played_out

BOOK = [*map(puzzles.read, puzzles.lines())]
DAY = "2027-03-09"
TODAY = "2031-04-09"  # on the fake device


def letters(day):
    """The best, and another."""
    best = puzzles.of_day(date.fromisoformat(day)).best
    return "ABCD"[best], "AB"[best == 0]


def test_no_puzzle_comes_twice_within_two_years_nor_among_the_extra_ones():
    days = [puzzles.of_day(date(2027, 12, 30) + timedelta(n)) for n in range(731)]
    extras = [*map(puzzles.extra, range(1, puzzles.EXTRAS + 1))]
    assert len({(it.race.pieces[0], it.race.die) for it in days + extras}) == 731 + len(extras)


def test_each_puzzle_has_one_clear_best_move_that_the_network_and_the_coach_support():
    for puzzle in BOOK:
        second, first = sorted(puzzle.wins)[-2:]
        assert first - second >= 5
        assert choose(puzzle.race, "hard", Random(0)) == puzzle.race.moves[puzzle.best]
        assert coach.explain(puzzle.race, puzzle.chances).reason not in ("equal", "unknown")


def test_puzzles_get_harder_through_the_week_and_mostly_fool_a_beginner():
    monday = date(2027, 3, 8)
    fooled = []
    for weekday in range(7):
        own = [puzzles.of_day(monday + timedelta(7 * week + weekday)) for week in range(105)]
        best = [(it.race, it.race.moves[it.best]) for it in own]
        fooled.append(
            sum(beginners_move(race) != move for race, move in best)
            + sum(choose(race, "normal", Random(0)) != move for race, move in best)
        )
    assert fooled == sorted(fooled)
    assert sum(beginners_move(it.race) != it.race.moves[it.best] for it in BOOK) > len(BOOK) / 2


@pytest.mark.skipif(not compiler.is_available(), reason="playing out needs GCC")
def test_playing_out_confirms_a_best_move_refutes_another_and_agrees_with_the_real_rules():
    with running("playouts") as pipes:
        for puzzle in BOOK[::203]:
            outcomes = played_out(Playouts(*pipes), puzzle.race, puzzle.best, range(40))
            assert outcomes.lead(puzzle.best, -2) >= LEAD > outcomes.lead(not puzzle.best, 2)
    short, rng = max(BOOK, key=lambda it: sum(map(min, it.race.pieces.values()))), Random(1)
    for move, chance in short.chances.items():
        bots = dict.fromkeys(short.race.seats, "hard")
        ends = ([*states(short.race.play(move), bots, rng)][-1] for _ in range(400))
        assert sum(end.finished == (0,) for end in ends) / 400 == pytest.approx(chance, abs=0.08)


def test_the_address_opens_that_days_puzzle_and_the_answer_comes_only_with_a_choice():
    tab, (best, other) = Tab(puzzle=DAY), letters(DAY)
    assert tab.match.events == [Roll(tab.match.state.die)]
    assert f'data-puzzle="{DAY}"' in tab.html
    assert "data-best" not in tab.html
    assert "data-reason" not in tab.html
    record = tab.record
    tab.tap("move", move=other)
    assert f'data-best="{best}"' in tab.html
    assert f"{best} is better" in tab.heard
    assert tab.page.animations
    assert (tab.record, tab.store.get("save:race")) == (record, None)


@pytest.mark.parametrize("name", ["2027-02-30", "tomorrow", "0", "281", "9" * 5000, "²", "-1"])
def test_an_invalid_date_is_refused_and_named_in_the_message(name):
    tab = Tab(puzzle=name)
    assert (tab.page.screen, "There is no puzzle" in tab.text("dialog")) == ("setup", True)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2028-02-29"])
def test_every_valid_date_has_a_puzzle(day):
    assert Tab(puzzle=day).match.state.moves


def test_the_calendar_keeps_each_first_answer_and_leads_to_earlier_days():
    tab = Tab()
    tab.click("puzzle")
    for letter in reversed(letters(TODAY)):
        tab.press(letter.lower())
    tab.click("calendar")
    days = [it["day"] for it in buttons_in(tab.page.views["dialog"]) if "day" in it]
    assert (days[0], days[-1], len(days)) == ("2031-04-01", TODAY, 9)
    tab.click("month", "puzzle")
    tab.tap("move", move=letters("2031-03-01")[0])
    again = Tab(store=tab.store, puzzle="")
    again.click("calendar")
    assert "9 April: done" in again.text("dialog")
    again.click("month")
    assert "1 March: right first time" in again.text("dialog")


def test_extra_puzzles_come_on_request_each_once_and_survive_a_reload():
    tab, seen = Tab(), set()
    tab.click("puzzle")
    for _ in range(3):
        tab.tap("move", move="A")
        tab.click("another-puzzle")
        seen.add(tab.record)
    assert len(seen) == 3
    assert tab.reload().record == tab.record
    done = ",".join(f'"{n + 1}":true' for n in range(puzzles.EXTRAS))
    store = MemoryStore(puzzles=f'{{"format":"gorila/puzzles","version":1,"solved":{{{done}}}}}')
    (tab := Tab(store=store)).tap("another-puzzle")
    assert "every extra puzzle" in tab.text("dialog")


def test_a_shared_result_says_how_it_went_and_nothing_of_the_move():
    shared = []
    for letter in letters(DAY):
        tab = Tab(puzzle=DAY)
        tab.device.shares = True
        tab.tap("move", move=letter)
        tab.click("share-result")
        shared += tab.device.shared
    link = f"https://example.org/?puzzle={DAY}"
    assert shared == [
        ("Gorila", "🦍 Puzzle of 9 March: ⭐ right first time! And you?", link),
        ("Gorila", "🦍 Puzzle of 9 March: 🍌 Priscilla fooled me! And you?", link),
    ]
