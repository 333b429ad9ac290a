"""`python -m game`, the same as the `gorila` command."""

import sys

from game.tools.cli import main

sys.exit(main())
