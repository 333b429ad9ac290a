"""The music: a way to write a game's tune, and the quiet jungle that follows it."""

from collections.abc import Iterator
from random import Random

from game.ui.sounds import Note, Notes

SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from A
JUNGLE_SECONDS = 24


def hertz(name: str) -> float:
    """Return the pitch of a note such as "A4"."""
    return 440 * 2 ** (int(name[1]) - 4 + SEMITONES[name[0]] / 12)


def melody(step: float, *voices: str) -> Notes:
    """Return voices that sound together like a marimba. Each has a note or a dot for each step."""
    return tuple(
        note
        for voice in voices
        for count, name in enumerate(voice.split())
        if name != "."
        for note in (
            Note(step * count, 0.7, hertz(name), wave="sine", volume=0.5),
            Note(step * count, 0.09, 4 * hertz(name), wave="sine", volume=0.1),
        )
    )


def calls(chance: Random) -> Iterator[Note]:
    """Yield the birds, crickets, frogs and drops of one round of the jungle."""
    for start in 1.0, 8.5, 13.0, 19.5:
        pitch, glide = chance.uniform(1900, 2900), chance.choice((0.7, 1.35, 1.5))
        for count in range(chance.randint(2, 4)):
            yield Note(start + 0.17 * count, 0.16, pitch * (1 + count / 20), glide, "sine", 0.11)
    for start in 4.0, 4.8, 15.5, 16.3, 22.0:
        for count in range(3):
            yield Note(start + 0.06 * count, 0.05, 4300, 1, "sine", 0.05)
    for start in 6.4, 6.7, 17.8, 18.1:
        yield Note(start, 0.16, 150, 1.4, "triangle", 0.2)
    for start in 2.9, 11.2, 11.6, 21.0:
        yield Note(start, 0.12, chance.uniform(600, 900), 2, "sine", 0.1)
    for start, name in (0, "C4"), (5.5, "G4"), (10, "E4"), (14.5, "A4"), (20, "G4"):
        yield Note(start, 3.5, hertz(name), wave="sine", volume=0.12)


JUNGLE: Notes = tuple(calls(Random(1)))
