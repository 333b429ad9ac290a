"""A run in the page: its result, watching its games, and reports that cannot be trusted."""

import json
import re

import pytest

from game.race.analysis.choices import choices
from game.workshop.arena.contest import Contest
from tests.helpers.workshop import FIRST, WorkshopTab, reports, wins

LAST = FIRST.replace("0", "-1")
PRINTING = "def choose(race):\n    print('<b>rolled', race.die)\n    return race.moves[0]"
HONEST = json.loads(reports(FIRST, Contest(games=6))[-1])
GAME = HONEST["games"][0]


def test_the_result_is_that_of_the_chosen_contest():
    html = WorkshopTab().run(FIRST, against="easy", players=4, games=9, seed=7).html
    won = wins(FIRST, Contest("easy", 4, 9, 7))
    assert f'data-result="" data-games="9" data-wins="{won}"' in html
    assert "An equal player would win 25%" in html


def test_the_bar_fills_as_games_come_and_stop_keeps_them():
    tab = WorkshopTab().type(FIRST).start().report(json.dumps({"games": HONEST["games"][:2]}))
    assert '<progress max="6" value="2">' in tab.html
    tab.click("stop").wait(1)
    assert (tab.sandbox.request, "data-result" in tab.html) == (None, False)
    assert "of 2 games" in tab.html


@pytest.mark.parametrize("fields", [{"games": 0}, {"games": "many"}, {"seed": -1}, {"seed": ""}])
def test_a_bad_number_is_refused_by_name(fields):
    tab = WorkshopTab().start(**fields)
    assert (tab.sandbox.runs, "is not a whole number" in tab.text("dialog")) == (0, True)


def test_a_run_is_compared_with_the_one_before_if_only_the_code_differs():
    tab = WorkshopTab().run(LAST, games=40)
    assert "better than “My bot” last time" in tab.run(FIRST, games=40).html
    assert "ast time" not in tab.run(LAST, games=40, seed=2).html


def test_the_three_costliest_choices_are_shown_with_priscillas_move_and_a_reason():
    tab = WorkshopTab().run(LAST)
    runs = tab.app.runs
    every = [it.lost for game in range(6) for it in choices(runs.latest.match(game))]
    assert [it.choice.lost for it in runs.costly] == sorted(every, reverse=True)[:3]
    assert tab.html.count("Priscilla would play") == tab.html.count("data-reason") == 3
    tab.tap("watch", game=runs.costly[0].game, step=runs.costly[0].choice.at)
    assert len(tab.app.stage.screen.match.states[tab.app.stage.screen.step].moves) > 1


def test_any_game_can_be_watched_with_what_the_bot_printed_as_text():
    tab = WorkshopTab().run(PRINTING, players=4)
    tab.tap("set", field="watch", value=6).click("watch-number")
    match = tab.app.stage.screen.match
    for at, race in [*enumerate(match.states)][:150]:
        if race.moves and race.turn == 0:
            assert f"&lt;b&gt;rolled {race.die}<" in tab.tap("seek", value=at).text("stage")
    assert (tab.bench.is_watching, tab.bench.depth) == (True, 1)
    assert not tab.do(tab.app.moved, -1).bench.is_watching
    tab.tap("set", field="watch", value=7).click("watch-number")
    assert "from 1 to 6" in tab.text("dialog")


def test_a_mistake_marks_its_line_and_its_position_can_be_seen():
    tab = WorkshopTab().run(FIRST.replace("return", "if race.die != 3: return") + "    1 / 0")
    assert 'data-error="exception" data-line="3"' in tab.html
    assert ("ZeroDivisionError" in tab.html, tab.editor.marked) == (True, 3)
    screen = tab.click("watch").app.stage.screen
    assert (screen.match.states[screen.step].die, screen.match.state.turn) == (3, 0)


def test_a_bot_that_falls_silent_is_stopped_and_one_that_keeps_moving_is_not():
    tab = WorkshopTab().start()
    for _ in range(5):
        tab.wait(6).report('{"games": []}')
    assert tab.sandbox.request
    assert 'data-error="too_slow"' in tab.wait(9).html
    assert not tab.sandbox.request


def test_a_sandbox_that_does_not_start_says_so_and_can_be_tried_again():
    tab = WorkshopTab().click("run")
    assert "could not be started" in tab.do(tab.sandbox.on_failure).html
    assert "data-result" in tab.run().html


@pytest.mark.parametrize(
    "report",
    [
        "",
        "[" * 9999,
        {"games": 3},
        {"games": [GAME] * 7},
        {"games": [GAME | {"won": 1}]},
        {"games": [GAME | {"moves": "9"}]},
        {"games": [GAME | {"printed": [[0]]}]},
        {"games": [GAME | {"printed": [[0, "a" * 200_000]]}]},
        {"games": [], "mistake": {"kind": "<img>", "detail": ""}},
        {"games": [it | {"won": True} for it in HONEST["games"]]},
        {"games": [it | {"moves": it["moves"][:9]} for it in HONEST["games"]]},
        {"games": [it | {"moves": "3" * 99} for it in HONEST["games"]]},
    ],
    ids=lambda it: str(it)[:40],
)
def test_a_forged_report_makes_the_run_void(report):
    tab = WorkshopTab().type(FIRST).start()
    tab.report(report if isinstance(report, str) else json.dumps(report)).wait(1)
    assert (re.findall('data-(?:error="(\\w+)"|result)', tab.html), tab.sandbox.request) == (
        ["tampered"],
        None,
    )


def test_a_flood_of_reports_ends_the_run():
    tab = WorkshopTab().start()
    for _ in range(600):
        tab.report('{"games": []}')
    assert 'data-error="tampered"' in tab.html


@pytest.mark.parametrize("line", [10**30, -1, "1", True])
def test_a_forged_mistake_stays_text_and_within_the_bot(line):
    mistake = {"kind": "exception", "line": line, "detail": "<script>" * 999}
    report = {"games": [], "mistake": mistake, "unfinished": GAME, "in_game": True}
    tab = WorkshopTab().type(FIRST).start().report(json.dumps(report))
    assert ("<script" in tab.html, tab.editor.marked in (None, 3)) == (False, True)


def test_a_void_run_earns_no_star_even_if_watching_finds_it_out():
    tab = WorkshopTab().type(FIRST).start("check")
    tab.report(json.dumps({"games": [{"moves": "", "won": True, "printed": []}] * 400}))
    tab.click("watch").wait(1)
    assert ("tampered" in tab.html, tab.reload().app.library.current.lessons) == (True, ())


def test_the_number_to_watch_begins_at_one_with_each_run():
    tab = WorkshopTab().run().tap("set", field="watch", value=6).run(games=3).click("watch-number")
    assert "Game 1<" in tab.text("stage")
