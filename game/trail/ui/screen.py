"""The trail game's whole screen: the table, a strip for each bot and a tray for each person."""

from collections.abc import Mapping
from functools import cache, lru_cache

from game.i18n.texts import Texts
from game.seats import Seat
from game.trail.record import TrailMatch
from game.trail.rules import GORILLA, Trail
from game.trail.ui import guidance, piles, practice, tray, view
from game.trail.ui.cues import Beat, Count, Scene, is_skippable
from game.trail.ui.intents import CLUSTERS, Action
from game.trail.ui.news import news
from game.trail.ui.shown import Phase, Shown
from game.trail.ui.table_view import SeatView, table_view_of
from game.ui.art import corner_bushes
from game.ui.cast import portrait
from game.ui.faces import Mood
from game.ui.markup import Element, classes, h
from game.ui.widgets import button, tool, toolbar

# On a small screen trays go to the corners. One with no neighbour takes that room too.
ROW_MATE, COLUMN_MATE = (3, 2, 1, 0), (1, 0, 3, 2)
IDLE = Phase.COUNTDOWN, Phase.SCORING  # in which no tray has anything to offer
TEASER = portrait("hard", mood=Mood.TEASING)


def screen(
    t: Texts,
    match: TrailMatch,
    trail: Trail,
    shown: Shown,
    keycaps: Mapping[str, str] | None,
    *,
    sound: bool,
) -> Element:
    """Return the screen. `trail` is the match's state, or that of the practice before it."""
    phase, people, paused = shown.phase, tuple(shown.people), shown.phase is Phase.PAUSED
    seats = with_leader(seated(match, trail, shown))
    table_view = table_view_of(trail, shown, tuple(match.players.values()))
    if shown.practising:
        table_view = guidance.with_previews(table_view, trail, shown)
    state, idle = match.state, phase in IDLE
    caps = ("".join(keycaps[place] for place in it) for it in CLUSTERS) if keycaps else ()
    keys = dict(zip(people, caps, strict=False))
    trays = [
        tray.tray(
            t, seats[own.seat], controls(state, trail, shown, own, keys.get(own.seat)), idle=idle
        )
        for own in table_view.seat_views
        if own.seat in people
    ]
    can_draw = bool(people) and phase is Phase.PLAYING
    can_skip = is_skippable(shown.cue)
    return h.div(
        corner_bushes(),
        tools(t, paused=paused, in_round=state.in_round, sound=sound),
        news(t, match, shown, table_view),
        h.div(*[tray.strip(t, seats[s]) for s in trail.seats if s not in people], cls="rivals"),
        h.div(
            h.div(
                view.table(t("trail.table"), table_view),
                overlay(t, state, shown),
                cls="table-box",
                data_action=can_skip and Action.SKIP,
                data_instant=can_skip,
            ),
            h.div(
                piles.piles(t, tuple(map(len, trail.piles)), shown.pile, on=can_draw),
                piles.captured(t, (shown.scene or trail).captured),
                cls="jetty",
            ),
            cls="table-area",
        ),
        *trays,
        cls=classes(
            f"trail-screen {seating(people)} {phase}",
            calm=shown.fairness.calm,
            practice=shown.practising,
            sweeping=shown.swept,
        ),
        data_no_gestures=not (paused or phase is Phase.BETWEEN),
        key="trail",
    )


@lru_cache(maxsize=8)
def tools(t: Texts, *, paused: bool, in_round: bool, sound: bool) -> Element:
    label, sign = ("trail.button.resume", "play") if paused else ("trail.pause", "pause")
    pause = tool(t(label), Action.PAUSE, sign, enabled=in_round, data_instant=True)
    return toolbar(t, pause, sound=sound)


