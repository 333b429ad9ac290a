"""Whether the skill figure tells the four bots apart, and whether it follows the dice.

python -m benchmarks.skill [--trials N]
"""

import argparse
from itertools import pairwise
from random import Random
from statistics import correlation, mean, stdev
from typing import NamedTuple

from benchmarks.report import print_heading, print_row, share
from game import catalog
from game.core.match import Setup
from game.race.analysis.choices import choices
from game.race.bots import choose
from game.race.bots.chances import win_chances
from game.race.record import Play, RaceMatch, Roll
from game.race.rules import FACES
from game.seats import LEVELS, Player
from game.storage.history import Mark
from game.storage.skill import GAMES, figure, marks_for

TARGET = 90  # per cent of trials in the right order


class Game(NamedTuple):
    mark: Mark
    luck: float
    won: bool


def play(level: str, rng: Random) -> RaceMatch:
    """A person in seat 0, who chooses as this bot does, against `normal`."""
    players = Player(0, ""), Player(2, "", "normal")
    match = catalog.new_match(Setup("race", players, {}, {"first": rng.choice((0, 2))}))
    while not (race := match.state).over:
        mover = match.players[race.turn].bot or level
        match.add(Play(choose(race, mover, rng).origin) if race.moves else Roll(rng.choice(FACES)))
    return match


def judged(match: RaceMatch) -> Game:
    """Luck is all that the rolls of both players did to the chance of winning."""
    chances = [win_chances(race)[0] for race in match.states]
    steps = zip(pairwise(chances), match.events, strict=True)
    luck = sum(after - before for (before, after), event in steps if event.kind == "roll")
    mark = marks_for("", "", choices(match)).get(0, Mark("", "", 0, 0))
    return Game(mark, luck, match.state.finished == (0,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=60, help=f"of {GAMES} games for each level")
    trials, skills, wins = parser.parse_args().trials, [], []
    print_heading("Plays as", "Skill", "Luck with skill", "Luck with winning")
    for level in LEVELS:
        rng = Random(f"skill {level}")
        runs = [[judged(play(level, rng)) for _ in range(GAMES)] for _ in range(trials)]
        skills.append([figure([game.mark for game in run]) for run in runs])
        wins.append([sum(game.won for game in run) for run in runs])
        games = [game for run in runs for game in run]
        luck, own = [game.luck for game in games], [figure([game.mark]) for game in games]
        print_row(
            f"`{level}`",
            f"{mean(skills[-1]):.0f} ± {stdev(skills[-1]):.0f}",
            f"{correlation(luck, own):+.2f}" if len(set(own)) > 1 else "none",
            f"{correlation(luck, [game.won for game in games]):+.2f}",
        )
    print_heading(f"Over {GAMES} games", f"All four in order, % (target {TARGET})")
    for name, measure in ("skill", skills), ("games won", wins):
        ordered = sum(all(a < b for a, b in pairwise(run)) for run in zip(*measure, strict=True))
        print_row(name, share(ordered, trials))


if __name__ == "__main__":
    main()
