"""The files of puzzles: no habit solves them, and each answer is proved and can be explained."""

import zlib
from collections import Counter
from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from game.race.analysis import coach
from game.race.bots import choose
from game.race.puzzles import book
from game.race.ui.explanation import tip
from simulation.race import states
from training import compiler
from training.playouts import Playouts, running
from training.puzzles.habits import HABITS
from training.puzzles.proof import LEAD, played_out
from training.puzzles.search import traits

YEAR = 365
DAYS = [
    [book.of_day(date(2027, 1, 1) + timedelta(day), n) for n in range(1, 6)]
    for day in range(book.DAYS)
]
DAILY = [puzzle for day in DAYS for puzzle in day]
EXTRAS = [*map(book.extra, range(1, book.EXTRAS + 1))]


@cache
def traits_by_day():
    return [[[*traits(it.race, it.race.moves[it.best])] for it in day] for day in DAYS]


def years(which=slice(None)):
    """Yield how often each trait comes in these of a day's puzzles, for a year from every day."""
    days = [Counter(trait for own in day[which] for trait in own) for day in traits_by_day()] * 2
    year = sum(days[:YEAR], Counter())
    for first in range(book.DAYS):
        yield year
        year = year - days[first] + days[first + YEAR]


def test_no_puzzle_comes_twice_in_a_year_nor_among_the_extra_ones():
    assert book.DAYS > YEAR
    assert len({(it.race.pieces[0], it.race.die) for it in DAILY + EXTRAS}) == len(DAILY + EXTRAS)


def test_from_the_third_on_each_has_three_moves_or_more():
    assert min(len(it.race.moves) for day in DAYS for it in day[2:]) == 3


def test_in_any_year_a_capture_is_the_answer_about_half_of_the_times_that_it_is_offered():
    for year in years():
        assert 0.35 < year["capture_is_best"] / (5 * YEAR - year["has_no_capture"]) < 0.65


@pytest.mark.parametrize("habit", HABITS)
def test_in_no_year_does_a_habit_solve_more_than_45_per_cent(habit):
    assert 0 < max(year[habit] for year in years()) <= 0.45 * 5 * YEAR


def test_they_get_harder_until_the_normal_bot_solves_at_most_half():
    solved = [max(year["solved_by_normal"] for year in years(slice(n, n + 1))) for n in range(5)]
    assert min(solved[:3]) > YEAR / 2 >= solved[3] > solved[4]
    by_guessing = [sum(1 / len(day[n].wins) for day in DAYS) for n in range(3)]
    assert by_guessing == sorted(by_guessing, reverse=True)


def test_each_has_one_clear_best_move_that_the_network_supports():
    for puzzle in DAILY + EXTRAS:
        second, first = sorted(puzzle.wins)[-2:]
        assert first - second >= 3
        assert choose(puzzle.race, "hard", Random(0)) == puzzle.race.moves[puzzle.best]


def test_whichever_move_is_tried_the_reason_has_a_rule_of_thumb():
    for puzzle in DAILY:
        assert all(tip(coach.explain(puzzle.race, puzzle.chances, it)) for it in puzzle.race.moves)


def test_the_puzzles_are_still_those_that_links_and_stored_answers_name():
    texts = ("".join(it.line() for it in own).encode() for own in (DAILY, EXTRAS))
    assert [*map(zlib.crc32, texts)] == [2666836063, 2446842929]


@pytest.mark.skipif(not compiler.is_available(), reason="playing out needs GCC")
def test_playing_out_confirms_a_best_move_refutes_another_and_agrees_with_the_real_rules():
    with running("playouts") as pipes:
        for puzzle in DAILY[::401]:
            outcomes = played_out(Playouts(*pipes), puzzle.race, puzzle.best, range(99))
            assert outcomes.lead(puzzle.best, -2) >= LEAD > outcomes.lead(not puzzle.best, 2)
    short, rng = max(DAILY, key=lambda it: sum(map(min, it.race.pieces.values()))), Random(1)
    for move, chance in short.chances.items():
        bots = dict.fromkeys(short.race.seats, "hard")
        ends = ([*states(short.race.play(move), bots, rng)][-1] for _ in range(400))
        assert sum(end.finished == (0,) for end in ends) / 400 == pytest.approx(chance, abs=0.08)
