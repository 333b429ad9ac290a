"""Train the weights of the race's value network by self-play: python -m training"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.race.board import CLASSIC, LARGE, board_with
from game.race.bots.value_net import WEIGHTS
from game.tools.paths import PACKAGE
from training import compiler

GAMES, SEED = {CLASSIC: 500_000, LARGE: 100_000}, 1  # those of the shipped weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--arms", type=int, choices=[it.arms for it in GAMES], default=CLASSIC.arms)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    board = board_with(options.arms)
    options.out = options.out or PACKAGE / WEIGHTS[board]
    if not options.out.parent.is_dir():  # better said now than after the training
        parser.error(f"no such folder: {options.out.parent}")
    compiler.require()

    with TemporaryDirectory() as folder:
        command = [
            str(compiler.build("train", Path(folder), board=board)),
            str(GAMES[board] if options.games is None else options.games),
            str(options.seed),
        ]
        trained = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if trained.returncode:
        sys.exit("Training failed, so no weights were written.")
    options.out.write_bytes(trained.stdout)
    print(f"Wrote {len(trained.stdout):,} bytes to {options.out}")


if __name__ == "__main__":
    main()
