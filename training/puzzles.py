"""Check the puzzles by playing them out with new dice, or make them again.

python -m training.puzzles [check | make]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from statistics import median

from game.race import Race
from game.race.analysis import puzzles
from game.race.analysis.comparison import compare
from game.race.analysis.puzzles import WEEK, Puzzle
from game.race.bots import choose
from game.race.rules import Move
from game.seats import FOUR_SEATS
from training import compiler
from training.playouts import Outcomes, Playouts, running

LEAD = 0.05  # of winning chance, over every other move
ERRORS = 3  # standard errors to spare; so many, because many puzzles are each tested many times
BATCH = 500  # games for each move
# How many puzzles to make of each kind: see `kind_of`.
WANTED = {
    (0, False): 140,
    (0, True): 150,
    (1, False): 200,
    (1, True): 225,
    (2, False): 270,
    (2, True): 30,
}
BLUR = 1.2  # noise added to the difficulty, so that the weekday does not give the answer away


def beginners_move(race: Race) -> Move:
    """Return a capture or a move into the goal lane, or else the move of the piece in front."""
    obvious = (m for m in race.moves if m.captures is not None or race.arrives(m))
    return next(obvious, race.moves[0])


def kind_of(race: Race, best: Move) -> tuple[int, bool]:
    """Return who would miss the best move, and whether there are more than two moves.

    The first is 0 for nobody, 1 for a beginner, and 2 for the `normal` bot.
    """
    fooled = 2 if choose(race, "normal", Random(0)) != best else int(beginners_move(race) != best)
    return fooled, len(race.moves) > 2


def played_out(playouts: Playouts, race: Race, best: int, seeds: Iterable[int]) -> Outcomes:
    """Play a batch of games for each seed, until the lead is clearly above or below `LEAD`."""
    total = Outcomes([0] * 2 ** len(race.moves))
    for batches, seed in enumerate(seeds, 1):
        total = total.plus(playouts.of(race, BATCH, seed))
        if batches > 1 and not total.lead(best, -ERRORS) < LEAD < total.lead(best, ERRORS):
            break
    return total


def candidates() -> Iterator[tuple[int, Race, int]]:
    """Yield each candidate's game number, its position with seat 0 on turn, and its best move."""
    with running("candidates") as (_, lines):
        for line in lines:
            game, turn, roll, best, seated, *flat = map(int, line.split())
            pieces = {
                (s - turn) % 4: flat[4 * s : 4 * s + 4] for s in FOUR_SEATS if seated >> s & 1
            }
            yield game, Race.new(pieces, puzzles.RULES, pieces=pieces).roll(roll), best


def is_explained(race: Race, best: Move) -> bool:
    others = (move for move in race.moves if move != best)
    return all(compare(race, best, move, LEAD).reason != "unknown" for move in others)


def found(playouts: Playouts) -> Iterator[Puzzle]:
    """Yield puzzles until there are enough of each kind.

    No two come from one game, or have the same pieces to move with the same roll.
    """
    missing, seen = Counter(WANTED), set[object]()
    for game, race, best in candidates():
        kind, marks = kind_of(race, race.moves[best]), {game, (race.pieces[0], race.die)}
        if not missing[kind] or marks & seen or not is_explained(race, race.moves[best]):
            continue
        seen |= marks
        outcomes = played_out(playouts, race, best, range(8 * game, 8 * game + 6))
        if outcomes.lead(best, -ERRORS) >= LEAD:
            yield Puzzle(
                race, tuple(round(100 * outcomes.share(n)) for n in range(len(race.moves)))
            )
            missing[kind] -= 1
            if missing.total() % 25 == 0:
                print("Still missing:", *missing.values(), file=sys.stderr)
            if not missing.total():
                return


def in_weeks(unsorted: list[Puzzle]) -> Iterator[Puzzle]:
    """Return the puzzles in weeks that get harder from Monday to Sunday."""
    rng, weeks = Random(1), len(unsorted) // WEEK

    def difficulty(puzzle: Puzzle) -> float:
        fooled, many = kind_of(puzzle.race, puzzle.race.moves[puzzle.best])
        return fooled + many / 2 + rng.uniform(0, BLUR)

    ordered = sorted(unsorted, key=difficulty)
    weekdays = [rng.sample(ordered[day * weeks :][:weeks], weeks) for day in range(WEEK)]
    return (puzzle for week in zip(*weekdays, strict=True) for puzzle in week)


def make(playouts: Playouts) -> None:
    lines = [puzzle.line() + "\n" for puzzle in in_weeks([*found(playouts)])]
    puzzles.BOOK.write_text("".join(lines), "utf-8")


def check(playouts: Playouts) -> None:
    book, leads, doubtful = [*map(puzzles.read, puzzles.lines())], [], []
    for number, puzzle in enumerate(book, 1):
        seeds = range(2**31 + 256 * number, 2**31 + 256 * (number + 1))
        outcomes = played_out(playouts, puzzle.race, puzzle.best, seeds)
        leads.append(100 * outcomes.lead(puzzle.best))
        doubtful += [number] * (outcomes.lead(puzzle.best, -ERRORS) < LEAD)
    print("| Day | Median lead | Least | A beginner is wrong, % | `normal` is wrong, % |")
    print("|---" * 5 + "|")
    for day, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        best = [(it.race, it.race.moves[it.best]) for it in book[day::WEEK]]
        beginner = sum(beginners_move(race) != move for race, move in best) / len(best)
        normal = sum(kind_of(race, move)[0] == 2 for race, move in best) / len(best)
        figures = median(leads[day::WEEK]), min(leads[day::WEEK]), 100 * beginner, 100 * normal
        print("| {} | {:.1f} | {:.1f} | {:.0f} | {:.0f} |".format(name, *figures))
    if doubtful:
        sys.exit(f"Not confirmed: the puzzles on lines {doubtful} of {puzzles.BOOK.name}.")
    print(f"All {len(book):,} are confirmed.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__)
    parser.add_argument("job", nargs="?", choices=("check", "make"), default="check")
    job = make if parser.parse_args().job == "make" else check
    compiler.require()
    with running("playouts") as pipes:
        job(Playouts(*pipes))


if __name__ == "__main__":
    main()
