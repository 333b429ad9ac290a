"""Draws what stands beside the trail game's table: the draw piles and the captured gorillas."""

from functools import cache, lru_cache

from game.i18n.texts import Texts
from game.trail.rules import GORILLAS_TO_CAPTURE
from game.trail.ui import narration
from game.trail.ui.intents import Action
from game.ui.art import inline, place, use
from game.ui.markup import Element, aria, classes, h

CARD_BACK = h.svg(use("leaf", place(-36, 36, 1, 45)), viewBox="-45 -45 90 90", aria_hidden="true")


@lru_cache(maxsize=2)
def piles(t: Texts, sizes: tuple[int, ...], chosen: int | None, *, on: bool) -> Element:
    each = [pile(t, index, size, chosen=index == chosen) for index, size in enumerate(sizes)]
    return h.div(*each, cls="piles", role="group", aria_disabled=aria(not on))


@lru_cache(maxsize=16)
def pile(t: Texts, index: int, size: int, *, chosen: bool) -> Element:
    return h.button(
        CARD_BACK,
        h.span(str(size)),
        type="button",
        cls=classes("pile", none=not size),
        data_action=Action.PILE,
        data_pile=index,
        data_instant=True,
        aria_disabled=aria(not size),
        aria_pressed=aria(chosen),
        aria_label=t("trail.pile", number=index + 1, count=size),
    )


@cache
def captured(t: Texts, count: int) -> Element:
    places = range(max(count, GORILLAS_TO_CAPTURE))
    heads = (inline("priscilla", classes("captive", none=n >= count)) for n in places)
    label = t(narration.captured(count))
    return h.div(*heads, cls="captured", role="img", aria_label=label, title=label)
