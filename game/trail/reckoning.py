"""The end of a round as a short film: a list of scenes that a child can follow."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.records.match import Match
from game.seats import Seat
from game.texts import Texts
from game.trail import words
from game.trail.rules import GORILLAS_TO_CAPTURE, Cell, Trail

# Seconds at the normal speed.
SHOUT, STEP, RIGHT, WRONG, PASSING, TICK, CAPTURE = 1.0, 0.3, 0.6, 2.6, 1.1, 0.1, 0.55
LONGEST_WALK = 2.4
TICKS = 6


class Scene(NamedTuple):
    seconds: float
    caption: str
    sound: str | None
    verdicts: Mapping[Cell, bool]
    discarded: tuple[Seat, ...]
    hands: str  # "held", "passing" or "gone"
    scores: Mapping[Seat, int]
    captured: int


def scenes(t: Texts, match: Match[Trail]) -> list[Scene]:
    """The last scene stays until the next round starts."""
    return list(_scenes(t, match))


def last_moment(match: Match[Trail]) -> Trail:
    """The state in which the last finished round was still being played."""
    return next(s for s in reversed(match.states) if s.rounds < match.state.rounds)


def _scenes(t: Texts, match: Match[Trail]) -> Iterator[Scene]:
    before, after = last_moment(match), match.state
    assert after.reckoning is not None
    caller, chasers, discarded = after.reckoning

    def name(seat: Seat) -> str:
        return t.name(match.players[seat])

    outcome = t("trail.no_caller") if caller is None else t("trail.told.call", name=name(caller))
    scene = Scene(SHOUT, outcome, "call", {}, (), "held", before.scores(), before.captured)
    yield scene

    for seat in dict.fromkeys(s for s in (caller, *discarded) if s is not None):
        path, checking = chasers[seat].path, t("trail.checking", name=name(seat))
        for laid in path:
            scene = scene._replace(verdicts={**scene.verdicts, laid.cell: not laid.mistakes})
            if laid.mistakes:
                why = words.mistake(t, name(seat), laid)
                outcome = why if seat == caller else outcome
                yield scene._replace(seconds=WRONG, caption=why, sound="refuse")
                scene = scene._replace(discarded=(*scene.discarded, seat))
                break
            pause = min(STEP, LONGEST_WALK / len(path))
            yield scene._replace(seconds=pause, caption=checking, sound="hop")
        else:
            outcome = t("trail.right", name=name(seat))
            yield scene._replace(seconds=RIGHT, caption=outcome, sound="goal")

    if any(chaser.hand for chaser in chasers.values()):
        yield scene._replace(
            seconds=PASSING, caption=t("trail.passing"), sound="pass", hands="passing"
        )

    scene = scene._replace(seconds=TICK, caption=t("trail.counting"), sound="hop", hands="gone")
    old, new = before.scores(), after.scores()
    for tick in range(1, TICKS + 1):
        scene = scene._replace(scores={s: old[s] + (new[s] - old[s]) * tick // TICKS for s in old})
        yield scene

    for count in range(before.captured + 1, after.captured + 1):
        caption = t("trail.captured", count=count, wanted=GORILLAS_TO_CAPTURE)
        scene = scene._replace(seconds=CAPTURE, caption=caption, sound="enter", captured=count)
        yield scene
    yield scene._replace(seconds=0, caption=outcome, sound=None)
