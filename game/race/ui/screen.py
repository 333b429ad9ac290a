"""The race's screen: the board, and beside it the players, the turn, the moves and the log."""

from functools import lru_cache
from typing import NamedTuple

from game.i18n.texts import Sentence, Texts, percent
from game.race.procedure import last_choice
from game.race.record import RaceMatch
from game.race.rules import Move, in_goal
from game.race.ui import narration, view
from game.race.ui.board import Point
from game.race.ui.cues import Tumble
from game.race.ui.intents import LETTERS, Action
from game.race.ui.pieces import Lineup
from game.seats import Player, Seat
from game.ui.actions import PageAction
from game.ui.art import icon, inline, token
from game.ui.markup import Element, aria, classes, h
from game.ui.widgets import button, tool, toolbar, who

LOG_LINES = 8


class Shown(NamedTuple):
    """What the screen shows besides the state."""

    lineup: Lineup
    dangers: narration.Dangers
    remark: Sentence | None = None  # a refusal or a hint, in place of the usual reason
    hinted: Move | None = None
    ring: Point | None = None  # round the square just left
    last_roll: Tumble | None = None  # stays on the die until it has been read


def screen(t: Texts, match: RaceMatch, shown: Shown, *, our_turn: bool, sound: bool) -> Element:
    race, headline = match.state, t(narration.headline(match))
    choosing, why = our_turn and bool(race.moves), shown.remark or narration.reason(match)
    seat, face = (race.turn, race.die) if race.die else shown.last_roll or (race.turn, None)
    chips = (
        chip(t, player, in_goal(race.pieces[player.seat]), on_turn=player.seat == race.turn)
        for player in match.players.values()
    )
    return h.div(
        toolbar(
            t,
            tool(t("race.undo"), Action.UNDO, enabled=last_choice(match) is not None),
            tool(t("race.hint"), Action.HINT, enabled=choosing),
            sound=sound,
        ),
        h.div(
            view.backdrop(),
            view.board(
                race, t("race.board"), shown.lineup, live=True, ring=shown.ring, hinted=shown.hinted
            ),
            die(f"{t('race.roll')}. {headline}", seat, face, waiting=our_turn and not choosing),
            cls="board-box",
            translate="no",
        ),
        h.div(
            h.ul(*chips, cls="players", aria_label=t("setup.players")),
            status(race.turn, headline, t(why) if why else "", urgent=bool(shown.remark)),
            move_list(t, match, shown) if choosing else None,
            button(t("ranking"), PageAction.STANDINGS, cls="button primary") if race.over else None,
            log(t, match),
            cls=classes("side", choosing=choosing or race.over),
        ),
        cls="board-screen race",
        key="race",
    )


def die(label: str, seat: Seat | None, face: int | None, *, waiting: bool) -> Element:
    return h.button(
        h.svg(view.die_face(seat, face), viewBox="-55 -55 110 110", aria_hidden="true"),
        type="button",
        cls=classes(f"die seat-{seat}", waiting=waiting),
        data_action=Action.ROLL,
        data_focus=True,
        aria_label=label,
        aria_disabled=aria(not waiting),
    )


@lru_cache(maxsize=16)
def chip(t: Texts, player: Player, arrived: int, *, on_turn: bool) -> Element:
    return h.li(
        who(t, player),
        h.span(f"{arrived}/4", cls="tally", title=t("column.in_goal")),
        cls=classes(f"seat-{player.seat}", on_turn=on_turn),
    )


def status(seat: Seat | None, headline: str, why: str, *, urgent: bool) -> Element:
    return h.div(
        inline("priscilla", "token") if seat is None else token(seat),
        h.div(h.h1(headline), h.p(why, cls=classes("why", urgent=urgent))),
        cls=f"status seat-{seat}",
    )


def move_list(t: Texts, match: RaceMatch, shown: Shown) -> Element:
    race = match.state
    buttons = (
        move_button(t, match, shown, letter, move)
        for letter, move in zip(LETTERS, race.moves, strict=False)
    )
    return h.div(*buttons, cls=f"moves seat-{race.turn}", role="group", aria_label=t("race.moves"))


def move_button(t: Texts, match: RaceMatch, shown: Shown, letter: str, move: Move) -> Element:
    captures = move.captures is not None
    span = " → ".join(t.worded(narration.where(end)) for end in (move.origin, move.target))
    return h.button(
        h.span(letter, cls="key", translate="no"),
        h.b(t(narration.move_title(match, move))),
        h.small(
            inline("burst", "burst") if captures else None,
            h.span(span),
            risk(t, percent(shown.dangers[move])) if move in shown.dangers else None,
        ),
        type="button",
        cls=classes("move", hinted=move == shown.hinted),
        data_action=Action.MOVE,
        data_move=letter,
        data_capture=captures,
        data_fleeting=True,
    )


def risk(t: Texts, chance: Sentence) -> Element:
    label = t("race.danger", chance=chance)
    return h.span(icon("danger"), t(chance), cls="risk", role="img", aria_label=label, title=label)


def log(t: Texts, match: RaceMatch) -> Element:
    """Newest first. A roll that gave a move is told with that move."""
    lines: list[Element] = []
    for index in range(len(match.events), 0, -1):
        seat = match.states[index - 1].turn
        if seat is not None and not match.states[index].moves:
            lines.append(log_line(t, index, seat, narration.story(match, index)))
        if len(lines) == LOG_LINES:
            break
    return h.ol(*lines, cls="log", aria_label=t("race.log"))


@lru_cache(maxsize=2 * LOG_LINES)
def log_line(t: Texts, index: int, seat: Seat, story: Sentence) -> Element:
    return h.li(token(seat), h.span(t(story)), key=index)
