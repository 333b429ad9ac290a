"""Works out what the trail game's table shows, during a round and during its scoring.

`view` draws the result.
"""

from collections.abc import Container, Mapping
from functools import lru_cache

from game.seats import Seat
from game.trail.rules import STEPS, Cell, Chaser, Heading, Laid, Trail, free_beside
from game.trail.ui.cues import Beat, Scene
from game.trail.ui.shown import Selection, Shown
from game.trail.ui.view import Sight, Track
from game.ui.faces import Mood

Paths = tuple[tuple[Seat, Cell | None, tuple[Laid, ...]], ...]


def sight(trail: Trail, shown: Shown) -> Sight:
    people, scene = tuple(shown.people), shown.scene or shown.swept
    if not scene:
        found = of_round(trail, shown.people)
    elif scene.beat is Beat.CALL:
        found = of_call(trail, people)
    else:
        found = of_reckoning(trail, scene)
    return found._replace(cards=shown.cards)


def of_round(trail: Trail, people: Mapping[Seat, Selection]) -> Sight:
    """Return the table during a round, with what each person is aiming at or holding."""
    tracks, laughing = [], False
    for track in tracks_in_play(paths_of(trail.chasers), tuple(people), guided=trail.rules.guided):
        own = people.get(track.seat)
        if own and (own.aim or own.held or own.stumbling):
            blocked = track.blocked
            if own.aim:
                blocked = blocked_ways(own.aim, trail.closed_to(track.seat))
            mood, laughing = Mood.OUCH if own.stumbling else track.mood, laughing or own.stumbling
            tracks.append(track._replace(aim=own.aim, held=own.held, blocked=blocked, mood=mood))
        else:
            tracks.append(track)
    mood = Mood.CHEERING if laughing else Mood.TEASING
    return Sight(tuple(tracks), trail.rules.bananas, round=trail.rounds, priscilla=mood)


def of_call(trail: Trail, people: tuple[Seat, ...]) -> Sight:
    """Return the table at the moment of the call, when all but the caller freeze in place."""
    assert trail.reckoning is not None
    caller, chasers, _ = trail.reckoning
    tracks = [
        Track(caller, track.path, None, Mood.CHEERING) if track.seat == caller else track
        for track in tracks_in_play(paths_of(chasers), people, guided=trail.rules.guided)
    ]
    mood = Mood.CHEERING if caller is None else Mood.WORRIED
    return Sight(tuple(tracks), trail.rules.bananas, round=trail.rounds - 1, priscilla=mood)


def paths_of(chasers: Mapping[Seat, Chaser]) -> Paths:
    return tuple([(seat, it.next_cell, it.path) for seat, it in chasers.items()])


@lru_cache(maxsize=1)
def tracks_in_play(paths: Paths, people: tuple[Seat, ...], *, guided: bool) -> list[Track]:
    """Return each player's part of the table, with their blocked ways and other cells.

    It is not given the hands, so drawing a card finds the result in the cache.
    """
    closed = {cell for _, cell, _ in paths} | {laid.cell for _, _, path in paths for laid in path}
    tracks = []
    for seat, cell, path in paths:
        may_choose = seat in people and path and not guided
        offers = tuple(free_beside(path[-1].cell, closed).values()) if may_choose else ()
        blocked = blocked_ways(cell, closed) if cell and seat in people else ()
        mood = Mood.CALM if cell and len(blocked) < len(STEPS) else Mood.WORRIED
        tracks.append(Track(seat, path, cell, mood, blocked, offers))
    return tracks


def blocked_ways(cell: Cell, closed: Container[Cell | None]) -> tuple[Heading, ...]:
    free = free_beside(cell, closed)
    return tuple(way for way in STEPS if way not in free)


def of_reckoning(trail: Trail, scene: Scene) -> Sight:
    """Return the table in one scene of the scoring, as the paths are checked card by card."""
    assert trail.reckoning is not None
    caller, chasers, discarded = trail.reckoning
    walked, tracks = list(scene.verdicts), []
    close_up = None
    for seat, chaser in chasers.items():
        own = {laid.cell for laid in chaser.path}
        cell = next((cell for cell in reversed(walked) if cell in own), None)
        if cell and cell == walked[-1] and scene.beat.value < Beat.PASS.value:
            close_up = seat
        mood = Mood.CALM
        if cell and not scene.verdicts[cell]:
            mood = Mood.OUCH if seat not in scene.discarded else Mood.SAD
        elif seat == caller and scene.beat is not Beat.STEP:
            mood = Mood.CHEERING
        lost = seat in scene.discarded
        tracks.append(
            Track(seat, chaser.path, chaser.next_cell, mood, walked_to=cell, discarded=lost)
        )
    sight = Sight(
        tuple(tracks),
        trail.rules.bananas,
        verdicts=tuple(scene.verdicts.items()),
        round=trail.rounds - 1,
        close_up=close_up,
    )
    if caller is None or (caller in discarded and False in scene.verdicts.values()):
        return sight._replace(priscilla=Mood.CHEERING)
    gorilla = chasers[caller].path[-1].cell
    if scene.verdicts.get(gorilla) and (scene.beat is not Beat.STEP or walked[-1] != gorilla):
        return sight._replace(priscilla=Mood.OUCH, found_at=gorilla)
    return sight._replace(priscilla=Mood.WORRIED)
