"""No letter or label on the race's board covers a piece, the die or another label."""

import re
from itertools import combinations
from math import dist
from random import Random

import pytest

from game.i18n.texts import texts
from game.race.analysis.comparison import Comparison
from game.race.board import BOARDS, HOME
from game.race.rules import Race, Rules
from game.race.ui import labels, routes, view
from game.race.ui.pieces import after_move, fresh_lineup
from tests.helpers.fakes import at_table
from tests.helpers.positions import race

FREE = Rules(forced_entry=False, forced_capture=False)


def crowded(board, rng):
    """Return a position with most pieces out, often side by side, in which seat 0 has rolled."""
    first, width = rng.randrange(board.goal), rng.choice((4 * board.arms, board.goal))
    squares = rng.sample([(first + n) % board.goal for n in range(width)], 3 * board.arms)
    pieces = {
        seat: [
            rng.choice((HOME, *board.lane)),
            *((squares.pop() - seat * board.side) % board.goal for _ in range(3)),
        ]
        for seat in range(board.arms)
    }
    seats = range(board.arms)
    return Race.new(seats, FREE, first=0, pieces=pieces, arms=board.arms).roll(rng.randint(1, 6))


def boxes_in(marks):
    """Return each label as its centre, the half length of its straight part, and its radius."""
    sizes = {"letter": (0, 24), "burst": (0, 24), "tag": (37, 29)}
    return [
        (*map(float, re.findall(r"-?[\d.]+", part.attributes["transform"])[:2]), *sizes[cls])
        for part in marks.descendants()
        if (cls := part.attributes.get("cls")) in sizes
    ]


def overlap(one, other):
    (x, y, reach, radius), (other_x, other_y, other_reach, other_radius) = one, other
    across = max(abs(x - other_x) - reach - other_reach, 0)
    return dist((across, y), (0, other_y)) < radius + other_radius - 1


def assert_nothing_is_covered(marks, lineup):
    boxes = boxes_in(marks)
    discs = [labels.DIE, *(disc for piece in lineup for disc in labels.outline(piece))]
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert not [box for box in boxes for x, y, r in discs if overlap(box, (x, y, 0, r))]
    return boxes


@pytest.mark.parametrize("board", BOARDS)
def test_no_label_covers_anything_in_crowded_positions(board):
    rng, labelled = Random(1), 0
    for state in (crowded(board, rng) for _ in range(250)):
        if len(state.moves) < 2:
            continue
        better, worse = rng.sample(state.moves, 2)
        said = Comparison(better, worse, "escapes", ((worse.target, 0.17), (better.target, 0.3)))
        lineup = fresh_lineup(state)
        legal = routes.routes(state, lineup, better)
        for pieces in lineup, after_move(lineup, state, worse):  # as a hint, and in a quiz
            marks = view.marks(texts("en"), state, pieces, legal, said)
            labelled += len(assert_nothing_is_covered(marks, pieces)) >= 2 * len(legal) + 2
    assert labelled > 300


def test_the_dangers_of_neighbouring_squares_can_both_be_read():
    match = race(start={0: [-1, -1, 6, 16], 2: [-1, -1, 30, 31]}, roll=1)
    tab = at_table(match, show_danger=True)
    tab.click("hint")
    assert len(assert_nothing_is_covered(tab.screen.view(), fresh_lineup(match.state))) >= 6
