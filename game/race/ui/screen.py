"""The race's whole screen: the board, and beside it the players, status, moves and large die."""

from functools import cache, lru_cache

from game.i18n.texts import Sentence, Texts, percent
from game.race.procedure import moves_to_undo
from game.race.record import RaceMatch
from game.race.rules import FACES, Move
from game.race.ui import explanation, narration, status, view
from game.race.ui.animator import AllowedActions, Shown
from game.race.ui.cues import Moment
from game.race.ui.intents import Action
from game.race.ui.log import bubbles, log
from game.race.ui.narration import Dangers
from game.seats import Seat
from game.ui.actions import PageAction
from game.ui.art import icon, inline, place, use
from game.ui.markup import Element, aria, classes, h
from game.ui.widgets import button, tool, toolbar

SPARKS = 8


def screen(
    t: Texts, match: RaceMatch, shown: Shown, can: AllowedActions, *, sound: bool
) -> Element:
    race, seen = match.state, match.states[shown.seen]
    choosing, rolling = can.act and bool(race.moves), can.act and not race.moves
    reasons = explanation.marks(t, race, shown.hint) if shown.hint else None
    seat, face, _ = shown.last_roll or (seen.turn, race.die, False)
    label = f"{t('race.roll')}. {t(narration.headline(match))}"
    look = classes(f"seat-{seat}", waiting=rolling and not face)
    is_someone_elses = seen.turn is not None and seen.turn not in can.people
    return h.div(
        h.div(cls=classes(f"glow seat-{seen.turn}", faint=is_someone_elses)),
        tools(t, moves_to_undo(match), choosing=choosing, sound=sound),
        h.div(
            view.backdrop(race.board),
            view.board(
                t("race.board"),
                view.nests(seen),
                *view.layers(
                    race, shown.lineup, shown.moods, shown.ring, shown.hinted, reasons, live=True
                ),
                *(callout(t, moment) for moment in shown.moments),
                draggable=choosing,
            ),
            die(label, look, face, enabled=rolling),
            bubbles(t, match, shown.seen),
            cls="board-box",
            translate="no",
        ),
        h.div(
            status.players(t, match, seen, shown),
            status.status(t, match, shown, can),
            h.div(
                move_list(t, match, shown.dangers, shown.hinted) if choosing else None,
                button(t("ranking"), PageAction.STANDINGS, cls="button primary")
                if seen.over
                else None,
                log(t, match, shown.seen),
                cls=classes("talk", busy=choosing or seen.over),
            ),
            real_faces(t, race.turn)
            if rolling and can.tell
            else big_die(t, look, face, rolling=rolling, can_hurry=can.hurry),
            cls="side",
        ),
        cls=f"board-screen race arms-{race.board.arms}",
        key="race",
    )


@lru_cache(maxsize=32)
def tools(t: Texts, undone: int, *, choosing: bool, sound: bool) -> Element:
    label = t("race.undo.count", count=undone) if undone else t("undo")
    return toolbar(
        t,
        tool(label, Action.UNDO, enabled=bool(undone), data_count=undone or None),
        tool(t("race.hint"), Action.HINT, enabled=choosing),
        sound=sound,
    )


@cache
def die_picture(face: int | None) -> Element:
    return h.svg(view.die_face(face), viewBox="-55 -55 110 110", aria_hidden="true")


def die(label: str, look: str, face: int | None, *, enabled: bool) -> Element:
    """Return the die on the centre square. `look` is its CSS classes."""
    return h.button(
        die_picture(face),
        type="button",
        cls=f"die {look}",
        data_action=Action.ROLL,
        data_focus=True,
        aria_label=label,
        aria_disabled=aria(not enabled),
    )


@lru_cache(maxsize=64)
def big_die(t: Texts, look: str, face: int | None, *, rolling: bool, can_hurry: bool) -> Element:
    """Return the second, large die, which lies within reach of the thumb.

    It is always there, so that no move's button can appear under a finger that has just rolled.
    """
    return h.button(
        die_picture(face),
        h.span(icon("skip"), cls="hurry") if can_hurry else None,
        type="button",
        cls=f"big-die {look}",
        data_action=Action.THROW,
        aria_label=t("race.hurry" if can_hurry else "race.roll"),
        aria_disabled=aria(not (rolling or can_hurry)),
    )


@lru_cache(maxsize=8)
def real_faces(t: Texts, seat: Seat | None) -> Element:
    """Return the six buttons with which a person says what their real die shows."""
    faces = (
        h.button(
            die_picture(face),
            type="button",
            data_action=Action.FACE,
            data_face=face,
            data_no_focus=True,
            aria_label=str(face),
        )
        for face in FACES
    )
    label = t("race.faces.real")
    return h.div(*faces, cls=f"real-faces seat-{seat}", role="group", aria_label=label, key="real")


@lru_cache(maxsize=4)
def callout(t: Texts, moment: Moment) -> Element:
    """Return a comic-book exclamation with sparks, beside the square where something happened."""
    x, y = moment.spot
    sparks = (
        h.g(use("star", place(0, -88, 0.42)), transform=f"rotate({360 * n / SPARKS:g})")
        for n in range(0 if moment.kind == "escape" else SPARKS)
    )
    where = place(min(max(x, 190), 810), y + (135 if y < 200 else -100))
    return h.g(
        h.g(h.g(*sparks, cls="sparks"), transform=place(x, y)),
        h.g(h.text(t(f"race.shout.{moment.kind}")), transform=where),
        cls=f"callout callout-{moment.kind} seat-{moment.seat}",
        key=moment,
    )


def move_list(t: Texts, match: RaceMatch, dangers: Dangers, hinted: Move | None) -> Element:
    race = match.state
    buttons = (
        move_button(t, match, move, dangers.get(move), hinted=move == hinted) for move in race.moves
    )
    return h.div(*buttons, cls=f"moves seat-{race.turn}", role="group", aria_label=t("race.moves"))


def move_button(
    t: Texts, match: RaceMatch, move: Move, danger: float | None, *, hinted: bool
) -> Element:
    captures, letter = move.captures is not None, explanation.letter(match.state, move)
    return h.button(
        h.span(letter, cls="key", translate="no"),
        h.b(t(narration.move_title(match, move))),
        h.small(
            inline("burst", "burst") if captures else None,
            h.span(t(narration.which_piece(match.state, move))),
            None if danger is None else risk(t, percent(danger)),
        ),
        type="button",
        cls=classes("move", hinted=hinted),
        data_action=Action.MOVE,
        data_move=letter,
        data_capture=captures,
        data_no_focus=True,
    )


def risk(t: Texts, chance: Sentence) -> Element:
    """Return the label that gives a move's chance of being captured."""
    label = t("race.danger", chance=chance)
    return h.span(icon("danger"), t(chance), cls="risk", role="img", aria_label=label, title=label)
