"""Tests that Back closes what is open and then goes up, and that a reload keeps its place."""

import pytest

from tests.helpers.fakes import MemoryStore, Tab, at_table
from tests.helpers.family import finish, start
from tests.helpers.games import link
from tests.helpers.positions import choice


def shown(tab):
    return tab.page.screen + "+" * tab.page.dialog_is_open


def way_out(tab):
    """Press Back until the next would leave the site, and return what was shown each time."""
    seen = []
    while tab.address.at:
        tab.go(-1)
        seen.append(shown(tab))
    return seen


@pytest.fixture
def ended():
    return finish(start(name_0="Ana", name_2="Leo", quick=False), "easy")


@pytest.mark.parametrize(
    ("actions", "screens"),
    [
        ("", "table setup"),
        ("change-rules", "table+ table setup"),
        ("watch", "table+ table setup"),
        ("moments watch", "table+ table setup"),
        ("watch leave watch leave watch leave home", ""),
        ("rematch menu", "table setup"),
        ("rematch menu watch", "table setup"),
        ("home rules", "setup"),
        ("home history open", "setup+ setup"),
        ("home history watch-past", "setup+ setup"),
        ("home history watch-past leave watch-past leave close", ""),
        ("home history profile watch-past", "setup+ setup+ setup"),
        ("home history profile forget", "setup+ setup+ setup"),
        ("home puzzle calendar", "puzzle setup"),
        ("home puzzle calendar puzzle calendar puzzle", "setup"),
    ],
)
def test_back_closes_a_sheet_or_goes_up_one_level(ended, actions, screens):
    for action in actions.split():
        ended.click(action)
        ended.wait(1)
    assert way_out(ended) == screens.split()


def test_forward_returns_to_what_back_has_left_but_opens_no_sheet():
    tab, seen = at_table(choice()), []
    tab.click("menu", "watch")
    for steps in -2, 1, 1, -1:
        tab.go(steps)
        seen.append(shown(tab))
    assert seen == ["setup", "table", "viewer", "table"]
    tab.click("menu")
    tab.go(-1)
    tab.go(1)
    assert (shown(tab), tab.address.at) == ("table", 1)


@pytest.mark.parametrize(("review", "step"), [("watch", "back"), ("moments", "forward")])
def test_a_reload_keeps_a_reviews_step_and_its_way_back(ended, review, step):
    ended.click(review)
    ended.wait(60)
    first = ended.screen.step
    ended.tap(step)
    again = ended.reload()
    again.wait(60)
    assert (again.screen.step != first, again.html) == (True, ended.html)
    assert way_out(again) == ["table+", "table", "setup"]


@pytest.mark.parametrize("review", ["watch", "moments"])
def test_a_step_beyond_the_end_is_the_last(ended, review):
    ended.click(review)
    ended.app.router.place = place = ended.app.router.place._replace(step=10**6)
    ended.address.remember(place, 3)
    again = ended.reload()
    again.wait(60)
    assert 0 < again.screen.step <= len(again.match.events)


def test_a_reload_in_a_review_stays_there_though_the_address_names_a_game():
    tab = Tab(game="race")
    tab.click("start", "menu", "watch")
    assert shown(tab.reload()) == "viewer"


def test_an_update_waits_while_a_notice_is_shown():
    tab = Tab(store=MemoryStore({"save:race": "{"}))
    assert (bool(tab.text("notice")), tab.page.idle) == (True, False)
    tab.click("dismiss")
    assert tab.page.idle


def test_back_does_not_open_a_link_that_an_earlier_entry_still_holds():
    tab = Tab(link(choice()))
    tab.address.link = link(choice())
    assert way_out(tab) == ["setup"]
