"""Draws a race as one still SVG, for the start page, the rules, the history and the ending."""

from collections.abc import Mapping

from game.race.record import Play, RaceMatch, Roll
from game.race.rules import Race, owner
from game.race.ui import routes, view
from game.race.ui.labels import FreeRoom
from game.race.ui.layout import CENTRE, VIEW_BOX
from game.race.ui.pieces import Lineup, Piece, after_move, fresh_lineup, piece_at, route
from game.race.ui.routes import Route
from game.race.ui.scenery import house_of, scenery
from game.seats import Player, Seat
from game.ui.art import place, use
from game.ui.cast import figure
from game.ui.faces import Mood
from game.ui.markup import Element, h

CLOSE_UP = 330  # units across


def framed(*content: Element | None, label: str = "", view_box: str = VIEW_BOX) -> Element:
    return h.svg(
        *content,
        cls="board",
        viewBox=view_box,
        role="img",
        aria_label=label or None,
        aria_hidden=None if label else "true",
    )


def figures(
    lineup: Lineup, players: Mapping[Seat, Player], cheering: Seat | None = None
) -> Element:
    """Return the pieces, from the back to the front. Those of a seat with no player are monkeys."""

    def drawn(piece: Piece) -> Element:
        if piece.seat not in players:
            return use(f"monkey-{piece.seat}", place(*piece.point, piece.size))
        mood = Mood.CHEERING if piece.seat == cheering else Mood.CALM
        return h.g(view.posed(piece, players[piece.seat], mood), transform=place(*piece.point))

    return h.g(*map(drawn, sorted(lineup, key=lambda piece: piece.point[1])))


def die(seat: Seat | None, face: int | None) -> Element:
    return h.g(view.die_face(face), transform=place(*CENTRE), cls=f"seat-{seat}")


def picture(race: Race, label: str) -> Element:
    """Return a whole board with its legal moves."""
    lineup = fresh_lineup(race)
    legal = tuple(routes.routes(race, lineup, None))
    return framed(
        scenery(race.board, house_of(race)),
        view.paths(legal, race.owner),
        figures(lineup, {}),
        *routes.marks(legal, FreeRoom(race.board, lineup), live=False),
        die(race.turn, race.die),
        label=label,
    )


def thumbnail(match: RaceMatch) -> Element:
    """Return a small picture of the board, with only the pieces on it."""
    return framed(
        scenery(match.state.board, house_of(match.state)),
        figures(fresh_lineup(match.state), match.players),
    )


def close_up(match: RaceMatch, index: int, seat: Seat) -> Element:
    """Return a close look at a seat's part in the event that led to `match.states[index]`."""
    before, event = match.states[max(index - 1, 0)], match.events[index - 1] if index else None
    lineup, way, mark = fresh_lineup(match.states[index]), None, None
    lineup = tuple(piece for piece in lineup if piece.seat == seat)
    x, y = max(lineup, key=lambda piece: piece.progress).point
    if before.turn == seat and isinstance(event, Roll):
        (x, y), lineup = CENTRE, ()
        cheering = figure(match.players[seat], Mood.CHEERING)
        six = h.g(
            view.die_face(event.face), transform=place(x + 62, y + 20, 1.3, 12), cls=f"seat-{seat}"
        )
        mark = h.g(h.g(cheering, transform=place(x - 72, y, 1.6)), six)
    elif before.turn == seat and isinstance(event, Play):
        move, lineup, seat = before.move_from(event.origin), fresh_lineup(before), owner(before)
        squares = route(piece_at(lineup, seat, move.origin), move.target)
        lineup, (x, y) = after_move(lineup, before, move)[-1:], squares[-1]
        way = view.paths((Route("A", squares, captures=False, hinted=False, size=0),), seat)
        mark = use("star", place(x + 58, y - 58, 0.7, 14), cls="gold-star")
        if move.captures is not None:
            flung = figure(match.players[move.captures], Mood.OUCH)
            mark = h.g(mark, h.g(flung, transform=place(x + (95 if x < 500 else -95), y, 1, 35)))
    left, top = (min(max(it - CLOSE_UP / 2, -60), 1060 - CLOSE_UP) for it in (x, y))
    return framed(
        scenery(before.board, house_of(before)),
        way,
        figures(lineup, match.players, cheering=seat),
        mark,
        view_box=f"{left:g} {top:g} {CLOSE_UP} {CLOSE_UP}",
    )
