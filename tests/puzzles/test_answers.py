"""Answers are a person's, and are kept, merged and erased with them."""

import json
from itertools import product
from pathlib import Path

import pytest

from game.storage.ledger.answers import Answers
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import backup, history, preview, profile, rename, restore
from tests.helpers.puzzles import TODAY, at_puzzles, marks, pass_to, shown, solve

SAMPLE = Path(__file__).parent.parent / "storage/samples/backup-3-answers.json"


def test_each_in_a_family_has_a_go_and_sees_nothing_of_the_others_moves():
    tab = pass_to(solve(at_puzzles("Ana"), "+x"), "Leo")
    assert (marks(tab), shown(tab), "data-best" in tab.html) == (".....", (TODAY, 1), False)
    assert marks(pass_to(solve(tab, "x"), " ANA")) == "+x..."


def test_a_chosen_solver_stays_until_the_start_page_names_someone_else():
    store = solve(pass_to(solve(at_puzzles("Ana"), "+"), "Leo"), "xx").store
    assert [marks(at_puzzles(name, store)) for name in (None, "Eva", "")] == [
        "xx...",
        *["....."] * 2,
    ]


def test_a_device_that_is_passed_round_asks_whose_go_it_is_and_each_has_their_own_face():
    tab = pass_to(pass_to(solve(at_puzzles("Ana"), "+"), "Leo"), "Eva")
    tab.click("leave", "puzzle")
    assert (tab.page.screen, "Whose go is it?" in tab.text("dialog")) == ("setup", True)
    assert len({it.face for it in tab.storage.ledger.people}) == 3


def test_a_chosen_solver_does_not_come_back_with_the_earlier_name():
    store = solve(pass_to(solve(at_puzzles("Ana"), "+"), "Leo"), "xx").store
    assert [marks(at_puzzles(name, store)) for name in ("Eva", "Ana")] == [".....", "+...."]


def test_a_solver_stays_while_another_tab_chooses_someone_else():
    one = solve(at_puzzles("Ana"), "+")
    pass_to(at_puzzles(store=one.store), "Leo")
    one.app.run(one.app.storage_changed)
    solve(one, "+++x").click("day-result")
    assert "4 of 5" in one.text("dialog")


def test_an_erased_solver_begins_afresh_and_is_in_no_backup_until_they_answer_again():
    one = solve(at_puzzles("Ana"), "+")
    profile(two := Tab(store=one.store), "Ana").click("forget", "confirm")
    one.app.run(one.app.storage_changed)
    one.tap("move", move="A")
    assert (marks(one), "answers" in json.loads(backup(two))) == (".....", False)
    assert marks(solve(one, "x")) == ".x..."


def test_two_people_who_are_joined_have_the_answers_of_both():
    tab = solve(pass_to(solve(at_puzzles("Ana"), "+x"), "Anna"), "x+x")
    tab.click("leave")
    rename(tab, "Anna", "Ana").click("confirm")
    assert marks(at_puzzles(store=tab.store)) == "++x.."


def test_answers_with_no_name_can_still_be_reached_once_there_are_names():
    tab = at_puzzles("Ana", solve(at_puzzles(), "++").store)
    tab.click("solvers")
    tab.tap("solver", index=1)
    assert marks(tab) == "++..."


@pytest.mark.parametrize("name", ["", " \u200b"])
def test_a_new_solver_needs_a_name(name):
    assert "Type a name" in pass_to(at_puzzles(), name).text("dialog")


@pytest.mark.parametrize("name", ["Ana", ""])
def test_answers_outlast_local_storage_and_come_back_from_a_backup(name):
    tab, bare = solve(at_puzzles(name), "+x+"), MemoryStore()
    bare.rows = tab.store.rows
    tab.click("leave")
    file = backup(tab)
    assert "3 answered puzzles" in preview(Tab(), file)
    assert "answered puzzle" not in preview(tab, file)
    for store in bare, restore(Tab(), file).store:
        assert marks(at_puzzles(name, store)) == "+x+.."


def test_with_no_database_answers_wait_in_local_storage():
    (store := MemoryStore()).database = "blocked"
    assert marks(solve(at_puzzles("Ana", store), "+x").reload()) == "+x..."


def test_two_devices_answers_add_up_and_a_right_one_stands():
    phone, tablet = solve(at_puzzles("Ana"), "+x"), solve(at_puzzles("ana"), "x+x")
    for tab in phone, tablet:
        tab.click("leave")
    assert marks(at_puzzles(store=restore(phone, backup(tablet)).store)) == "++x.."


def test_merging_is_the_same_in_any_order_and_twice():
    facts = [Answers("", {"7": it}) for it in ("a", "B", "b-C", "--a", "Ab")]
    for one, two, three in product(facts, repeat=3):
        assert one.merged(two).merged(three) == three.merged(one.merged(two).merged(one))
        assert one.merged(two).merged(three) == one.merged(two.merged(three))


def test_a_second_tab_shows_a_first_answer_and_does_not_replace_it():
    one = at_puzzles("Ana")
    two = at_puzzles(store=one.store)
    solve(one, "x")
    two.app.run(two.app.storage_changed)
    assert marks(solve(two, "+")) == "x...."


def test_answers_follow_a_renamed_person_and_show_in_the_profile():
    tab = solve(at_puzzles("Ana"), "+x")
    tab.click("leave")
    rename(tab, "Ana", "Anita")
    assert "Puzzles answered: 2. Right first time: 1." in profile(tab, "Anita").text("dialog")
    assert marks(at_puzzles(store=tab.store)) == "+x..."


def test_erasing_the_history_takes_peoples_answers_and_leaves_those_with_no_name():
    tab = solve(pass_to(solve(at_puzzles(), "+"), "Ana"), "xx")
    tab.click("leave")
    history(tab).click("clear-history", "confirm")
    assert [it["person"] for it in json.loads(backup(tab))["answers"]] == [""]
    assert marks(at_puzzles(store=tab.store)) == "+...."


def test_the_first_backup_with_answers_opens_whole():
    store = restore(Tab(), SAMPLE.read_bytes()).store
    assert [marks(at_puzzles(name, store)) for name in ("Ana", "")] == ["+x++x", "x+..."]


@pytest.mark.parametrize("given", [{"2031-04-09": "AZ"}, {"soon": "A"}, {"7": 1}, []])
def test_a_backup_with_a_damaged_answer_is_refused(given):
    data = json.loads(SAMPLE.read_bytes())
    data["answers"][0]["given"] = given
    assert 'data-action="confirm"' not in preview(Tab(), json.dumps(data))
