"""The characters' expressions."""

from enum import StrEnum, auto

from game.ui.art import INK, PETAL, line, mirrored, place, use
from game.ui.markup import Element, h

WATER = "#6cc4ff"
MOOD_ON_HEAD = {"casual": place(0, -15, 1.33)}  # a frog's eyes are high, and its mouth is wide


class Mood(StrEnum):
    CALM = auto()
    CHEERING = auto()
    WORRIED = auto()
    SAD = auto()
    OUCH = auto()
    TEASING = auto()
    ASLEEP = auto()


def eyes(pupil: float = 5.6, gaze: float = 0) -> Element:
    return h.g(
        mirrored(
            h.circle(cx=13, cy=-6, r=7.6, fill="#fff"),
            h.circle(cx=12.5, cy=-5.5 + gaze, r=pupil, fill=INK),
        ),
        *(h.circle(cx=x, cy=-7.5 + gaze, r=pupil / 3, fill="#fff") for x in (-10.5, 14.5)),
    )


def drop(x: float, y: float) -> Element:
    """Return a tear, or a drop of sweat."""
    return h.path(d=f"M{x} {y}q7 10 4 13.5a5.4 5.4 0 0 1-8 0q-3-3.5 4-13.5", fill=WATER)


def features(mood: Mood) -> tuple[Element, ...]:
    """Return the eyes and the mouth that show this mood."""
    match mood:
        case Mood.CALM:
            return eyes(), line("M-13 23Q0 34 13 23", 3.6)
        case Mood.CHEERING:
            return (
                mirrored(line("M6.5-3Q13-15 19.5-3", 4)),
                h.path(d="M-16 19Q0 23 16 19Q14 36 0 36T-16 19Z", fill=INK),
                h.path(d="M-8 32.5Q0 26 8 32.5Q0 37.5-8 32.5Z", fill=PETAL),
            )
        case Mood.WORRIED:
            brows = mirrored(line("M6-20L19-15", 3))
            return eyes(3.6), brows, h.ellipse(cy=27, rx=6, ry=7, fill=INK), drop(31, -28)
        case Mood.SAD:
            brows = mirrored(line("M6-18L20-12", 3))
            return eyes(gaze=1.5), brows, line("M-10 29Q0 21 10 29", 3.6), drop(-20, 1)
        case Mood.OUCH:
            squeezed = mirrored(line("M19-12L7-6 19 0", 3.6))
            return squeezed, line("M-14 27q3.5-6 7 0t7 0 7 0 7 0", 3.6)
        case Mood.TEASING:
            tongue = h.path(
                d="M-7 26v8a7 7 0 0 0 14 0v-8", fill=PETAL, stroke=INK, stroke_width=2.5
            )
            return (
                eyes(gaze=-1.5),
                line("M5-19L20-22M-20-16L-6-15", 3),
                tongue,
                line("M-14 22Q0 31 14 22", 3.6),
            )
        case Mood.ASLEEP:
            return mirrored(line("M6.5-6Q13 2 19.5-6", 3.4)), line("M-7 25Q0 30 7 25", 3.6)


def face(kind: str | None, mood: Mood = Mood.CALM) -> tuple[Element, Element]:
    """Return a head and the expression on it. `kind` is a bot's level, or None for a person."""
    kind = kind or "person"
    return use(f"head-{kind}"), use(f"mood-{mood}", MOOD_ON_HEAD.get(kind))
