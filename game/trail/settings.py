"""What the players can choose for the trail game, and how its piles are dealt."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Field, Settings, Way
from game.play.definition import Options
from game.seats import Seat
from game.trail.minutes import MINUTES
from game.trail.procedure import Fairness
from game.trail.record import TrailMatch, shuffled_piles
from game.trail.rules import Rules

WAYS = {
    "classic": Way({}, MINUTES["classic"]),
    "little": Way({"calm": True, "guided": True}, MINUTES["little"]),
    "expedition": Way({"expedition": True}, MINUTES["expedition"]),
}


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    return {
        "piles": shuffled_piles(len(seats), chance, Rules(expedition=settings.on("expedition")))
    }


def deal_again(setup: Setup, chance: Random) -> Json:
    return {"piles": shuffled_piles(len(setup.players), chance, Rules(**setup.rules))}


def in_force(match: TrailMatch, notes: Fairness) -> dict[str, Field]:
    """Return what a running game has of calm mode, and of the handicaps, which that replaces."""
    waits = {f"handicap_{seat}": str(wait) for seat, wait in notes.handicaps.items()}
    return {"calm": notes.calm, **({} if notes.calm else waits)}


OPTIONS = Options(ways=WAYS, fixed={"calm": False}, in_force=in_force, has_handicap=True)
