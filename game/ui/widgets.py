"""Small pieces of HTML that many screens share: buttons, toolbars, switches and tables."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, lru_cache

from game.core.settings import NAME_LENGTH
from game.i18n.texts import Texts
from game.i18n.verbatim import unmarked
from game.seats import Player
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.cast import portrait
from game.ui.faces import Mood
from game.ui.markup import Child, Element, Value, aria, h


def button(
    label: str, action: StrEnum, *, sign: str | None = None, cls: str = "button", **more: Value
) -> Element:
    """Return a button with a label. `sign` names an icon to put before it."""
    picture = icon(sign) if sign else None
    return h.button(
        picture, h.span(label), type="button", cls=cls, data_action=action, key=None, **more
    )


def file_button(label: str, action: StrEnum) -> Element:
    return h.label(
        icon("open"), h.span(label), h.input(type="file", data_change=action), cls="button file"
    )


@lru_cache(maxsize=32)
def tool(
    label: str, action: StrEnum, sign: str | None = None, *, enabled: bool = True, **more: Value
) -> Element:
    """Return a button that shows only an icon: the one that `sign` names, or else the action's.

    It is switched off with `aria-disabled`, because `disabled` would drop the focus.
    """
    return h.button(
        icon(sign or action),
        type="button",
        cls="tool",
        data_action=action,
        aria_label=label,
        title=label,
        aria_disabled=aria(not enabled),
        key=None,
        **more,
    )


def toolbar(t: Texts, *own: Element, sound: bool) -> Element:
    """Return a game's toolbar, with the game's `own` buttons among those that every game has."""
    home, *others = page_tools(t, sound=sound)
    return h.nav(home, *own, *others, cls="toolbar", aria_label=t("tools"))


@cache
def page_tools(t: Texts, *, sound: bool) -> tuple[Element, ...]:
    label, sign = ("tool.mute", "sound") if sound else ("tool.unmute", "muted")
    return (
        tool(t("tool.home"), PageAction.HOME),
        tool(t("standings"), PageAction.STANDINGS),
        tool(t(label), PageAction.MUTE, sign),
        tool(t("menu"), PageAction.MENU),
    )


@lru_cache(maxsize=32)
def who(t: Texts, player: Player, mood: Mood = Mood.CALM) -> Element:
    """Return a player's portrait and name."""
    face = portrait(player.bot, player.seat, mood, player.face)
    if player.bot:
        level = t("kind.bot", level=t(f"kind.{player.bot}"))
        face = h.span(face, cls="level", role="img", aria_label=level, title=level)
    return h.span(face, h.span(unmarked(t.name(player)), cls="name", translate="no"), cls="who")


def choice_of_player(
    t: Texts, player: Player, sign: str, action: StrEnum, **data: Value
) -> Element:
    """Return a row of a `seat-list`, in which a player can be chosen."""
    return h.li(
        h.button(who(t, player), icon(sign), type="button", data_action=action, key=None, **data)
    )


def newcomer_form(t: Texts, label: str, action: StrEnum, placeholder: str | None = None) -> Element:
    """Return a field for the name of someone who is not listed, and its button."""
    field = h.input(
        type="text",
        maxlength=NAME_LENGTH,
        placeholder=placeholder,
        dir="auto",
        spellcheck="false",
        translate="no",
        data_change=PageAction.TYPE,
    )
    submit = h.button(label, type="submit", cls="button", data_action=action)
    return h.form(h.label(h.b(t("stand_in.other")), field), submit, cls="newcomer")


def medal(place: int) -> Element:
    return h.span(str(place), cls=f"medal medal-{place}")


def switch(t: Texts, name: str, *, on: bool, where: str, **more: Value) -> Element:
    """Return the labelled checkbox of a setting.

    `where` is a prefix that keeps ids unique when the same setting is on the page twice.
    Given `more` attributes, the checkbox has those in place of the setting's name.
    """
    label, why = f"{where}-{name}", f"{where}-{name}-why"
    return h.label(
        h.span(h.b(t(f"setting.{name}"), id=label), h.small(t(f"setting.{name}.why"), id=why)),
        h.input(
            type="checkbox",
            checked=on,
            aria_labelledby=label,
            aria_describedby=why,
            key=None,
            **more or {"name": name},
        ),
        cls="setting",
    )


def select(
    name: str, options: Mapping[str, str], chosen: str, label: str, **more: Value
) -> Element:
    listed = (h.option(text, value=v, selected=v == chosen) for v, text in options.items())
    return h.select(*listed, name=name, aria_label=label, key=None, **more)


def grid(caption: str, heads: Iterable[Child], rows: Iterable[Element], cls: str = "") -> Element:
    """Return an HTML table with a caption and column headings."""
    return h.table(
        h.caption(caption),
        h.thead(h.tr(*(h.th(head, scope="col") for head in heads))),
        h.tbody(*rows),
        cls=f"grid {cls}",
    )


def row(head: Child, cells: Iterable[object]) -> Element:
    return h.tr(h.th(head, scope="row"), *(h.td(str(cell)) for cell in cells))


def actions(*buttons: Child) -> Element:
    """Return a row of buttons."""
    return h.div(*buttons, cls="actions")


def chapter(t: Texts, key: str, picture: Element | None, *rulings: str) -> Element:
    """Return a section of a rules page. A ruling settles what the traditional rules leave open."""
    return h.section(
        h.h3(t(key)),
        h.figure(picture) if picture else None,
        *map(h.p, t(f"{key}.text").split("\n")),
        *(h.p(h.b(t("ruling")), " ", t(f"{key}.{name}"), cls="ruling") for name in rulings),
        cls="chapter",
    )
