"""Works out what the trail game's table shows, during a round and during its scoring.

`view` draws the result.
"""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.seats import Player, Seat
from game.trail.rules import STEPS, Cell, Heading, Laid, SeatState, Trail, free_beside
from game.trail.ui.cards import Identity
from game.trail.ui.cues import Beat, Scene, kept_bananas
from game.trail.ui.shown import Selection, Shown
from game.ui.faces import Mood

Paths = tuple[tuple[Seat, Cell | None, tuple[Laid, ...]], ...]


class SeatView(NamedTuple):
    """What the table shows of one player."""

    seat: Seat
    path: tuple[Laid, ...]
    next_cell: Cell | None
    mood: Mood = Mood.CALM
    blocked: tuple[Heading, ...] = ()  # ways out of the next cell
    offers: tuple[Cell, ...] = ()  # other cells that a person may choose for their next card
    aim: Cell | None = None  # the one that they have chosen
    held: Laid | None = None  # the card under their finger, as it would lie
    walked_to: Cell | None = None  # the last card checked, during the scoring
    discarded: bool = False

    @property
    def cells(self) -> list[Cell]:
        return [laid.cell for laid in self.path]

    @property
    def tip(self) -> Cell:
        """The cell where their runner stands."""
        return self.walked_to or self.next_cell or self.path[-1].cell


class TableView(NamedTuple):
    """All that the table shows. It leaves out the hands, so drawing a card does not redraw it."""

    seat_views: tuple[SeatView, ...]
    bananas: tuple[Cell, ...] = ()  # those that have not gone to a score yet
    cards: tuple[tuple[Cell, Identity], ...] = ()
    verdicts: tuple[tuple[Cell, bool], ...] = ()  # on the cards that have been checked
    players: tuple[Player, ...] = ()
    priscilla: Mood | None = None  # with none, she stays away
    found_at: Cell | None = None
    close_up: Seat | None = None  # of that player's path
    overview: bool = False  # of the whole island

    def player(self, seat: Seat) -> Player:
        """Return whoever has this seat, or a plain monkey."""
        return next((it for it in self.players if it.seat == seat), Player(seat, ""))


def seat_views_of(seat_states: Mapping[Seat, SeatState]) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(seat, seat_state.path, seat_state.next_cell)
        for seat, seat_state in seat_states.items()
    )


def table_view_of(trail: Trail, shown: Shown, players: tuple[Player, ...]) -> TableView:
    """Return what the table shows now."""
    people, scene = tuple(shown.people), shown.scene or shown.swept
    if not scene:
        found = during_round(trail, shown.people)
    elif scene.beat is Beat.CALL:
        found = at_call(trail, people)
    else:
        found = during_scoring(trail, scene)
    overview = not (trail.in_round or scene)
    return found._replace(cards=shown.cards, players=players, overview=overview)


def during_round(trail: Trail, people: Mapping[Seat, Selection]) -> TableView:
    """Return the table during a round. Priscilla laughs while anyone stumbles."""
    paths = paths_of(trail.seat_states)
    seat_views = tuple(
        with_selection(it, people[it.seat], trail) if it.seat in people else it
        for it in seat_views_in_play(paths, tuple(people), guided=trail.rules.guided)
    )
    mood = Mood.CHEERING if any(own.stumbling for own in people.values()) else Mood.TEASING
    return TableView(seat_views, trail.rules.bananas, priscilla=mood)


def with_selection(seat_view: SeatView, own: Selection, trail: Trail) -> SeatView:
    """Return a person's part of the table with the cell that they aim at and the card they hold."""
    if own.aim:
        blocked = blocked_ways(own.aim, trail.closed_to(seat_view.seat))
        seat_view = seat_view._replace(aim=own.aim, blocked=blocked)
    return seat_view._replace(held=own.held, mood=Mood.OUCH if own.stumbling else seat_view.mood)


def at_call(trail: Trail, people: tuple[Seat, ...]) -> TableView:
    """Return the table at the moment of the call, when all but the caller freeze in place."""
    assert trail.last_round is not None
    caller, seat_states, _ = trail.last_round
    in_play = seat_views_in_play(paths_of(seat_states), people, guided=trail.rules.guided)
    seat_views = [
        SeatView(caller, it.path, None, Mood.CHEERING) if it.seat == caller else it
        for it in in_play
    ]
    mood = Mood.CHEERING if caller is None else Mood.WORRIED
    return TableView(tuple(seat_views), trail.rules.bananas, priscilla=mood)


def paths_of(seat_states: Mapping[Seat, SeatState]) -> Paths:
    return tuple([(seat, it.next_cell, it.path) for seat, it in seat_states.items()])


@lru_cache(maxsize=1)
def seat_views_in_play(paths: Paths, people: tuple[Seat, ...], *, guided: bool) -> list[SeatView]:
    """Return each player's part of the table, with their blocked ways and other cells.

    It is not given the hands, so drawing a card finds the result in the cache.
    """
    closed = {cell for _, cell, _ in paths} | {laid.cell for _, _, path in paths for laid in path}
    seat_views = []
    for seat, cell, path in paths:
        may_choose = seat in people and path and not guided
        offers = tuple(free_beside(path[-1].cell, closed).values()) if may_choose else ()
        blocked = blocked_ways(cell, closed) if cell and seat in people else ()
        mood = Mood.CALM if cell and len(blocked) < len(STEPS) else Mood.WORRIED
        seat_views.append(SeatView(seat, path, cell, mood, blocked, offers))
    return seat_views


def blocked_ways(cell: Cell, closed: Container[Cell | None]) -> tuple[Heading, ...]:
    free = free_beside(cell, closed)
    return tuple(way for way in STEPS if way not in free)


def during_scoring(trail: Trail, scene: Scene) -> TableView:
    """Return the table in one scene of the scoring, as the paths are checked card by card."""
    assert trail.last_round is not None
    caller, seat_states, discarded = trail.last_round
    walked, seat_views = list(scene.verdicts), []
    close_up = None
    for seat, seat_state in seat_states.items():
        own = {laid.cell for laid in seat_state.path}
        cell = next((cell for cell in reversed(walked) if cell in own), None)
        if cell and cell == walked[-1] and scene.beat.value < Beat.BANANAS.value:
            close_up = seat
        mood = Mood.CALM
        if cell and not scene.verdicts[cell]:
            mood = Mood.OUCH if seat not in scene.discarded else Mood.WORRIED
        elif seat == caller and scene.beat is not Beat.STEP:
            mood = Mood.CHEERING
        lost = seat in scene.discarded
        seat_views.append(
            SeatView(
                seat, seat_state.path, seat_state.next_cell, mood, walked_to=cell, discarded=lost
            )
        )
    scored = kept_bananas(trail) if scene.beat.value >= Beat.BANANAS.value else {}
    table_view = TableView(
        tuple(seat_views),
        tuple(cell for cell in trail.rules.bananas if cell not in scored),
        verdicts=tuple(scene.verdicts.items()),
        close_up=close_up,
    )
    if caller is None or (caller in discarded and False in scene.verdicts.values()):
        return table_view._replace(priscilla=Mood.CHEERING)
    gorilla = seat_states[caller].path[-1].cell
    if scene.verdicts.get(gorilla) and (scene.beat is not Beat.STEP or walked[-1] != gorilla):
        return table_view._replace(priscilla=Mood.OUCH, found_at=gorilla)
    return table_view._replace(priscilla=Mood.WORRIED)
