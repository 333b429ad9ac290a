"""The cues of the trail game: the countdown before a round, and the scoring after it.

The scoring is split into scenes that a child can follow. `motion` gives each its time and sound.
"""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.i18n.texts import Sentence, sentence
from game.seats import Seat
from game.trail.record import TrailMatch
from game.trail.rules import BANANA_POINTS, Cell, Trail
from game.trail.ui import narration

TICKS = 6  # in which the scores rise


class Beat(Enum):
    """The kinds of scene in a round's scoring, in the order in which they come."""

    CALL = auto()
    STEP = auto()
    RIGHT = auto()
    WRONG = auto()
    BANANAS = auto()
    PASS = auto()
    COUNT = auto()
    CAPTURE = auto()
    END = auto()


class Scene(NamedTuple):
    """What the screen shows at one step of a round's scoring."""

    beat: Beat
    caption: Sentence
    scores: Mapping[Seat, int]
    captured: int
    verdicts: Mapping[Cell, bool]  # for each card checked so far, True if it was right
    discarded: tuple[Seat, ...] = ()
    steps: int = 0  # of the path that is being checked, or of the count so far
    reasons: tuple[Sentence, ...] = ()  # in the last scene: why paths were lost, or the game ended
    gains: Mapping[Seat, int] | None = None  # once the count has begun


class Count(NamedTuple):
    """One number of the countdown before a round."""

    number: int  # at 0 the round has started
    swept: Scene | None = None  # the end of the last round, whose paths are leaving the table


Cue = Count | Scene


def is_skippable(cue: Cue | None) -> bool:
    """Return True if a tap may skip the rest of the scoring.

    Its first scene cannot be skipped, because fingers are still tapping when a round ends.
    """
    return isinstance(cue, Scene) and cue.beat is not Beat.CALL


def countdown(*, calm: bool, swept: Scene | None = None) -> list[Count]:
    first, *rest = (1, 0) if calm else (3, 2, 1, 0)
    return [Count(first, swept), *map(Count, rest)]


def kept_bananas(trail: Trail) -> dict[Cell, Seat]:
    """Return the bananas that scored in the last round, and for whom."""
    assert trail.last_round is not None
    return {
        laid.cell: seat
        for seat, seat_state in trail.last_round.seat_states.items()
        for laid in seat_state.path
        if laid.cell in trail.rules.bananas and seat not in trail.last_round.discarded
    }


def scoring_scenes(match: TrailMatch) -> Iterator[Scene]:
    """Yield the scenes that score the last finished round. The last stays until the next round."""
    after = match.state
    before = next(trail for trail in reversed(match.states) if trail.rounds < after.rounds)
    assert after.last_round is not None
    caller, seat_states, discarded = after.last_round

    outcome = sentence("trail.no_caller")
    if caller is not None:
        outcome = sentence("trail.told.call", name=match.players[caller])
    old, new = before.scores(), after.scores()
    scene = Scene(Beat.CALL, outcome, old, before.captured, {})
    yield scene

    for seat in dict.fromkeys(s for s in (caller, *discarded) if s is not None):
        name, path = match.players[seat], seat_states[seat].path
        checking = sentence("trail.checking", name=name)
        for laid in path:
            verdicts = {**scene.verdicts, laid.cell: not laid.mistakes}
            scene = Scene(
                Beat.STEP, checking, old, scene.captured, verdicts, scene.discarded, len(path)
            )
            if laid.mistakes:
                why = sentence(f"trail.wrong.{laid.mistakes[0]}", name=name, count=1)
                yield scene._replace(beat=Beat.WRONG, caption=why)
                scene = scene._replace(discarded=(*scene.discarded, seat))
                break
            yield scene
        else:
            outcome = sentence("trail.right", name=name)
            yield scene._replace(beat=Beat.RIGHT, caption=outcome)

    if kept_bananas(after):
        caption = sentence("trail.bananas_score", count=BANANA_POINTS)
        yield scene._replace(beat=Beat.BANANAS, caption=caption)

    if any(seat_state.hand for seat_state in seat_states.values()):
        yield scene._replace(beat=Beat.PASS, caption=sentence("trail.passing"))

    scene = scene._replace(beat=Beat.COUNT, caption=sentence("trail.counting"))
    for tick in range(1, TICKS + 1):
        gains = {seat: (new[seat] - old[seat]) * tick // TICKS for seat in old}
        scene = scene._replace(scores={seat: old[seat] + gains[seat] for seat in old}, gains=gains)
        yield scene._replace(steps=tick)

    for count in range(before.captured + 1, after.captured + 1):
        scene = scene._replace(beat=Beat.CAPTURE, caption=narration.captured(count), captured=count)
        yield scene
    reasons = (*narration.losses(match, after.last_round), *narration.why_over(after))
    if caller in discarded:
        outcome, *rest = reasons
        reasons = tuple(rest)
    yield scene._replace(beat=Beat.END, caption=outcome, reasons=reasons)
