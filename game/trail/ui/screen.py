"""The trail game's screen: the table in the middle, bots above it, and a tray for each person."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from game.i18n.texts import Sentence, Texts
from game.seats import Seat
from game.trail.procedure import Fairness
from game.trail.record import TrailMatch
from game.trail.rules import DEFAULT_RULES, Cell, Chaser, Laid, Trail
from game.trail.ui import tray, view
from game.trail.ui.cards import Identity
from game.trail.ui.cues import Beat, Count, Cue, Scene
from game.trail.ui.intents import CLUSTERS, Action
from game.ui.actions import PageAction
from game.ui.art import inline
from game.ui.markup import Element, classes, h
from game.ui.widgets import button, tool, toolbar

# On a small screen trays go to the corners. One with no neighbour takes that room too.
ROW_MATE, COLUMN_MATE = (3, 2, 1, 0), (1, 0, 3, 2)


class Phase(StrEnum):
    BETWEEN = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    RECKONING = auto()


class Selection(NamedTuple):
    aim: Cell | None = None  # chosen instead of the next cell
    remark: Sentence | None = None
    cooling: int = 0  # the seconds of a handicap that is running


class Shown(NamedTuple):
    """What the screen shows besides the state."""

    phase: Phase
    cue: Cue | None
    scenes: Sequence[Scene]  # of the reckoning, until the next round starts
    cards: Mapping[Cell, Identity]
    fairness: Fairness
    people: Mapping[Seat, Selection]  # those at this screen

    @property
    def scene(self) -> Scene | None:
        if isinstance(self.cue, Scene):
            return self.cue
        return self.scenes[-1] if self.scenes else None


def screen(
    t: Texts, match: TrailMatch, shown: Shown, keycaps: Mapping[str, str], *, sound: bool
) -> Element:
    trail, scene, phase, people = match.state, shown.scene, shown.phase, tuple(shown.people)
    seats, paused = seated(match, shown), phase is Phase.PAUSED
    sizes = tuple(map(len, trail.piles))
    keys = ("".join(map(keycaps.__getitem__, cluster)) for cluster in CLUSTERS)
    trays = [
        tray.tray(
            t, seats[s], controls(trail, shown, s, next(keys, None), layout(s, people)), sizes
        )
        for s in people
    ]
    pause = tool(
        t("trail.button.resume" if paused else "trail.pause"),
        Action.PAUSE,
        "play" if paused else "pause",
        enabled=trail.in_round,
        data_instant=True,
    )
    return h.div(
        toolbar(t, pause, sound=sound),
        h.div(h.h1(news(t, match, shown)), tray.captured(t, (scene or trail).captured), cls="news"),
        h.div(*(tray.strip(t, seats[s]) for s in trail.seats if s not in people), cls="rivals"),
        h.div(
            felt(t("trail.table"), trail, shown),
            overlay(t, trail, shown),
            cls="felt-box",
            data_action=phase is Phase.RECKONING and Action.SKIP,
            data_instant=phase is Phase.RECKONING,
        ),
        *trays,
        cls=f"trail-screen {'shared' if len(people) > 1 else 'solo'} {phase}",
        data_frantic=not (paused or phase is Phase.BETWEEN),
        key="trail",
    )


def felt(label: str, trail: Trail, shown: Shown) -> Element:
    if (scene := shown.scene) and trail.reckoning:
        chasers, verdicts = trail.reckoning.chasers, scene.verdicts
        return view.felt(chasers, label, shown.cards, verdicts=verdicts, discarded=scene.discarded)
    paths = tuple((seat, chaser.next_cell, chaser.path) for seat, chaser in trail.chasers.items())
    aims = tuple((seat, selection.aim) for seat, selection in shown.people.items())
    return felt_in_play(label, paths, aims, tuple(shown.cards.items()))


@lru_cache(maxsize=1)
def felt_in_play(
    label: str,
    paths: tuple[tuple[Seat, Cell | None, tuple[Laid, ...]], ...],
    aims: tuple[tuple[Seat, Cell | None], ...],
    cards: tuple[tuple[Cell, Identity], ...],
) -> Element:
    """It takes only what the table shows, so that a draw leaves it as it is."""
    chasers = {seat: Chaser(next_cell, path=path) for seat, next_cell, path in paths}
    trail = Trail(DEFAULT_RULES, tuple(chasers), (), chasers)
    offers = [
        view.Offer(seat, cell, cell == aim, not (aim or chasers[seat].next_cell), number)
        for seat, aim in aims
        if chasers[seat].path
        for number, cell in enumerate(
            c for c in trail.open_cells(seat) if c != chasers[seat].next_cell
        )
    ]
    return view.felt(chasers, label, dict(cards), offers=offers)


def news(t: Texts, match: TrailMatch, shown: Shown) -> str:
    trail = match.state
    if shown.scene:
        return t(shown.scene.caption)
    if not trail.in_round:
        return t("trail.get_ready", count=len(shown.people))
    if shown.fairness.turn is not None:
        return t("turn", name=match.players[shown.fairness.turn])
    return t("trail.round" if any(trail.piles) else "trail.piles_empty", number=trail.rounds + 1)


def overlay(t: Texts, trail: Trail, shown: Shown) -> Element | None:
    match shown.cue:
        case Count(0):
            return shout(t("trail.go"))
        case Count(number):
            return h.div(None, h.p(str(number)), cls="shout count", key=number)
        case Scene(Beat.CALL) if trail.reckoning and trail.reckoning.caller is not None:
            return shout(t("trail.call"))
        case Scene():
            return h.p(t("trail.skip"), cls="skip", key="skip")
    if shown.phase is Phase.PAUSED:
        resume = button(t("trail.button.resume"), Action.PAUSE, sign="play", cls="button primary")
        return h.div(h.p(t("trail.paused")), resume, cls="curtain", key="paused")
    if trail.over:
        ranking = button(t("ranking"), PageAction.STANDINGS, cls="button primary", data_focus=True)
        return h.div(ranking, cls="after-game", key="over")
    return None


def shout(words: str) -> Element:
    return h.div(inline("priscilla", "shouter"), h.p(words), cls="shout", key=words)


def seated(match: TrailMatch, shown: Shown) -> dict[Seat, tray.Seated]:
    trail, scene, turn = match.state, shown.scene, shown.fairness.turn
    if not (scene and trail.reckoning):
        return {
            seat: tray.Seated(
                match.players[seat], trail.chasers[seat].hand, score, on_turn=seat == turn
            )
            for seat, score in trail.scores().items()
        }
    passing, passed = scene.beat is Beat.PASS, scene.beat.value > Beat.PASS.value
    return {
        seat: tray.Seated(
            match.players[seat],
            () if passing or passed else chaser.hand,
            scene.scores[seat],
            gain=scene.scores[seat] - shown.scenes[0].scores[seat] if passed else None,
            passing=len(chaser.hand) if passing else 0,
        )
        for seat, chaser in trail.reckoning.chasers.items()
    }


def controls(trail: Trail, shown: Shown, seat: Seat, keys: str | None, place: str) -> tray.Controls:
    main: tray.Main
    if shown.phase in (Phase.BETWEEN, Phase.RECKONING):
        main = "waiting" if trail.over or trail.chasers[seat].ready else "ready"
    else:
        main = "resume" if shown.phase is Phase.PAUSED else "draw"
    aim, remark, cooling = shown.people[seat]
    return tray.Controls(
        main=main,
        can_act=shown.phase is Phase.PLAYING and shown.fairness.lets_act(seat),
        cooling=cooling,
        can_wait=shown.fairness.calm and main == "draw",
        aiming=bool(aim),
        remark=remark,
        keys=keys,
        layout=place,
    )


@cache
def layout(seat: Seat, people: tuple[Seat, ...]) -> str:
    return classes(
        f"edge-{seat if len(people) > 1 else 0}",
        whole_row=ROW_MATE[seat] not in people,
        whole_column=COLUMN_MATE[seat] not in people,
    )
