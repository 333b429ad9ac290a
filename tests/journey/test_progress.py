"""Tests the map, a person's progress, the rewards, and fetching the journey when it is opened."""

import json
from pathlib import Path

import pytest

from game.journey.definition import CAMPAIGN
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import (
    backup,
    face_of,
    finish,
    finished,
    history,
    preview,
    profile,
    rename,
    restore,
    resume,
    shelf,
    win,
)
from tests.helpers.games import link
from tests.helpers.journeys import (
    at_map,
    complete,
    lay,
    level,
    open_level,
    parts,
    solution,
    stones,
)

SAMPLE = Path(__file__).parent.parent / "storage/samples/backup-3-journey.json"


def test_any_level_opens_and_the_map_only_suggests_the_next():
    tab = at_map("Eva")
    assert stones(tab) == {1: "the next one"}
    complete(complete(tab, 1), 57)
    assert stones(tab) == {1: "perfect", 2: "the next one", 57: "perfect"}


@pytest.mark.parametrize("name", ["Eva", ""])
def test_the_best_result_stands_and_outlasts_local_storage(name):
    tab = complete(at_map(name), 5, "R")
    assert stones(tab)[5] == "done"
    complete(complete(tab, 5), 5, "R")
    assert stones(tab)[5] == "perfect"
    tab.store.clear()
    assert stones(at_map(name, tab.store))[5] == "perfect"


def test_each_person_has_their_own_progress_whatever_they_are_renamed_to():
    store = complete(at_map("Eva"), 3).store
    leo = at_map("Leo", store)
    assert 3 not in stones(leo)
    assert "Levels done: 1 of 60, 1 perfect." in profile(leo, "Eva").text("dialog")
    rename(leo, "Eva", "Evita")
    assert stones(at_map("Evita", store))[3] == "perfect"


def test_a_level_is_no_finished_game_and_leaves_the_shelf():
    tab = complete(at_map("Eva"), 1)
    assert (finished(tab), shelf(tab)) == (0, [])


def test_levels_that_were_played_with_no_name_can_be_claimed():
    tab = at_map("Eva", complete(at_map(), 1).store)
    assert 2 not in stones(tab)
    tab.click("claim", "confirm")
    assert stones(tab) == {1: "perfect", 2: "the next one"}
    assert 'data-action="claim"' not in at_map("Leo", tab.store).html


def test_a_claim_brings_the_begun_levels_and_is_still_offered_after_a_level_of_ones_own():
    store = lay(open_level(complete(complete(at_map(), 1), 2), 17), "D").store
    tab = complete(at_map("Eva", store), 3)
    tab.tap("map")
    tab.click("claim", "confirm")
    assert stones(tab) == dict.fromkeys((1, 2, 3), "perfect") | {4: "the next one", 17: "begun"}
    lay(open_level(tab, 17), *solution(17)[1:]).wait(5)
    assert stones(tab)[17] == "perfect"
    assert stones(at_map("", store)) == {1: "the next one"}


@pytest.mark.parametrize("erasure", ["forget", "clear-history"])
@pytest.mark.parametrize("name", ["Eva", ""])
def test_levels_count_again_after_the_child_who_began_one_was_erased(erasure, name):
    tab = lay(open_level(complete(at_map("Eva"), 1), 5), "U")
    win(tab)
    (profile(tab, "Eva") if erasure == "forget" else history(tab)).click(erasure, "confirm")
    tab = at_map(name, tab.store)
    lay(resume(tab, 0), "R", "D").wait(5)
    expected = {1: "the next one", 5: "perfect", 6: "perfect"}
    assert stones(complete(tab, 6)) == expected
    owner = "Eva" if erasure == "clear-history" else name
    assert stones(at_map(owner, restore(Tab(), backup(tab)).store)) == expected


def test_resuming_takes_the_level_of_whoever_is_on_the_start_page():
    store = lay(open_level(at_map("Eva"), 7), "R").store
    lay(open_level(at_map("Leo", store), 8), "U")
    for name, words in ("Eva", "<h1>Level 7"), ("Leo", "<h1>Level 8"), ("Ana", "journey-map"):
        tab = at_map(name, store)
        tab.click("home", "resume")
        assert words in tab.html


def test_a_child_who_is_given_a_name_in_the_history_keeps_their_seat_and_levels():
    tab = rename(complete(at_map(), 1), "Sun", "Ana")
    tab.tap("home")
    tab.click("start")
    assert ("Ana" in tab.html, stones(tab)[1]) == (True, "perfect")


def test_the_map_opens_in_the_world_that_was_just_left():
    tab = at_map("Eva")
    for left, focused in (35, "35"), (4, "1"):
        open_level(tab, left).click("map")
        assert [it.data["level"] for it in parts(tab, "focus")] == [focused]


def test_the_start_page_leads_back_to_the_map_from_an_invitation_and_its_rematch():
    tab = complete(at_map("Eva", pace="0"), 10)
    tab.click("confirm")
    finish(tab).click("rematch", "home", "start")
    assert "journey-map" in tab.html


def test_a_level_with_no_cards_left_on_it_is_not_begun():
    tab = complete(at_map("Eva"), 3)
    tab.click("take-back")
    assert stones(tab)[3] == "perfect"


