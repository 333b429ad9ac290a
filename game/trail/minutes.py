"""How long each way to play takes. `python -m benchmarks.durations` writes this file."""

# By the table's size and the number of players: the minutes if all are bots, and if all are people.
MINUTES = {
    "classic": {
        (4, 2): (3.2, 2.2),
        (4, 3): (2.3, 1.7),
        (4, 4): (2.0, 1.5),
    },
    "little": {
        (4, 2): (2.1, 7.5),
        (4, 3): (2.1, 7.3),
        (4, 4): (2.0, 7.2),
    },
    "expedition": {
        (4, 2): (5.0, 3.2),
        (4, 3): (3.8, 2.5),
        (4, 4): (3.0, 2.0),
    },
}
