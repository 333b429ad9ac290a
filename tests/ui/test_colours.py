"""Seats can be told apart, and their names read, with each kind of colour blindness."""

import re
from itertools import combinations
from math import dist
from pathlib import Path

import pytest

from game.seats import SEATS
from game.ui.bodies import SHAPES

TOKENS = (Path(__file__).parents[2] / "static/css/1-tokens.css").read_text("utf-8")
# On linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # white is 1, 1, 1
LEAST_DISTANCE = 16  # in CIELAB, where about 2 is just noticeable


def colour(name, within=":root"):
    digits = re.search(rf"{within} {{[^}}]*?--{name}: #(\w{{6}});", TOKENS)[1]
    shares = (byte / 255 for byte in bytes.fromhex(digits))
    return [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares]


def through(matrix, rgb):
    return [min(max(sum(a * b for a, b in zip(row, rgb, strict=True)), 0), 1) for row in matrix]


def lab(rgb):
    x, y, z = (max(it, 0.009) ** (1 / 3) for it in through(TO_XYZ, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(one, other):
    dark, light = sorted(through(TO_XYZ, it)[1] + 0.05 for it in (one, other))
    return light / dark


@pytest.mark.parametrize("vision", VISIONS)
def test_no_two_seats_look_alike_and_none_looks_like_a_capture(vision):
    colours = {seat: colour("seat", f".seat-{seat}") for seat in SEATS} | {"red": colour("alarm")}
    seen = {name: lab(through(VISIONS[vision], rgb)) for name, rgb in colours.items()}
    gaps = {pair: round(dist(*map(seen.get, pair))) for pair in combinations(seen, 2)}
    assert {pair: gap for pair, gap in gaps.items() if gap < LEAST_DISTANCE} == {}


@pytest.mark.parametrize("seat", SEATS)
def test_text_has_enough_contrast_on_every_seat_colour(seat):
    plain, deep, pale = (colour(it, f".seat-{seat}") for it in ("seat", "seat-deep", "seat-pale"))
    assert min(contrast(colour("ink"), plain), contrast(deep, pale)) >= 4.5


def test_each_seat_has_a_shape_of_its_own():
    assert len(set(SHAPES)) == len(SEATS)
