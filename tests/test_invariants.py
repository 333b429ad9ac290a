"""What the page counts on from every game in the catalogue."""

import copy
import json
import random

import pytest

from game.catalog import GAMES
from game.records.links import short_fragment
from game.records.match import Match
from game.records.reading import read
from game.refusal import Refusal
from tests.helpers.games import random_match


@pytest.fixture(scope="module", params=GAMES)
def matches(request):
    return [random_match(request.param, seed) for seed in range(6)]


def some_moments(match, count=40):
    """The first state, the last, and a sample of the others."""
    sample = random.Random(1).choices(match.states, k=count)
    return [match.states[0], *sample, match.state]


def test_a_game_ends_and_until_then_has_a_legal_event(matches):
    for match in matches:
        *going, end = match.states
        assert all(match.rulebook.options(state) and not state.over for state in going)
        assert end.over
        assert not match.rulebook.options(end)


def test_exactly_the_options_are_accepted_and_no_attempt_changes_the_state(matches):
    seen = {repr(event): event for match in matches for event in match.events}
    for match in matches:
        for state in some_moments(match):
            before, legal = copy.deepcopy(state), match.rulebook.options(state)
            assert len(set(map(repr, legal))) == len(legal)
            for event in [*legal, *seen.values()]:
                try:
                    match.rulebook.apply(state, event)
                except Refusal:
                    assert event not in legal
                else:
                    assert event in legal
            assert state == before


def test_a_refused_event_is_not_recorded(matches):
    match = Match(matches[0].setup, matches[0].events[:9])
    before = match.text(), list(match.states)
    with pytest.raises(Refusal):
        match.add(["sneeze"])
    assert (match.text(), match.states) == before


def test_everyone_has_a_place_at_any_time(matches):
    for match in matches:
        for state in some_moments(match):
            places = state.places()
            assert places.keys() == match.players.keys()
            assert all(
                p == 1 + sum(other < p for other in places.values()) for p in places.values()
            )


def test_a_summary_is_plain_json(matches):
    for match in matches:
        for state in some_moments(match):
            summary = match.rulebook.summary(state)
            assert json.loads(json.dumps(summary)) == summary
            assert summary["over"] is state.over


@pytest.mark.parametrize("write", [Match.text, short_fragment])
def test_a_game_is_its_record(matches, write):
    for match in matches:
        again = read(write(match))
        assert (again.setup, again.events, again.states) == (
            match.setup,
            match.events,
            match.states,
        )


def test_the_text_keeps_up_with_new_events_and_with_undo(matches):
    whole = matches[0]
    match = Match(whole.setup)
    for length in (0, 1, 1, 20, 7, 0, 12):
        if length < len(match.events):
            match.rewind(length)
        for event in whole.events[len(match.events) : length]:
            match.add(event)
        assert json.loads(match.text())["events"] == whole.events[:length]
        assert match.states == whole.states[: length + 1]