def test_a_reward_also_comes_to_a_child_who_leaves_for_the_map_at_once():
    tab = lay(open_level(at_map("Eva"), 10), *solution(10))
    tab.click("map")
    assert ("A present from" in tab.text("dialog"), face_of(tab, "Eva")) == (True, "garland")


def test_a_level_in_progress_survives_a_reload_and_a_visit_to_another():
    tab = lay(open_level(at_map("Eva"), 17), "D", "D")
    record, tab = tab.record, tab.reload()
    assert tab.record == record
    lay(open_level(tab, 4), "D")
    assert stones(tab) == {1: "the next one", 4: "begun", 17: "begun"}
    assert open_level(tab, 17).record == record
    assert json.loads(open_level(at_map("Leo", tab.store), 17).record)["events"] == []


def test_a_card_taken_back_from_priscilla_survives_a_reload_too():
    tab = complete(at_map("Eva"), 3)
    tab.tap("take-back", keep=2)
    tab.wait(5)
    tab = tab.reload()
    assert len(tab.match.events) == 2
    assert stones(tab)[3] == "perfect, begun"


def test_looking_at_levels_leaves_nothing_behind():
    tab = at_map("Eva")
    for number in range(1, 20):
        open_level(tab, number)
    assert len(tab.storage.shelf.unfinished()) <= 1


def test_a_backup_adds_the_better_results_and_the_levels_in_progress():
    phone = lay(open_level(complete(complete(at_map("Eva"), 5), 1), 17), "D")
    tablet = complete(complete(at_map("Eva"), 5, "R"), 2)
    file = backup(phone)
    assert "2 levels of the journey" in preview(tablet, file)
    tablet = at_map("Eva", restore(tablet, file).store)
    assert stones(tablet) == {
        1: "perfect",
        2: "perfect",
        3: "the next one",
        5: "perfect",
        17: "begun",
    }
    assert "levels of the journey" not in preview(tablet, file)


def test_the_frozen_backup_opens_whole():
    store = restore(Tab(), SAMPLE.read_bytes()).store
    assert stones(at_map("Eva", store)) == {
        1: "the next one",
        5: "done",
        10: "perfect",
        17: "begun",
    }
    nameless = at_map("", store)
    assert stones(nameless) == {1: "perfect", 2: "the next one"}
    assert face_of(nameless, "Eva") == "garland"


@pytest.mark.parametrize(
    ("number", "game"), [*zip(CAMPAIGN.rewards, ["race", "trail"] * 3, strict=True)]
)
def test_each_world_ends_with_a_hat_and_an_invitation_to_a_game_for_little_ones(number, game):
    tab, reward = complete(at_map("Eva"), number), CAMPAIGN.rewards[number]
    assert ("A present from" if number < 60 else "the end of the journey") in tab.text("dialog")
    tab.click("confirm")
    eva, host = tab.match.players.values()
    assert (tab.match.setup.game, eva.name, eva.face, host.bot) == (game, "Eva", *reward)
    assert tab.match.states[0].pieces[0] != (-1,) * 4 if game == "race" else tab.table.notes.calm
    assert f'data-face="{reward.hat}"' in profile(tab, "Eva").text("dialog")


def test_a_hat_can_be_taken_off_and_is_not_put_on_again():
    tab = complete(at_map("Eva"), 10)
    tab.tap(**parts(tab, "face", "dialog")[1].data)
    complete(tab, 10)
    assert (tab.page.dialog_is_open, face_of(tab, "Eva")) == (False, "plain")


def test_a_child_with_no_name_wears_the_hat_too():
    tab = complete(at_map(), 10)
    tab.click("confirm")
    assert tab.match.players[0].face == "garland"


def test_an_invitation_is_open_before_its_hat_is_given():
    tab = at_map("Eva")
    tab.tap("reward", level=20)
    assert (parts(tab, "face", "dialog"), face_of(tab, "Eva")) == ([], "plain")
    tab.click("confirm")
    assert tab.match.setup.game == "trail"


def test_a_level_from_a_link_counts_for_nobody():
    tab = lay(Tab(link=link(level(1, "R"))), "R")
    tab.wait(5)
    assert tab.match.state.is_perfect
    assert (tab.text("notice"), tab.reload().storage.documents.kept_aside()) == ("", [])
    assert stones(at_map("Eva", tab.store)) == {1: "the next one"}


@pytest.mark.parametrize("text", ["7", "07", " 7 "])
def test_the_address_opens_a_level_and_a_reload_keeps_its_cards(text):
    tab = lay(Tab(level=text), solution(7)[0])
    assert ("Level 7" in tab.html, len(tab.reload().match.events)) == (True, 1)


@pytest.mark.parametrize("text", ["0", "61", "-1", "7.5", "seven", ""])
def test_an_address_with_no_such_level_says_so(text):
    assert "They go from 1 to 60." in Tab(level=text).text("dialog")


def test_nothing_is_fetched_until_the_journey_is_chosen():
    tab = Tab()
    tab.click("start")
    assert tab.store.parts_fetched == []
    assert at_map(store=tab.store).store.parts_fetched == ["journey"]


def test_a_failed_download_says_so_and_can_be_tried_again():
    store, waiting = MemoryStore(), []
    store.fetch_part = waiting.append
    tab = at_map(store=store)
    waiting.pop()(False)
    assert "could not be downloaded" in tab.text("dialog")
    tab.click("confirm")
    waiting.pop()(True)
    assert (tab.page.dialog_is_open, "journey-map" in tab.html) == (False, True)