def overlay(t: Texts, trail: Trail, shown: Shown) -> Element | None:
    """Return what covers the table while nobody can play: the countdown, the call or the pause."""
    match shown.cue:
        case Count(number) if number:
            count = h.b(str(number), key=number) if not shown.fairness.calm else None
            return h.div(TEASER, count, h.p(t("trail.go")), cls="shout", key="go")
        case Scene(Beat.CALL) if (
            trail.last_round and (caller := trail.last_round.caller) is not None
        ):
            rows = [laid.cell[1] for laid in trail.last_round.seat_states[caller].path]
            clear = "above" if sum(rows) >= 5 * len(rows) else "below"
            return h.div(h.p(t("trail.call")), cls=f"shout call {clear} seat-{caller}", key="call")
    if shown.phase is Phase.PAUSED:
        resume = button(t("trail.button.resume"), Action.PAUSE, sign="play", cls="button primary")
        return h.div(h.p(t("trail.paused")), resume, cls="curtain", key="paused")
    return None


def seated(match: TrailMatch, trail: Trail, shown: Shown) -> dict[Seat, tray.Seated]:
    """Return each player's hand and score, as far as the scoring has got."""
    scene, turn = shown.scene, shown.fairness.turn
    if not (scene and trail.last_round):
        return {
            seat: tray.Seated(
                match.players[seat], it.hand, it.score, None, seat == turn, it.bananas
            )
            for seat, it in trail.seat_states.items()
        }
    has_passed = scene.beat.value >= Beat.PASS.value
    return {
        seat: tray.Seated(
            match.players[seat],
            () if has_passed else seat_state.hand,
            scene.scores[seat],
            gain=scene.gains[seat] if scene.gains else None,
            bananas=(trail.seat_states[seat] if has_passed else seat_state).bananas,
        )
        for seat, seat_state in trail.last_round.seat_states.items()
    }


def with_leader(seats: dict[Seat, tray.Seated]) -> dict[Seat, tray.Seated]:
    """Mark whoever is ahead of all others, for those who cannot read the scores."""
    *_, second, first = sorted(seats.values(), key=lambda it: it.score)
    leader = {first.player.seat: first._replace(is_leading=True)}
    return seats | leader if first.score > second.score else seats


def controls(
    trail: Trail, on_table: Trail, shown: Shown, seat_view: SeatView, keys: str | None
) -> tray.Controls:
    """Return what a person's tray lets them do now. `on_table` may be the practice."""
    seat, own, phase = seat_view.seat, shown.people[seat_view.seat], shown.phase
    main: tray.Main = "draw"  # also for fingers that have not yet noticed that play has stopped
    if phase is Phase.BETWEEN and not own.restless:
        main = "waiting" if trail.over or trail.seat_states[seat].ready else "ready"
    can_act = (phase is Phase.PLAYING or phase in IDLE) and shown.fairness.lets_act(seat)
    guided = trail.rules.guided or shown.practising
    too_soon = len(seat_view.path) < (
        practice.ARROWS if shown.practising else trail.rules.shortest_path
    )
    return tray.Controls(
        main=main,
        can_draw=can_act and not own.cooling and any(trail.piles),
        can_lay=can_act or shown.practising,
        barred=(seat_view.blocked if guided else ()) + (GORILLA,) * too_soon,
        cooling=own.cooling,
        stumbling=own.stumbling,
        can_wait=shown.fairness.calm and trail.in_round and main == "draw",
        aiming=None if guided else bool(own.aim),
        keys=keys,
        layout=layout(seat, tuple(shown.people)),
        shows_goal=guided and not trail.rules.expedition,  # whose goal is another
        can_resume=phase is Phase.PAUSED and not own.restless,
        pointing=guidance.pointing(on_table, shown, seat),
    )


@cache
def seating(people: tuple[Seat, ...]) -> str:
    """Return the CSS classes that arrange the screen for these people."""
    if len(people) < 2:
        return "solo"
    return classes("shared", face_to_face=all(ROW_MATE[seat] not in people for seat in people))


@cache
def layout(seat: Seat, people: tuple[Seat, ...]) -> str:
    """Return the CSS classes that place one person's tray."""
    return classes(
        f"edge-{seat if len(people) > 1 else 0}",
        whole_row=ROW_MATE[seat] not in people,
        whole_column=COLUMN_MATE[seat] not in people,
    )
