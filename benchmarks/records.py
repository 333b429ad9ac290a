"""Measures what reading a record costs, and how soon each limit refuses an input.

Run it with `python -m benchmarks.records`.
"""

import base64
import json
import random
import time
import tracemalloc
import zlib
from collections.abc import Callable
from functools import partial

from game import catalog
from game.core.match import MAX_EVENTS
from game.race.record import RaceMatch
from game.records.links import short_fragment
from game.records.parsing import MAX_BYTES
from game.records.reading import read
from game.refusal import Refusal
from simulation.race import long_race

LENGTHS = (1_000, 5_000, 25_000, MAX_EVENTS)
REPEATS = 5


def milliseconds(work: Callable[[], object]) -> float:
    """Return the least processor time of several runs."""
    times = []
    for _ in range(REPEATS):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def report_growth() -> None:
    print("| events | `json.loads`, ms | record, ms | short link, ms | peak MB | link, letters |")
    print("|---|---|---|---|---|---|")
    longest = long_race(max(LENGTHS), random.Random(1))
    for length in LENGTHS:
        match: RaceMatch = catalog.new_match(longest.setup, longest.events[:length])
        text, link = match.text(), short_fragment(match)
        works = partial(json.loads, text), partial(read, text), partial(read, link)
        times = " | ".join(f"{milliseconds(work):.1f}" for work in works)
        print(f"| {length:,} | {times} | {peak_megabytes(works[1]):.1f} | {len(link):,} |")


def outsized_inputs() -> dict[str, str]:
    record = json.loads(long_race(0, random.Random(1)).text())
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * 100_000_000)).decode()
    return {
        "one byte too large": " " * (MAX_BYTES + 1),
        "one event too many": json.dumps({**record, "events": [["roll", 1]] * (MAX_EVENTS + 1)}),
        "16 MB of opening brackets": "[" * MAX_BYTES,
        "nested 100,000 deep": "[" * 100_000 + "]" * 100_000,
        "a name of 10 MB": json.dumps({**record, "players": [{"seat": 0, "name": "x" * 10**7}]}),
        "a link that unpacks to 100 MB": f"#g={packed}",
        "a cut link, then 16 MB of words": "#g=eNo " + "ab " * 5_590_000,
        "16 MB of percent signs": "%" * MAX_BYTES,
    }


def verdict(source: str) -> str:
    try:
        read(source)
    except Refusal as refusal:
        return refusal.name
    return "accepted"


def report_refusals() -> None:
    print("\n| input | refusal | ms | peak MB |\n|---|---|---|---|")
    for name, source in outsized_inputs().items():
        work = partial(verdict, source)
        print(f"| {name} | `{work()}` | {milliseconds(work):.1f} | {peak_megabytes(work):.1f} |")


if __name__ == "__main__":
    report_growth()
    report_refusals()
