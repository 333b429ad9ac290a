"""The list of a race's legal moves. Each is a picture, with a word only if it is a special one."""

from functools import cache, lru_cache

from game.i18n.texts import Sentence, Texts, percent
from game.race.board import Board
from game.race.record import RaceMatch
from game.race.rules import Move, Race, owner
from game.race.ui import explanation, narration
from game.race.ui.intents import Action
from game.race.ui.layout import track
from game.race.ui.narration import Dangers
from game.race.ui.pieces import Lineup, piece_at, route
from game.race.ui.routes import heading
from game.race.ui.scenery import SHIELD
from game.seats import Player, Seat
from game.ui.art import Point, dots, icon, place, use
from game.ui.faces import Mood, face
from game.ui.markup import Element, Value, classes, h, polyline

# What a move leads to, by `narration.aim_of`. Each is drawn round the origin, 100 units wide.
TREE = h.g(
    h.path(d="M-16 46q8-6 8-40h16q0 34 8 40Z", cls="trunk"),
    h.path(d="M-20-2h.01M20-2h.01M0-22h.01", cls="crown-edge"),
    h.path(d="M-20-2h.01M20-2h.01M0-22h.01", cls="foliage"),
    use("star", place(0, -8, 0.55), cls="leaving"),
)
NEST = h.g(
    h.path(d="M-44 14Q0 26 44 14Q40 46 0 46T-44 14Z", cls="trunk"),
    h.path(d="M-34 27q20 10 42 4M0 38q18 0 32-10", cls="bark"),
    use("arrow", place(0, -16, 0.8), cls="leaving"),
)
FLEEING = h.g(
    h.path(d="M-44 0l16 28h-32Z M-44 10v7m0 5v.1", cls="warning", transform=place(12, -14)),
    h.g(*face(None, Mood.WORRIED), transform=place(20, 2, 0.72, 14)),
)
CHASING = h.g(
    h.g(*face(None, Mood.TEASING), transform=place(-20, 2, 0.72, 8)),
    use("icon-aim", place(12, -22, 1.9), cls="sights"),
)
SHELTER = h.g(
    h.path(d=SHIELD, cls="shield", transform="scale(.85)"),
    h.g(*face(None, Mood.CHEERING), transform=place(0, -2, 0.6)),
)
OUTCOMES = {"safe": SHELTER, "goal": TREE, "enter": NEST, "flee": FLEEING, "chase": CHASING}


def move_list(
    t: Texts, match: RaceMatch, lineup: Lineup, dangers: Dangers, hinted: Move | None
) -> Element:
    race = match.state
    buttons = (
        move_button(t, match, lineup, move, dangers.get(move), hinted=move == hinted)
        for move in race.moves
    )
    return h.div(*buttons, cls=f"moves seat-{race.owner}", role="group", aria_label=t("race.moves"))


def move_button(
    t: Texts, match: RaceMatch, lineup: Lineup, move: Move, danger: float | None, *, hinted: bool
) -> Element:
    race, seat = match.state, match.state.owner
    assert seat is not None
    letter, aim = explanation.letter(race, move), narration.aim_of(race, move)
    squares = route(piece_at(lineup, seat, move.origin), move.target)
    rival = None if move.captures is None else match.players[move.captures]
    told = [narration.move_title(match, move), narration.which_piece(race, move)]
    word = None if aim == "advance" else h.b(t(f"race.aim.{aim}"), aria_hidden="true")
    chance = None if danger is None else risk(t, percent(danger))
    return lettered(
        letter,
        h.svg(
            small_map(race.board, squares, seat),
            h.g(outcome(aim, squares, rival), transform=place(168, 55)),
            viewBox="0 0 226 110",
            role="img",
            aria_label=", ".join(map(t, told)),
        ),
        h.small(word, chance) if word or chance else None,
        cls=classes("move", hinted=hinted),
        data_capture=rival is not None,
    )


def plain_move_list(t: Texts, race: Race, lineup: Lineup) -> Element:
    """Return the moves of a question, all drawn alike so that none is favoured."""

    def plain(move: Move) -> Element:
        squares = route(piece_at(lineup, owner(race), move.origin), move.target)
        told = ", ".join(map(t, (narration.plain_title(race), narration.which_piece(race, move))))
        picture = small_map(race.board, squares, owner(race))
        drawing = h.svg(picture, viewBox="0 0 110 110", role="img", aria_label=told)
        return lettered(explanation.letter(race, move), drawing, cls="move")

    cls = f"moves seat-{race.owner}"
    return h.div(*map(plain, race.moves), cls=cls, role="group", aria_label=t("race.moves"))


def lettered(letter: str, *content: Element | None, **more: Value) -> Element:
    return h.button(
        h.span(letter, cls="key", translate="no"),
        *content,
        type="button",
        data_action=Action.MOVE,
        data_move=letter,
        data_no_focus=True,
        key=None,
        **more,
    )


@cache
def outline(board: Board) -> Element:
    return h.path(d=polyline(track(board)) + "Z", cls="map-track")


@lru_cache(maxsize=64)
def small_map(board: Board, squares: tuple[Point, ...], seat: Seat) -> Element:
    """Return the board in outline, with the piece that moves and its way."""
    return h.g(
        outline(board),
        h.path(d=polyline(squares), cls="map-way"),
        h.path(d=dots(squares[-1:]), cls="map-end"),
        use(f"shape-{seat}", place(*squares[0], 2.5), cls="map-piece"),
        transform=place(9, 9, 0.092),
    )


@lru_cache(maxsize=64)
def outcome(aim: str, squares: tuple[Point, ...], rival: Player | None) -> Element:
    """Return a picture of what a move does. An ordinary one is shown by its squares."""
    if rival:
        caught = h.g(*face(rival.bot, Mood.OUCH), transform=place(4, 4, 0.82, 14))
        burst = use("burst", place(-32, -28, 0.55), cls="burst")
        return h.g(caught, burst, cls=f"seat-{rival.seat}")
    return OUTCOMES.get(aim) or stretch(squares)


def stretch(squares: tuple[Point, ...]) -> Element:
    """Return a move's squares as they lie on the board, with a piece at the first."""
    xs, ys = zip(*squares, strict=True)
    size = min(66 / max(max(xs) - min(xs), max(ys) - min(ys)), 0.5)
    return h.g(
        h.path(d=dots(squares), cls="map-stones"),
        use("arrow", place(*squares[-1], 0.5 / size, heading(squares)), cls="leaving"),
        h.g(*face(None), transform=place(*squares[0], 0.5 / size)),
        transform=f"scale({size:.3f}) {place(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)}",
    )


def risk(t: Texts, chance: Sentence) -> Element:
    """Return the label that gives a move's chance of being captured."""
    label = t("race.danger", chance=chance)
    return h.span(icon("danger"), t(chance), cls="risk", role="img", aria_label=label, title=label)
