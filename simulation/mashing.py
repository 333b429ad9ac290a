"""Simulates a child who hits the buttons of a tray at random, at the trail game's real table."""

from random import Random
from typing import cast

from game import catalog
from game.core.match import Setup
from game.play.referee import Referee
from game.seats import Player
from game.trail import procedure
from game.trail.bots.players import TrailBot
from game.trail.record import shuffled_piles
from game.trail.rules import DECK, Trail, headings
from game.trail.ui.input import TrailInput
from game.trail.ui.intents import Action
from game.trail.ui.presenter import TrailPresenter
from game.ui.actions import Tap
from simulation.tables import unsaved_table, unseen_display
from simulation.time import Time

TAPS_A_SECOND = 10
SEAT = {"seat": "0"}


def buttons(trail: Trail, *, only_held: bool) -> list[Tap]:
    cards = dict.fromkeys(trail.seat_states[0].hand) if only_held else DECK
    lays = [
        Tap(Action.LAY, SEAT | {"card": card} | ({"heading": heading} if heading else {}))
        for card in cards
        for heading in headings(card)
    ]
    return [Tap(Action.DRAW, SEAT), *lays]


def mashed_game(level: str, rng: Random, *, only_held: bool = False) -> Trail:
    """Return the end of a guided game between the child, at seat 0, and a bot of this level.

    With `only_held`, the child hits only the cards that they hold.
    """
    players, time = (Player(0, ""), Player(2, "", level)), Time()
    match = catalog.new_match(
        Setup("trail", players, {"guided": True}, {"piles": shuffled_piles(2, rng)})
    )
    table = unsaved_table(Referee(match, procedure, {}, rng))
    presenter = TrailPresenter(table, unseen_display(time.clock(), unpaced=True), TrailBot)
    fingers, presenter.bots[2].rng = TrailInput(presenter), rng
    presenter.wake()
    while not (trail := match.state).over:
        choices = (
            buttons(trail, only_held=only_held) if trail.in_round else [Tap(Action.READY, SEAT)]
        )
        fingers.tap(rng.choice(choices))
        time.wait(1 / TAPS_A_SECOND)
    return cast(Trail, match.state)
