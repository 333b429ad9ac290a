"""The trail game as the page knows it."""

from collections.abc import Sequence
from random import Random

from game.core.fields import Json
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.i18n.texts import Texts
from game.play.definition import Definition
from game.seats import FOUR_SEATS, Seat
from game.trail import procedure, record
from game.trail.analysis.debrief import feats
from game.trail.record import TrailMatch, shuffled_piles
from game.trail.rules import GORILLA, Rules, Trail
from game.trail.ui import cards, piles, tray
from game.trail.ui.controller import TrailController
from game.trail.ui.debrief import debrief
from game.trail.ui.motion import act_out
from game.trail.ui.narration import captured, highlights, position, story, why_over
from game.trail.ui.rules_page import rules_page, walk
from game.trail.ui.view import Sight, felt, tracks_of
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
CLASSIC = {"calm": False, "guided": False, "expedition": False}
PRESETS = {
    "bot": Preset("p-b-", CLASSIC, "2"),
    "family": Preset("pppp", CLASSIC, "2"),
    "child": Preset("p-p-", CLASSIC | {"calm": True, "guided": True}, "7"),
    "quick": Preset("pbbb", CLASSIC, "1"),
    "expedition": Preset("", {"expedition": True}, "2–3"),
}


def preview() -> Element:
    chasers = {0: walk(0, "U", "LR>L", "U", "UD>U"), 3: walk(3, "D", "L", "UD>D")}
    return felt("", Sight(tracks_of(chasers), round=1))


def deal(seats: Sequence[Seat], settings: Settings, chance: Random) -> Json:
    return {
        "piles": shuffled_piles(len(seats), chance, Rules(expedition=settings.on("expedition")))
    }


def deal_again(setup: Setup, chance: Random) -> Json:
    return {"piles": shuffled_piles(len(setup.players), chance, Rules(**setup.rules))}


def still(t: Texts, match: TrailMatch, index: int) -> Element:
    """Between rounds it shows how the last one ended."""
    trail = match.states[index]
    ended = None if trail.in_round else trail.reckoning
    chasers, discarded = (ended.chasers, ended.discarded) if ended else (trail.chasers, ())
    wrong = tuple((it.cell, False) for s in discarded for it in chasers[s].path if it.mistakes)
    sight = Sight(
        tracks_of(chasers),
        trail.rules.bananas,
        cards.Tracker(match).on_the_table(index),
        wrong,
    )
    strips = (
        tray.strip(t, tray.Seated(player, chasers[seat].hand, trail.scores()[seat]))
        for seat, player in match.players_at(index).items()
    )
    picture = h.div(
        h.div(*strips, piles.captured(t, trail.captured), cls="rivals"),
        h.div(felt(t("trail.table"), sight), cls="felt-box"),
        cls="trail-still",
    )
    return h.div(picture, cls="board-box", translate="no")


def thumbnail(match: TrailMatch) -> Element:
    trail = match.state
    ended = None if trail.in_round else trail.reckoning
    return felt("", Sight(tracks_of((ended or trail).chasers), trail.rules.bananas))


def measures(state: Trail) -> dict[str, dict[Seat, int]]:
    won = {seat: chaser.score_pile for seat, chaser in state.chasers.items()}
    bananas = {seat: chaser.bananas for seat, chaser in state.chasers.items()}
    return {
        "column.cards": {seat: len(pile) - pile.count(GORILLA) for seat, pile in won.items()},
        "column.gorillas": {seat: pile.count(GORILLA) for seat, pile in won.items()},
        **({"column.bananas": bananas} if state.rules.expedition else {}),
        "column.points": state.scores(),
    }


def appendix(t: Texts, match: TrailMatch) -> Element:
    scoring = t("trail.scoring.expedition" if match.state.rules.expedition else "trail.scoring")
    return h.p(f"{t(captured(match.state.captured))} {scoring}", cls="aside-note")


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
    actor=lambda _, event: event.seat,
    emblem=lambda: inline("arrow", "emblem arrow-card seat-1"),
    thumbnail=thumbnail,
    previews={len(FOUR_SEATS): preview},
    rules_page=rules_page,
    still=still,
    act_out=act_out,
    story=story,
    position=position,
    highlights=highlights,
    measures=measures,
    appendix=appendix,
    debrief=debrief,
    feats=feats,
    why_over=why_over,
    first_game={"guided": True},
    has_handicap=True,
)
