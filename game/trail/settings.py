"""What the players can choose for the trail game, and how its piles are dealt."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.play.definition import Options
from game.seats import Seat
from game.trail.record import shuffled_piles
from game.trail.rules import Rules

CLASSIC = {"calm": False, "guided": False, "expedition": False}
PRESETS = {
    "bot": Preset("p-b-", CLASSIC, "2"),
    "family": Preset("pppp", CLASSIC, "2"),
    "child": Preset("p-p-", CLASSIC | {"calm": True, "guided": True}, "7"),
    "quick": Preset("pbbb", CLASSIC, "1"),
    "expedition": Preset("", {"expedition": True}, "2–3"),
}
OPTIONS = Options(
    presets=PRESETS,
    fixed={"calm": False},
    in_force=lambda _, fairness: {"calm": fairness.calm},
    first_game={"guided": True},
    has_handicap=True,
    has_voice=True,
)


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    return {
        "piles": shuffled_piles(len(seats), chance, Rules(expedition=settings.on("expedition")))
    }


def deal_again(setup: Setup, chance: Random) -> Json:
    return {"piles": shuffled_piles(len(setup.players), chance, Rules(**setup.rules))}
