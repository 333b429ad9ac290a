"""A day's five puzzles on the screen: opening, answering, the calendar and sharing."""

import re
from datetime import date, timedelta

import pytest

from game.race.puzzles import book
from game.race.record import Roll
from tests.helpers.fakes import MemoryStore, Tab, buttons_in
from tests.helpers.games import stored_by_version
from tests.helpers.puzzles import DAY, TODAY, at_puzzles, letters, marks, shown, solve


def trap():
    """Return a tab at a puzzle in which a piece should flee, though another can capture."""
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(365)):
        tab = Tab(puzzle=str(day), n="3")
        race, best = tab.match.state, book.of_day(day, 3).best
        if any(it.captures for it in race.moves) and not race.moves[best].captures:
            return tab
    raise AssertionError


def test_the_address_opens_a_puzzle_and_the_answer_comes_only_with_a_choice():
    tab, (best, other) = Tab(puzzle=DAY, n="3"), letters(DAY, 3)
    assert tab.match.state == book.of_day(date(2027, 3, 9), 3).race
    assert tab.match.events == [Roll(tab.match.state.die)]
    assert not re.search("data-best|data-reason", tab.html)
    record = tab.record
    tab.tap("move", move=other)
    assert f'data-best="{best}"' in tab.html
    assert f"{best} is better" in tab.heard
    assert tab.page.animations
    assert (tab.record, marks(tab)) == (record, "..x..")


def test_before_the_answer_no_picture_or_word_sets_a_move_apart():
    tab = trap()
    assert not re.search("data-capture|capturing|prey|burst|hinted|<small", tab.html)
    said = re.findall(r"\b[A-D]: (\w+ \d)", tab.heard)
    assert said == [f"Forward {tab.match.state.die}"] * len(tab.match.state.moves)


def test_whoever_sees_through_a_trap_is_told_why_the_capture_was_worse():
    tab = solve(trap(), "+")
    assert re.search("Before you capture|A capture costs too much", tab.heard)


def test_the_five_follow_each_other_and_end_in_marks_that_give_no_move_away():
    tab = solve(Tab(puzzle=DAY), "+x++x")
    tab.device.shares = True
    tab.click("day-result")
    assert "3 of 5 right first time" in tab.text("dialog")
    tab.click("share-result")
    text, link = "🦍 Puzzles of 9 March\n🟩⬜🟩🟩⬜ 3/5", f"https://example.org/?puzzle={DAY}"
    assert tab.device.shared == [("Gorila", text, link)]


def test_the_next_is_the_next_open_one_going_round():
    assert shown(solve(Tab(puzzle=DAY, n="4"), "+++")) == (DAY, 1)


@pytest.mark.parametrize(("how", "number"), [("", 1), ("+x", 3), ("+++++", 1)])
def test_an_address_with_no_number_opens_the_first_open_one_or_else_the_first(how, number):
    assert shown(Tab(store=solve(Tab(puzzle=DAY), how).store, puzzle=DAY)) == (DAY, number)


def test_opening_again_shows_the_answer_and_another_try_changes_no_mark():
    tab = at_puzzles(store=solve(at_puzzles(), "+x").store)
    assert f"Not {letters(TODAY, 2)[1]}." in tab.html
    tab.click("try-again")
    assert "data-best" not in tab.html
    assert (marks(solve(tab, "+")), "Yes," in tab.html) == ("+x...", True)


@pytest.mark.parametrize("tab", [at_puzzles, lambda: Tab(puzzle=DAY)])
def test_a_reload_stays_at_the_puzzle_that_was_just_answered(tab):
    again = solve(tab(), "+x").reload()
    assert (shown(again)[1], "data-best" in again.html) == (2, True)


@pytest.mark.parametrize("how", ["", "+x", "+++++"])
def test_a_reload_after_midnight_shows_today_and_offers_a_yesterday_that_was_begun(how):
    tab = solve(at_puzzles(), how)
    tab.store.day = "2031-04-10"
    tab = tab.reload()
    assert (shown(tab), "Yesterday" in tab.html) == (("2031-04-10", 1), bool(how))
    if how:
        tab.click("puzzle")
        assert (shown(tab)[0], marks(tab)) == (TODAY, how.ljust(5, "."))


def test_a_day_that_an_address_names_stays_after_midnight():
    tab = Tab(puzzle=TODAY)
    tab.store.day = "2031-04-10"
    assert shown(tab.reload()) == (TODAY, 1)


@pytest.mark.parametrize("name", ["2027-02-30", "tomorrow", "0", "281", "9" * 5000, "²", "-1"])
def test_an_invalid_date_is_refused_and_named_in_the_message(name):
    tab = Tab(puzzle=name)
    assert (tab.page.screen, "There is no puzzle" in tab.text("dialog")) == ("setup", True)


@pytest.mark.parametrize("number", ["0", "6", "-1", "two", "2.5", "9" * 5000])
def test_an_invalid_number_is_refused(number):
    assert "they go from 1 to 5" in Tab(puzzle=DAY, n=number).text("dialog")


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2028-02-29"])
def test_every_valid_date_has_puzzles_and_a_calendar(day):
    tab = solve(Tab(puzzle=day), "+")
    tab.click("calendar")
    assert f'data-day="{day}"' in tab.text("dialog")
    tab.click("month")


def test_the_calendar_opens_at_the_puzzles_month_and_tells_right_from_wrong():
    tab = solve(at_puzzles(), "x")
    tab.click("calendar")
    days = [it["day"] for it in buttons_in(tab.page.views["dialog"]) if "day" in it]
    assert (days[0], days[-1], len(days)) == ("2031-04-01", TODAY, 9)
    assert "9 April: 0 of 1 right first time" in tab.text("dialog")
    assert 'class="right"' not in tab.text("dialog")
    tab.click("month", "puzzle")
    solve(tab, "++").click("calendar")
    assert "1 March: 2 of 2 right first time" in tab.text("dialog")


def test_days_that_were_stored_with_one_puzzle_stay_in_the_calendar():
    tab = solve(at_puzzles("Eva", MemoryStore(stored_by_version(2))), "+")
    tab.click("calendar")
    assert re.search("9 April: (missed|right first time); 1 of 1", tab.text("dialog"))
    assert "Puzzles answered: 1." in tab.text("dialog")


def test_extra_puzzles_come_on_request_each_once_and_survive_a_reload():
    tab, seen = Tab(puzzle="1"), set()
    for _ in range(3):
        tab.tap("move", move="A")
        tab.click("another-puzzle")
        seen.add(tab.record)
    assert len(seen) == 3
    assert tab.reload().record == tab.record
    done = ",".join(f'"{n + 1}":true' for n in range(book.EXTRAS))
    store = MemoryStore(puzzles=f'{{"format":"gorila/puzzles","version":1,"solved":{{{done}}}}}')
    (tab := at_puzzles(store=store)).click("calendar", "another-puzzle")
    assert "every extra puzzle" in tab.text("dialog")


def test_the_puzzles_are_fetched_when_opened_and_a_failure_can_be_tried_again():
    tab, waiting = Tab(), []
    tab.store.fetch_part = waiting.append
    assert tab.store.parts_fetched == []
    tab.click("puzzle")
    waiting.pop()(False)
    assert "could not be downloaded" in tab.text("dialog")
    tab.click("confirm")
    waiting.pop()(True)
    assert (tab.page.dialog_is_open, shown(tab)) == (False, (TODAY, 1))
