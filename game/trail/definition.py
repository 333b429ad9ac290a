"""The trail game as the page knows it."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.i18n.texts import Texts
from game.play.definition import Definition
from game.seats import Seat
from game.trail import procedure, record
from game.trail.record import TrailMatch, shuffled_piles
from game.trail.rules import GORILLA, Trail
from game.trail.ui import cards, tray
from game.trail.ui.controller import TrailController
from game.trail.ui.narration import captured, highlights, position, story
from game.trail.ui.rules_page import rules_page, walk
from game.trail.ui.view import felt
from game.ui.art import inline
from game.ui.markup import Element, h

KEYS = {
    "{F} · {H} · {space}": "trail.keys.draw",
    "{W} {A} {S} {D} · {I} {J} {K} {L} · ↑ ← ↓ →": "trail.keys.lay",
    "{Q} · {U}": "trail.keys.gorilla",
    "{E} · {O}": "trail.aim",
    "{X} · {M}": "trail.keys.wait",
    "Esc": "trail.pause",
}
IN_REAL_TIME = {"calm": False, "guided": False}
PRESETS = {
    "bot": Preset("p-b-", IN_REAL_TIME, "2"),
    "family": Preset("pppp", IN_REAL_TIME, "2"),
    "child": Preset("p-p-", {"calm": True, "guided": True}, "7"),
    "quick": Preset("pbbb", IN_REAL_TIME, "1"),
}


def preview() -> Element:
    chasers = {0: walk(0, "U", "LR>L", "U", "UD>U", "R", GORILLA), 3: walk(3, "L", "D", "UD>D")}
    return felt(chasers, "", close_up=True)


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    return {"piles": shuffled_piles(len(seats), chance)}


def deal_again(setup: Setup, chance: Random) -> Json:
    return {"piles": shuffled_piles(len(setup.players), chance)}


def still(t: Texts, match: TrailMatch, index: int) -> Element:
    """Between rounds it shows how the last one ended."""
    trail = match.states[index]
    ended = None if trail.in_round else trail.reckoning
    chasers, discarded = (ended.chasers, ended.discarded) if ended else (trail.chasers, ())
    wrong = {laid.cell: False for s in discarded for laid in chasers[s].path if laid.mistakes}
    strips = (
        tray.strip(t, tray.Seated(player, chasers[seat].hand, trail.scores()[seat]))
        for seat, player in match.players.items()
    )
    return h.div(
        h.div(*strips, cls="rivals"),
        h.div(
            felt(chasers, t("trail.table"), cards.on_the_table(match, index), verdicts=wrong),
            tray.captured(t, trail.captured),
            cls="felt-box",
        ),
        cls="trail-still",
    )


def measures(state: Trail) -> dict[str, dict[Seat, int]]:
    piles = {seat: chaser.score_pile for seat, chaser in state.chasers.items()}
    return {
        "column.cards": {seat: len(pile) - pile.count(GORILLA) for seat, pile in piles.items()},
        "column.gorillas": {seat: pile.count(GORILLA) for seat, pile in piles.items()},
        "column.points": state.scores(),
    }


def appendix(t: Texts, match: TrailMatch) -> Element:
    return h.p(f"{t(captured(match.state.captured))} {t('trail.scoring')}", cls="aside-note")


TRAIL = Definition(
    rulebook=record,
    procedure=procedure,
    controller=TrailController,
    options={"calm": False},
    options_of=lambda _, fairness: {"calm": fairness.calm},
    presets=PRESETS,
    keys=KEYS,
    deal=deal,
    deal_again=deal_again,
    emblem=lambda: inline("arrow", "emblem arrow-card seat-1"),
    preview=preview,
    rules_page=rules_page,
    still=still,
    story=story,
    position=position,
    highlights=highlights,
    measures=measures,
    appendix=appendix,
    has_handicap=True,
)
