"""Elements are written as correct and escaped HTML."""

from game.ui.markup import CachedElement, classes, h


def test_text_and_attributes_are_escaped():
    assert str(h.p('<&">', title='<&">')) == '<p title="&lt;&amp;&quot;&gt;">&lt;&amp;"&gt;</p>'


def test_none_and_false_are_left_out_but_zero_is_written():
    element = h.div(None, h.input(checked=True, hidden=False, data_seat=0, title=None), key=1)
    assert str(element) == '<div><input checked="" data-seat="0"></div>'


def test_a_class_is_included_only_if_its_value_is_true():
    assert classes("die", on_turn=True, waiting=0) == "die on-turn"


def test_a_cached_element_equals_its_element_and_is_written_once():
    cached = CachedElement(*(element := h.p("<", h.br(), id=1)))
    assert (cached, str(h.div(cached))) == (element, '<div><p id="1">&lt;<br></p></div>')
    assert str(cached) is str(cached)
