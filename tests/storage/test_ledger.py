"""Tests that the ledger keeps every game, counts it once, and merges facts in any order."""

import json
from functools import reduce
from random import Random

import pytest

from game.play.origin import Origin
from game.seats import FACES, Player
from game.storage.ledger.balances import Balance
from game.storage.ledger.facts import as_text, facts_json, read_facts, union
from game.storage.ledger.figures import Figures
from game.storage.ledger.people import People, Person
from game.storage.ledger.results import Ending, Outcome, Performance, Result, result_with
from game.storage.ledger.unfinished import Discarded, SavedGame
from tests.helpers.fakes import Tab
from tests.helpers.family import finished, history, hooks, profile, results, totals, win
from tests.helpers.positions import race

IDS = "abcd"


def some_ending(rng):
    link, ana = rng.choice("xy"), Player(0, "Ana")
    winner, other = (ana, Player(2, "Pipo", "easy")) if link == "x" else (Player(2, "Leo"), ana)
    outcome = Outcome("2031-01-01", rng.randrange(3), "race", link, "own", (winner,), (other,))
    performance = Performance(
        {"fewest_rolls": rng.randrange(3)}, rng.randrange(2), rng.randrange(2)
    )
    return Ending(
        outcome,
        rng.random() < 0.7,
        frozenset((seat, rng.choice(IDS)) for seat in (0, 2) if rng.random() < 0.8),
        frozenset(rng.sample(IDS, 1)),
        rng.choice([None, {rng.choice([0, 2]): performance}]),
    )


def some_fact(rng):
    """Return a random fact, from so few values that two often share a key and barely differ."""
    id_, at = rng.choice(IDS), rng.randrange(1, 4)
    same = frozenset(rng.sample(IDS, rng.random() < 0.2))
    name, face, erased = rng.choice(["Ana", "Leo", id_]), rng.choice(FACES[:2]), rng.random() < 0.2
    record = race(roll=rng.randint(1, 2)).text()
    return rng.choice(
        [
            Person(id_, name, face, at, erased, 0, same),
            result_with(id_, [some_ending(rng) for _ in range(rng.randint(1, 2))]),
            Balance(id_, rng.choice(IDS), {(id_, "race"): Figures(at, 1)}, {}, ()),
            SavedGame(Origin(id_, id_), "race", at, True, {}, record),
            Discarded(id_, at),
        ]
    )


def three_sets(seed):
    rng = Random(seed)
    return [union(some_fact(rng) for _ in range(12)) for _ in range(3)]


def merge(one, other):
    return union(one.values(), other.values())


@pytest.mark.parametrize("seed", range(150))
def test_merging_is_commutative_associative_and_idempotent(seed):
    a, b, c = three_sets(seed)
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert merge(a, a) == a
    assert merge(merge(a, b), b) == merge(a, b)


@pytest.mark.parametrize("seed", range(20))
def test_facts_are_read_as_they_were_written(seed):
    facts = reduce(merge, three_sets(seed))
    assert union(read_facts(json.loads(as_text(facts_json(facts.values()))))) == facts


@pytest.mark.parametrize("seed", range(20))
def test_people_are_the_same_in_whatever_order_their_edits_come(seed):
    edits = [it for facts in three_sets(seed) for it in facts.values() if isinstance(it, Person)]
    assert People(edits).latest == People(Random(seed).sample(edits, len(edits))).latest


@pytest.mark.parametrize("seed", range(40))
def test_the_stored_totals_are_always_what_counting_every_game_gives(seed):
    tab, rng = Tab(), Random(seed)
    for _ in range(10):
        facts = [some_fact(rng) for _ in range(4)]
        tab.app.run(tab.storage.add, *(it for it in facts if isinstance(it, Person | Result)))
    counted_again = tab.store.copy()
    del counted_again.rows["totals"]

    def figures(ledger):
        return ledger.totals.finished, {
            it.id: ledger.figures(it, "race")[:4] for it in ledger.people
        }

    assert figures(tab.storage.ledger) == figures(Tab(store=counted_again).storage.ledger)


def test_a_person_keeps_their_results_however_many_others_play():
    tab = win(Tab(), times=63)
    for number in range(40):
        win(tab, f"Guest {number}", f"Friend {number}")
    people = totals(tab := tab.reload())
    assert (people["Ana"], len(people), finished(tab)) == ((63, 63), 82, 103)


def test_games_are_listed_newest_first_a_page_at_a_time_and_by_person():
    tab = Tab()
    for number in range(30):
        win(tab, f"Winner {number}", "Leo" if number % 2 else "Eva")

    def winners():
        names = {it.outcome.link: it.outcome.winners[0].name for it in results(tab)}
        return [int(names[it["link"]].split()[1]) for it in hooks(tab, "link")]

    def turn(to):
        tab.tap("turn-page", to=to)
        return winners()

    history(tab)
    assert [*winners(), *turn("older"), *turn("older")] == [*range(29, -1, -1)]
    assert (turn("older")[0], turn("newer")[0], turn("newer")[0], turn("newer")[0]) == (
        5,
        17,
        29,
        29,
    )
    profile(tab, "Leo")
    assert [*winners(), *turn("older")] == [*range(29, 0, -2)]


def test_each_listed_game_gets_its_board_after_the_list_is_shown():
    tab = history(win(Tab(), times=2))
    before = tab.text("dialog").count('class="board"')
    tab.wait(1)
    assert (before, tab.text("dialog").count('class="board"')) == (0, 2)


def test_neither_the_start_nor_the_history_reads_more_as_games_pile_up():
    rows_read = []
    for games in 20, 60:
        tab = win(Tab(), times=games)
        tab.wait(60)
        rows_read.append(history(tab.reload()).database.rows_read)
    assert rows_read[0] == rows_read[1]


def test_the_page_is_ready_before_the_database_has_answered():
    store = win(Tab()).store
    store.database = "slow"
    tab = Tab(store=store)
    assert tab.page.news == [("ready", None)]
    assert hooks(history(tab), "finished") == []
    store.database = "works"
    tab.app.run(tab.database.answer)
    assert hooks(tab, "finished") == [{"finished": "1"}]


@pytest.mark.parametrize("damage", ["", "null", '{"finished":1}', '{"finished":-1,"of_games":[]}'])
def test_damaged_totals_are_counted_again(damage):
    tab = win(Tab(), times=3)
    tab.store.rows["totals"] = damage, ()
    assert totals(tab.reload()) == {"Ana": (3, 3), "Leo": (3, 0)}


def test_a_damaged_game_hides_no_other():
    tab = win(Tab(), times=14)
    key = results(tab)[0].key
    tab.store.rows[key] = "{", tab.store.rows[key][1]
    shown = len(hooks(history(tab := tab.reload()), "link"))
    tab.tap("turn-page", to="older")
    assert (shown, len(hooks(tab, "link"))) == (12, 1)


def test_erasing_says_what_goes_and_what_stays_and_does_just_that():
    tab = win(Tab(), times=3)
    tab.click("start", "roll")
    history(tab).click("clear-history")
    question = tab.text("dialog")
    assert all(it in question for it in ("3 finished games and 2 people", "skill", "Unfinished"))
    tab.click("confirm")
    tab.wait(9)
    tab = tab.reload()
    assert (totals(tab), finished(tab), len(hooks(tab, "unfinished"))) == ({}, 0, 1)
    assert "Ana" not in repr((dict(tab.store), tab.store.rows))
