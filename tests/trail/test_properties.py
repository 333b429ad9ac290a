"""What holds at every moment of a trail game, however carelessly it is played."""

import random
from collections import Counter
from itertools import pairwise, product
from math import dist

import pytest

from game.records.record import replay
from game.seats import FOUR_SEATS
from game.trail.record import options
from game.trail.rules import DECK, GORILLA, SIZE, STEPS, Rules
from game.trail.ui.table_view import paths_of, seat_views_in_play
from tests.helpers.games import record

COMBINATIONS = [Rules(*flags) for flags in product((False, True), repeat=3)]


def careless_game(rules, seed):
    """In every other game nobody calls while anything else is possible, so the piles run out."""
    rng = random.Random(seed)
    match = replay(
        record("trail", rng.sample(FOUR_SEATS, 2 + seed % 3), seed, rules=rules._asdict())
    )
    while legal := options(match.state):
        others = [event for event in legal if GORILLA not in event]
        match.add(rng.choice(others if seed % 2 and others else legal))
    return match.states


@pytest.fixture(scope="module", params=COMBINATIONS, ids=lambda r: "".join(f"{f:d}" for f in r))
def games(request):
    return [
        careless_game(request.param, seed) for seed in range(10 if request.param.expedition else 30)
    ]


def moments(games):
    return [trail for states in games for trail in states]


def test_the_cards_are_always_all_accounted_for(games):
    for trail in moments(games):
        cards = [*trail.discards, *(card for pile in trail.piles for card in pile)]
        for seat_state in trail.seat_states.values():
            cards += [
                *seat_state.hand,
                *seat_state.score_pile,
                *(laid.card for laid in seat_state.path),
            ]
        assert Counter(cards) == trail.rules.deck


def test_every_game_ends_within_five_rounds(games):
    assert all(end.over and end.rounds <= DECK[GORILLA] for *_, end in games)


def test_no_two_cards_or_next_cells_share_a_cell_and_all_are_on_the_table(games):
    for trail in moments(games):
        cells = [laid.cell for seat_state in trail.seat_states.values() for laid in seat_state.path]
        cells += [
            seat_state.next_cell
            for seat_state in trail.seat_states.values()
            if seat_state.next_cell
        ]
        assert len(cells) == len(set(cells))
        assert all(0 <= x < SIZE and 0 <= y < SIZE for x, y in cells)


def test_a_path_has_no_gaps(games):
    for trail in moments(games):
        for seat_state in trail.seat_states.values():
            assert all(dist(a.cell, b.cell) == 1 for a, b in pairwise(seat_state.path))


def test_the_table_offers_and_bars_just_what_the_rules_do(games):
    for trail in moments(games)[::7]:
        for seat_view in seat_views_in_play(paths_of(trail.seat_states), trail.seats, guided=False):
            seat, cell = seat_view.seat, seat_view.next_cell
            assert [*seat_view.offers] == [it for it in trail.open_cells(seat) if it != cell]
            barred = [way for way in STEPS if cell and trail.mistakes(seat, cell, way)]
            assert [*seat_view.blocked] == barred


def test_a_round_can_always_go_on_without_a_mistake(games):
    for trail in moments(games):
        if trail.in_round and not any(trail.piles):
            assert any(not laid.mistakes for seat in trail.seats for laid in trail.lays(seat))


def test_scores_change_only_when_a_round_ends_and_never_fall(games):
    for states in games:
        for before, after in pairwise(states):
            gains = [after.scores()[seat] - before.scores()[seat] for seat in after.seats]
            assert min(gains) >= 0
            assert after.rounds > before.rounds or not any(gains)


def test_these_games_include_empty_piles_boxed_in_players_and_discarded_gorillas(games):
    ends, guided = [states[-1] for states in games], games[0][0].rules.guided
    assert any(end.last_round.caller is None for end in ends) or guided
    assert any(not any(end.piles) for end in ends)
    assert any(not t.open_cells(seat) for t in moments(games) for seat in t.seats) is not guided
    assert any(GORILLA in end.discards for end in ends) is not guided
