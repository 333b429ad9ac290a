"""How long the trail game's cues take, and how they look and sound."""

from game.play.host import Host, Keyframes
from game.play.timeline import Timed
from game.seats import left_of
from game.trail.rules import Trail
from game.trail.ui.cues import Beat, Count, Cue
from game.ui.sounds import Sound

COUNT, GO, LONGEST_WALK = 0.6, 0.9, 2.4  # seconds at the normal speed, as below
BEATS = {
    Beat.CALL: (1.0, Sound.CALL),
    Beat.STEP: (0.3, Sound.HOP),
    Beat.RIGHT: (0.6, Sound.GOAL),
    Beat.WRONG: (2.6, Sound.REFUSE),
    Beat.PASS: (1.1, Sound.PASS),
    Beat.COUNT: (0.1, Sound.HOP),
    Beat.CAPTURE: (0.55, Sound.ENTER),
}
EVENTS = {"ready": Sound.HOP, "draw": Sound.DRAW, "lay": Sound.LAY}  # these take no time
OVERLAP = 0.05  # a hand in flight must not jump back before its scene ends


def length(cue: Cue) -> float:
    if isinstance(cue, Count):
        return COUNT if cue.number else GO
    seconds, _ = BEATS[cue.beat]
    return min(seconds, LONGEST_WALK / cue.steps) if cue.beat is Beat.STEP else seconds


def perform(host: Host, timed: Timed[Cue], trail: Trail) -> None:
    """As its time comes, since a tap may skip the rest."""
    if isinstance(cue := timed.cue, Count):
        if cue.number:
            host.sound(Sound.COUNT)
        return
    host.sound(BEATS[cue.beat][1])
    chasers = trail.reckoning.chasers if trail.reckoning and cue.beat is Beat.PASS else {}
    for seat in (seat for seat, chaser in chasers.items() if chaser.hand):
        hand = f'[data-holder="{seat}"] .flyer'
        x, y = host.centre_of(hand)
        to_x, to_y = host.centre_of(f'[data-holder="{left_of(seat, trail.seats)}"]')
        there = f"translate({to_x - x}px,{to_y - y}px)"
        frames: Keyframes = [
            {"transform": "translate(0,0)", "easing": "ease-in-out"},
            {"transform": there, "opacity": 1, "offset": 0.8},
            {"transform": f"{there} scale(.3)", "opacity": 0},
        ]
        host.animate(hand, frames, timed.seconds + OVERLAP)
