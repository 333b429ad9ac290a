"""After a patch the nodes show the new view, and an element that stayed has the same node."""

from itertools import permutations
from random import Random

import pytest

from game.i18n.verbatim import verbatim
from game.ui.markup import h
from game.ui.patching import Region
from tests.helpers.dom import Node, parsed


def shown(region, view):
    region.show(view)
    assert [node.shape() for node in region.node.children] == [n.shape() for n in parsed(str(view))]
    return region.node.firstElementChild


def keyed(keys):
    return h.ul(*(h.li(key, key=key, id=key) for key in keys))


def by_id(node):
    return {child.attributes["id"]: child for child in node.children}


@pytest.mark.parametrize("order", [*map("".join, permutations("abcd")), "xaybz", "dxa", "xyc"])
def test_keyed_nodes_are_moved_and_never_made_again(order):
    region = Region(Node(), Node)
    before = by_id(shown(region, keyed("abcd")))
    after = by_id(shown(region, keyed(order)))
    assert all(after[key] is before[key] for key in before.keys() & after.keys())


@pytest.mark.parametrize(("order", "moved"), [("bcdea", "a"), ("eabcd", "e"), ("acdeb", "b")])
def test_only_the_node_that_has_moved_is_touched(order, moved):
    region = Region(Node(), Node)
    nodes = by_id(shown(region, keyed("abcde")))
    shown(region, keyed(order))
    assert [key for key, node in nodes.items() if node.touched] == [moved]


def test_a_child_that_comes_and_goes_leaves_its_siblings_alone():
    region = Region(Node(), Node)
    button = shown(region, h.div(None, h.button("go"))).firstElementChild
    assert shown(region, h.div(h.p("note"), h.button("go"))).children[1] is button
    assert [*shown(region, h.div(None, h.button("go"))).children] == [button]
    assert not button.touched


@pytest.mark.parametrize("last", [(), (None,)])
def test_a_new_last_child_is_added_without_looking_for_the_others(last):
    region = Region(Node(), Node)
    first = shown(region, h.div(h.p("one"), *last)).firstElementChild
    assert shown(region, h.div(h.p("one"), h.p("two"))).firstElementChild is first
    assert not region.mount.mounts


def test_a_field_is_given_its_value_as_well_as_the_attribute():
    region = Region(Node(), Node)
    shown(region, h.input(value=1))
    assert shown(region, h.input(value=2)).value == "2"


def test_nodes_that_a_translating_browser_has_added_do_no_harm():
    region = Region(Node(), Node)
    shown(region, keyed("ab")).content.insert(0, Node("font"))
    shown(region, keyed("bc"))


def test_after_a_patch_that_fails_the_next_view_starts_afresh():
    region = Region(Node(), Node)
    shown(region, h.p("one", id="a")).attributes = None
    with pytest.raises(TypeError):
        region.show(h.p("two", id="b"))
    shown(region, h.p("two", id="b"))


def random_view(rng, depth=3, key=None):
    attributes = {name: rng.choice(["x", "<&>", 0, None, True]) for name in rng.sample("abc", 2)}
    if not depth or rng.random() < 0.2:
        children = rng.choice([(), ("",), ("<b>",), (f"a {verbatim('b')}",), ("a", h.b("b"))])
    else:
        keys = rng.sample([1, 2, 3, None, None], rng.randint(2, 4))
        children = [random_view(rng, depth - 1, k) if rng.random() < 0.9 else None for k in keys]
    return getattr(h, rng.choice(["div"] * 5 + ["span"]))(*children, key=key, **attributes)


def test_a_node_that_has_changed_before_is_not_looked_up_again():
    region = Region(Node(), Node)
    shown(region, h.div(h.p("one")))
    parent = shown(region, h.div(h.p("two")))
    [words], parent.content = parent.children, []
    region.show(h.div(h.p("three")))
    assert words.content == ["three"]


def test_any_view_can_follow_any_other():
    rng, region = Random(1), Region(Node(), Node)
    for _ in range(400):
        shown(region, random_view(rng))
