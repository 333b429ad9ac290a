"""The table rule `expedition`: its rules, its record, and steering for bananas."""

import json
from random import Random

import pytest

from game.records.links import short_fragment
from game.records.reading import read
from game.records.record import replay
from game.trail.bots.levels import decide
from game.trail.record import Draw, options, summary
from game.trail.rules import BANANAS, Rules
from simulation.trail import Bot, play, timed_round
from tests.helpers.fakes import Tab, lay, playing
from tests.helpers.games import played, record, refused
from tests.helpers.positions import holding, round_with, trail, walk


def expedition(hand, rival="", **more):
    return round_with({0: hand, 2: rival}, expedition=True, **more)


def test_the_deck_has_every_arrow_twice_and_the_same_five_gorillas():
    piles = record("trail", rules={"expedition": True})["piles"]
    assert (sum(map(len, piles)), sum(pile.count("G") for pile in piles)) == (125, 5)
    with refused("wrong_deck"):
        replay(record("trail", piles=piles))
    with refused("wrong_deck"):
        replay(record("trail", version=2) | {"rules": {"expedition": True}})


def test_a_gorilla_needs_five_cards_before_it():
    four = walk(expedition("U U U U L G"), 0, "U U U U")
    with refused("path_too_short"):
        walk(four, 0, "G")
    assert not any("G" in event for event in options(four))
    assert walk(four, 0, "L G").last_round.caller == 0


def test_a_gorilla_that_is_too_early_does_not_keep_a_round_going():
    ended = walk(expedition("U G", pile=""), 0, "U")
    assert (ended.rounds, ended.last_round.caller) == (1, None)


def test_any_card_picks_a_banana_which_scores_three_once_the_round_is_over():
    before = walk(expedition("R R U U U L L G"), 0, "R R U U U L L")
    assert (before.scores()[0], len(before.bananas_left())) == (0, 4)
    after = walk(before, 0, "G")
    assert (after.scores()[0], summary(after)["bananas"]) == (7 + 5 + 2 * 3, {"0": 2, "2": 0})
    assert after.bananas_left() == list(BANANAS)


def test_a_discarded_path_keeps_no_banana_and_an_unchecked_wrong_one_does():
    wrong = walk(expedition("U U U U L G", "D D D D"), 0, "U U U U L")
    assert summary(wrong.lay(0, "G", (6, 4), None))["bananas"] == {"0": 0, "2": 0}
    astray = walk(expedition("U U U U U", "R R R R D G"), 0, "U U U U").lay(0, "U", (4, 5), "U")
    assert summary(walk(astray, 2, "R R R R D G"))["bananas"]["0"] == 1


def test_only_an_expedition_names_the_rule_and_needs_version_2():
    far, near = trail(expedition=True), trail(expedition=False)
    assert (json.loads(far.text())["version"], json.loads(near.text())["version"]) == (2, 2)
    assert "expedition" not in near.text()
    assert "bananas" not in near.summary()
    assert read(short_fragment(played(far))).text() == far.text()
    with refused("needs_version"):
        replay(json.loads(far.text()) | {"version": 1})


def test_an_expedition_is_dealt_from_the_start_page_and_again_for_a_rematch():
    tab = Tab(game="trail", pace="0", typed={"expedition": True, "seat_0": "hard"})
    tab.click("start")
    tab.wait(9)
    assert "Bananas" in tab.text("dialog")
    tab.tap("rematch")
    assert sum(map(len, tab.match.states[0].piles)) == 125


def test_the_page_shows_and_tells_a_banana_and_flies_it_to_the_score():
    tab = playing(holding("U U U U L G", expedition=True))
    assert tab.html.count('data-banana="left"') == 5
    for card in "UUUU":
        lay(tab, card)
    assert ("picks a banana" in tab.heard, tab.html.count('data-banana="picked"')) == (True, 1)
    lay(tab, "L")
    lay(tab, "G")
    tab.wait(20)
    assert sum("#banana" in str(flight.picture) for flight in tab.page.flights) == 1


def test_hard_turns_towards_a_banana_and_draws_rather_than_turn_away():
    assert decide(walk(expedition("U U U L R D"), 0, "U U"), 0, "hard", Random(0)).heading == "U"
    assert isinstance(decide(expedition("D"), 0, "hard", Random(0)), Draw)


@pytest.mark.parametrize("seats", [(0, 2), (0, 1, 2, 3)])
def test_hard_picks_more_bananas_and_no_expedition_gets_stuck(seats):
    table = dict.fromkeys(seats, Bot("normal", "normal")) | {0: Bot("hard", "normal")}
    ends = [play(table, timed_round, Random(n), Rules(expedition=True)) for n in range(20)]
    hard, normal = (sum(end.seat_states[seat].bananas for end in ends) for seat in (0, 2))
    assert hard > 1.5 * normal
