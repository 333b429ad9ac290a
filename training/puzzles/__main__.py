"""Check the puzzles by playing them out with new dice, or find the daily ones again.

python -m training.puzzles [check | make]
"""

import argparse
import sys
from collections import Counter
from statistics import median

from game.race.puzzles import book
from game.race.puzzles.book import DAYS, PER_DAY, Puzzle
from training import compiler
from training.playouts import Playouts, running
from training.puzzles.habits import HABITS
from training.puzzles.proof import ERRORS, LEAD, played_out
from training.puzzles.search import find_days, traits

MOST_BATCHES = 256
NEW_DICE = 2**31  # the search's seeds are all below this


def make(playouts: Playouts) -> None:
    lines = (puzzle.line() + "\n" for day in find_days(playouts) for puzzle in day)
    book.DAILY_FILE.write_text("".join(lines), "utf-8")


def check(playouts: Playouts) -> None:
    lines = [*book.lines_of(book.DAILY_FILE), *book.lines_of(book.EXTRAS_FILE)]
    every, leads, doubtful = [*map(book.read, lines)], [], []
    for index, puzzle in enumerate(every):
        first = NEW_DICE + MOST_BATCHES * index
        outcomes = played_out(
            playouts, puzzle.race, puzzle.best, range(first, first + MOST_BATCHES)
        )
        leads.append(100 * outcomes.lead(puzzle.best))
        if outcomes.lead(puzzle.best, -ERRORS) < LEAD:
            doubtful.append(puzzle.line())
    print_table(every[: DAYS * PER_DAY], leads[: DAYS * PER_DAY])
    if doubtful:
        sys.exit("\n".join(["These puzzles are not confirmed:", *doubtful]))
    print(f"All {len(every):,} are confirmed.")


def print_table(daily: list[Puzzle], leads: list[float]) -> None:
    """Print figures for the first puzzles of all days, the second ones, and so on, and for all."""
    columns = [*(slice(n, None, PER_DAY) for n in range(PER_DAY)), slice(None)]
    found = [[*traits(it.race, it.race.moves[it.best])] for it in daily]
    shares = [Counter(trait for own in found[it] for trait in own) for it in columns]
    sizes = [len(daily[it]) for it in columns]
    rows = {
        "median lead, points": [median(leads[it]) for it in columns],
        "a capture on offer is the answer, %": [
            100 * count["capture_is_best"] / (size - count["has_no_capture"])
            for count, size in zip(shares, sizes, strict=True)
        ],
    }
    for name, trait in {"`normal`": "solved_by_normal", **{it: it for it in HABITS}}.items():
        percents = (100 * count[trait] / size for count, size in zip(shares, sizes, strict=True))
        rows[f"solved by {name}, %"] = [*percents]
    print("| |", *(f"{n + 1} |" for n in range(PER_DAY)), "all |")
    print("|---" + "|--:" * len(columns) + "|")
    for name, figures in rows.items():
        print(f"| {name} |", *(f"{figure:.0f} |" for figure in figures))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("job", nargs="?", choices=("check", "make"), default="check")
    job = make if parser.parse_args().job == "make" else check
    compiler.require()
    with running("playouts") as pipes:
        job(Playouts(*pipes))


if __name__ == "__main__":
    main()
