"""The sprite is hidden with `display: none`, in which gradients and clips do not work."""

import re

from game.ui.sprite import sprite


def test_the_sprite_holds_only_plain_shapes():
    plain = {"svg", "defs", "g", "use", "path", "circle", "ellipse", "rect"}
    assert set(re.findall(r"<(\w+)", str(sprite()))) <= plain
