"""Records and seeded random games, for the tests of rules and records."""

import base64
import json
import random
from contextlib import contextmanager

import pytest

from game import catalog
from game.records.match import replay
from game.refusal import Refusal
from game.seats import SEATS
from game.trail.record import shuffled_piles

DEALS = {
    "race": lambda seats, rng: {"first": rng.choice(seats)},
    "trail": lambda seats, rng: {"piles": shuffled_piles(len(seats), rng)},
}


@contextmanager
def refused(name, event=None):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.name, caught.value.event) == (name, event)


def record(game, seats=(0, 2), seed=0, /, **fields):
    """A record with no events yet, but for what `fields` says."""
    return {
        "format": f"gorila/{game}",
        "version": 1,
        "players": [{"seat": seat, "name": f"Player {seat}", "bot": None} for seat in seats],
        **DEALS[game](seats, random.Random(seed)),
        "events": [],
        **fields,
    }


def random_match(game, seed, limit=20_000, **fields):
    """Random seats, rules and legal events, until the game is over or `limit` is reached."""
    rng = random.Random(seed)
    seats = rng.sample(SEATS, 2 + seed % 3)
    rules = {rule: rng.random() < 0.5 for rule in catalog.rulebook(game).RULE_DEFAULTS}
    match = replay(record(game, seats, seed, **{"rules": rules, **fields}))
    while not match.state.over and len(match.events) < limit:
        options = match.rulebook.options(match.state)
        # Stopping as readily as rolling would cut every game for places short.
        weights = [0.005 if event == ["stop"] else 1 for event in options]
        match.add(rng.choices(options, weights)[0])
    return match


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def long_fragment(data):
    return "#record=" + base64url(json.dumps(data, ensure_ascii=False).encode())
