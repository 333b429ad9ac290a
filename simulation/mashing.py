"""Someone who hits a tray's buttons at random, at the page's own table, in simulated time."""

from random import Random
from typing import cast

from game import catalog
from game.app.rehearsal import Nothing
from game.core.match import Setup
from game.core.settings import Settings
from game.play.display import Display
from game.play.referee import Referee
from game.seats import Player
from game.storage.settings import DEFAULTS
from game.trail import procedure
from game.trail.bots.players import TrailBot
from game.trail.record import shuffled_piles
from game.trail.rules import DECK, Trail, headings
from game.trail.ui.controller import TrailController
from game.trail.ui.intents import Action
from game.ui.actions import Tap
from simulation.time import Time

TAPS_A_SECOND = 10
SEAT = {"seat": "0"}


class Unseen(Nothing):
    def __init__(self, time: Time) -> None:
        self.clock, self.settings = time.clock(), Settings(DEFAULTS, unpaced=True)


def buttons(trail: Trail, *, only_held: bool) -> list[Tap]:
    cards = dict.fromkeys(trail.chasers[0].hand) if only_held else DECK
    lays = [
        Tap(Action.LAY, SEAT | {"card": card} | ({"heading": heading} if heading else {}))
        for card in cards
        for heading in headings(card)
    ]
    return [Tap(Action.DRAW, SEAT), *lays]


def mashed_game(level: str, rng: Random, *, only_held: bool = False) -> Trail:
    """A guided game. The masher has seat 0, and may leave out the cards that they do not hold."""
    players, time = (Player(0, ""), Player(2, "", level)), Time()
    match = catalog.new_match(
        Setup("trail", players, {"guided": True}, {"piles": shuffled_piles(2, rng)})
    )
    table = TrailController(Referee(match, procedure, {}, rng), cast(Display, Unseen(time)))
    cast(TrailBot, table.players[2]).rng = rng
    table.wake()
    while not (trail := match.state).over:
        choices = (
            buttons(trail, only_held=only_held) if trail.in_round else [Tap(Action.READY, SEAT)]
        )
        table.tap(rng.choice(choices))
        time.wait(1 / TAPS_A_SECOND)
    return cast(Trail, match.state)
