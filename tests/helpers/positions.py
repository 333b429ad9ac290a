"""Matches to start a test of the page from. Players are a string: `"p-n-"` seats a person at 0
and a normal bot at 2; `e` and `h` are the easy and the hard bot."""

import base64
import random
from collections import Counter

from game.records.match import Match
from game.records.record import Setup
from game.seats import Player
from game.trail.rules import DECK

NAMES = ("Sol", "Río", "Orquídea", "Hoja")
KINDS = {"p": None, "e": "easy", "n": "normal", "h": "hard"}


def players(kinds, names=NAMES):
    return tuple(Player(s, names[s], KINDS[kind]) for s, kind in enumerate(kinds) if kind != "-")


def race(kinds="p-p-", start=None, roll=None, names=NAMES, **rules):
    """Seat 0 is on turn."""
    deal = {"first": 0, "start": {str(seat): own for seat, own in (start or {}).items()}}
    return Match(
        Setup("race", players(kinds, names), rules, deal), [["roll", roll]] if roll else []
    )


def trail(kinds="p-p-", top="", *, started=False, names=NAMES, **rules):
    """`top` is the start of pile 0, which holds the whole deck; gorillas not named lie last."""
    seated = players(kinds, names)
    pile = [*top.split(), *(Counter(DECK) - Counter(top.split())).elements()]
    piles = [pile] + [[] for _ in seated[1:]]
    events = [["ready", player.seat] for player in seated if started]
    return Match(Setup("trail", seated, rules, {"piles": piles}), events)


def dealt(match, seat, cards):
    for _ in range(cards):
        match.add(["draw", seat, 0])
    return match


def played(match, events=None, seed=1):
    """With random legal events, to the end or to this many."""
    rng = random.Random(seed)
    while not match.state.over and len(match.events) != events:
        match.add(rng.choice([e for e in match.rulebook.options(match.state) if e != ["stop"]]))
    return match


def link(match):
    return "#record=" + base64.urlsafe_b64encode(match.text().encode()).decode()


def copy(match):
    return Match(match.setup, match.events)
