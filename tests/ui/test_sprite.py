import re

from game.ui.sprite import sprite


def test_the_sprite_holds_only_what_can_be_used_from_a_drawing_that_is_not_displayed():
    plain = {"svg", "defs", "g", "use", "path", "circle", "ellipse", "rect"}
    assert set(re.findall(r"<(\w+)", str(sprite()))) <= plain
