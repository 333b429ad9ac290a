"""Make the race network's weights again, by self-play: python -m training"""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from training import compiler
from training.playouts import SHIPPED

GAMES, SEED = 500_000, 1  # those of the shipped weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    if not options.out.parent.is_dir():  # better said now than after the training
        parser.error(f"no such folder: {options.out.parent}")
    compiler.require()

    with TemporaryDirectory() as folder:
        command = [
            str(compiler.build("train", Path(folder))),
            str(options.games),
            str(options.seed),
        ]
        trained = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if trained.returncode:
        sys.exit("Training failed, so no weights were written.")
    options.out.write_bytes(trained.stdout)
    print(f"Wrote {len(trained.stdout):,} bytes to {options.out}")


if __name__ == "__main__":
    main()
