"""A bot plays fair, repeatable games, and each of its mistakes is named with its line."""

import json
import sys

import pytest

from game.i18n.texts import LANGUAGES, texts
from game.race import Move, Race, danger, danger_if_left, enters, reaches_goal
from game.workshop.arena import limits
from game.workshop.arena.bot import Bot
from game.workshop.arena.contest import Contest
from game.workshop.arena.mistakes import Kind, Mistake, Stopped
from game.workshop.arena.score import Score, compare_runs
from game.workshop.arena.words import about_mistake, about_score
from tests.helpers.workshop import FIRST, reports, wins

RANDOM = "import random\ndef choose(race): return random.choice(race.moves)"
FEW = Contest(games=8)


def games(source, contest=FEW):
    return [game for text in reports(source, contest) for game in json.loads(text)["games"]]


def test_the_helpers_say_what_a_move_does():
    race = Race.new([0, 2], pieces={0: [-1, 5, 22, 37], 2: [-1, -1, 1, 43]}).roll(3)
    assert [reaches_goal(race, it) for it in race.moves] == [True, False, False]
    assert danger(race, race.moves[0]) == 0 < danger(race, race.moves[1]) < 1
    assert danger_if_left(race, race.moves[1]) > 1 / 6 > danger_if_left(race, race.moves[2])
    entering = Race.new([0, 2]).roll(6)
    assert (enters(entering, entering.moves[0]), enters(race, race.moves[2])) == (True, False)


@pytest.mark.parametrize("helper", [danger, danger_if_left, enters, reaches_goal])
@pytest.mark.parametrize("move", [Move(3, 9), 0, None])
def test_a_helper_refuses_what_is_not_a_legal_move(helper, move):
    with pytest.raises(ValueError, match=r"no_piece_there|wrong_argument"):
        helper(Race.new([0, 2]).roll(6), move)


@pytest.mark.parametrize("contest", [FEW, Contest("easy", 4, 4), Contest("hard", 2, 3)])
def test_a_seed_fixes_the_games_even_of_a_random_bot(contest):
    assert (
        games(RANDOM, contest) == games(RANDOM, contest) != games(RANDOM, contest._replace(seed=2))
    )
    assert games(RANDOM, contest._replace(games=2)) == games(RANDOM, contest)[:2]


@pytest.mark.parametrize("players", [2, 4])
def test_a_copy_of_the_rival_wins_its_fair_share(players):
    copy = "from game.race import bots\ndef choose(race): return bots.choose(race, 'normal', None)"
    score = Score(200, wins(copy, Contest(players=players)))
    assert score.compared_with(1 / players) == 0


def test_changing_the_pieces_changes_no_game():
    cheat = "def choose(race):\n race.pieces[0] = (39, 41, 42, 43)\n return race.moves[0]"
    assert games(cheat) == games(FIRST)


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        ("x = 1\ndef choose(race)\n  pass", "syntax", 2),
        ("print(“hola”)", "character", 1),
        ("if x = 6: pass", "equals", 1),
        ("def choose(race):\n  return danger(race, 0)", "not_imported", 2),
        ("def choose(race):\n  return race.move[0]", "attribute", 2),
        ("def choose(race):\nreturn 1", "indentation", 2),
        ("def choose(race):\n  return rase.moves[0]", "name", 2),
        ("def f(m):\n  return m[7]\ndef choose(race):\n  return f(race.moves)", "index", 2),
        ("\nimport nothing_of_the_kind", "import", 2),
        ("def choose(race):\n  return choose(race)", "recursion", 2),
        ("def choose(race):\n  return race.roll(1)", "rules", 2),
        ("import statistics\ndef choose(race):\n  statistics.mean([])", "exception", 3),
        ("def choose(race):\n  raise SystemExit", "exit", 2),
        ("def choose(race):\n  raise MemoryError", "memory", 2),
        ("import sys\nsys.stdout.write([])", "type", 2),
        ("", "no_choose", None),
        ("choose = 3", "no_choose", None),
        ("\ndef choose():\n  pass", "arguments", 2),
        ("def choose(race):\n  race.moves[0]", "no_return", 2),
        ("def choose(race):\n  x = 0\n  return x", "not_a_move", 3),
        ("def choose(race):\n  return race.moves", "not_a_move", 2),
        ("def choose(race):\n  return race.moves[0]._replace(target=43)", "not_a_move", 2),
        ("def choose(race):\n  while True: print(race)", "printing", 2),
        ("while True:\n  try: print('a')\n  except Exception: pass", "printing", 2),
    ],
)
def test_a_mistake_has_its_kind_and_its_line(source, kind, line):
    mistake = json.loads(reports(source, FEW)[-1])["mistake"]
    assert (mistake["kind"], mistake["line"]) == (kind, line)


@pytest.mark.parametrize("loop", ["while True: tick()", "def choose(race):\n  while True: tick()"])
def test_an_endless_loop_is_stopped_at_its_line(loop):
    bot = Bot(loop, "bot.py", FEW)
    bot.module.tick = bot.tick
    with pytest.raises(Stopped) as stopped:
        bot.load() or bot.play(0)
    assert stopped.value.mistake == Mistake(Kind.TOO_SLOW, loop.count("\n") + 1)


def test_the_time_is_for_each_move_and_not_for_all():
    bot = Bot("def choose(race):\n  tick()\n  return race.moves[0]", "bot.py", FEW)
    bot.module.tick = bot.tick
    bot.load()
    assert sum(map(bot.play, range(8))) == wins(FIRST, FEW)
    assert bot.ticks > 100


def test_printing_a_little_in_each_of_many_games_reaches_a_limit_too(monkeypatch):
    monkeypatch.setattr(limits, "PRINTED_IN_A_RUN", 200)
    last = json.loads(reports(FIRST.replace("return", "print(); return"), FEW)[-1])
    assert (last["mistake"]["kind"], bool(last["games"])) == ("printing", True)
    assert sys.getprofile() is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_mistake_has_a_sentence(language):
    assert len({texts(language)(about_mistake(Mistake(kind))) for kind in Kind}) == len(Kind)


def test_the_interval_is_wilsons():
    assert Score(200, 81).interval == pytest.approx((0.3394, 0.4742), abs=1e-4)
    assert (Score(9, 0).interval[0], Score(9, 9).interval[1]) == (0, 1)


@pytest.mark.parametrize(
    ("players", "won", "words"),
    [(2, 115, "better"), (2, 110, "only luck"), (2, 85, "worse"), (4, 85, "better")],
)
def test_the_words_say_when_a_difference_may_be_luck(players, won, words):
    assert words in texts("en")(about_score(Contest(players=players), Score(200, won))[-1])


def test_two_runs_are_compared_by_the_games_that_only_one_has_won():
    assert compare_runs([True] * 500 + [True] * 9, [True] * 500 + [False] * 9) == 1
    assert compare_runs([True, False, True], [False, True, False]) == compare_runs([], []) == 0
