"""Works out what the trail game's table shows, during a round and during its scoring.

`view` draws the result.
"""

from collections.abc import Container, Mapping
from functools import lru_cache

from game.seats import Seat
from game.trail.rules import STEPS, Cell, Heading, Laid, SeatState, Trail, free_beside
from game.trail.ui.cues import Beat, Scene
from game.trail.ui.shown import Selection, Shown
from game.trail.ui.view import SeatView, TableView
from game.ui.faces import Mood

Paths = tuple[tuple[Seat, Cell | None, tuple[Laid, ...]], ...]


def table_view_of(trail: Trail, shown: Shown) -> TableView:
    """Return what the table shows now."""
    people, scene = tuple(shown.people), shown.scene or shown.swept
    if not scene:
        found = during_round(trail, shown.people)
    elif scene.beat is Beat.CALL:
        found = at_call(trail, people)
    else:
        found = during_scoring(trail, scene)
    return found._replace(cards=shown.cards)


def during_round(trail: Trail, people: Mapping[Seat, Selection]) -> TableView:
    """Return the table during a round. Priscilla laughs while anyone stumbles."""
    paths = paths_of(trail.seat_states)
    seat_views = tuple(
        with_selection(it, people[it.seat], trail) if it.seat in people else it
        for it in seat_views_in_play(paths, tuple(people), guided=trail.rules.guided)
    )
    mood = Mood.CHEERING if any(own.stumbling for own in people.values()) else Mood.TEASING
    return TableView(seat_views, trail.rules.bananas, round=trail.rounds, priscilla=mood)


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
    return TableView(tuple(seat_views), trail.rules.bananas, round=trail.rounds - 1, priscilla=mood)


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
        if cell and cell == walked[-1] and scene.beat.value < Beat.PASS.value:
            close_up = seat
        mood = Mood.CALM
        if cell and not scene.verdicts[cell]:
            mood = Mood.OUCH if seat not in scene.discarded else Mood.SAD
        elif seat == caller and scene.beat is not Beat.STEP:
            mood = Mood.CHEERING
        lost = seat in scene.discarded
        seat_views.append(
            SeatView(
                seat, seat_state.path, seat_state.next_cell, mood, walked_to=cell, discarded=lost
            )
        )
    table_view = TableView(
        tuple(seat_views),
        trail.rules.bananas,
        verdicts=tuple(scene.verdicts.items()),
        round=trail.rounds - 1,
        close_up=close_up,
    )
    if caller is None or (caller in discarded and False in scene.verdicts.values()):
        return table_view._replace(priscilla=Mood.CHEERING)
    gorilla = seat_states[caller].path[-1].cell
    if scene.verdicts.get(gorilla) and (scene.beat is not Beat.STEP or walked[-1] != gorilla):
        return table_view._replace(priscilla=Mood.OUCH, found_at=gorilla)
    return table_view._replace(priscilla=Mood.WORRIED)
