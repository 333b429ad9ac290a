"""Measure how often a simulated five-year-old wins: python -m benchmarks.child

`simulation/child.py` states the child.
"""

import argparse

from benchmarks.report import print_heading, print_row, share
from game.app import ways
from game.seats import CHARACTERS
from simulation.child import wins

OPPONENTS = "easy", "normal"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    games = parser.parse_args().games
    named = ("race", "little"), ("race", "classic"), ("trail", "little")
    cases = [(game, way, ways.rules_of_way(game, way, {})) for game, way in named]
    cases.append(("trail", "guided, in real time", {"guided": True}))
    print_heading("Game", "Way", *(f"Wins against {CHARACTERS[it]}, %" for it in OPPONENTS))
    for game, way, rules in cases:
        print_row(game, way, *(share(wins(game, rules, it, games), games) for it in OPPONENTS))


if __name__ == "__main__":
    main()
