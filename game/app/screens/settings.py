"""Every setting as a field: folded away on the start page, and some of them in a table's menu."""

from collections.abc import Mapping

from game import catalog
from game.core.settings import HANDICAPS, PREFERENCES, Field
from game.i18n.texts import LANGUAGES, Texts
from game.seats import SEATS, Seat
from game.storage.settings import CHOICES
from game.ui.art import icon, token
from game.ui.markup import Child, Element, h
from game.ui.widgets import select, switch


def folded(t: Texts) -> Element:
    games = catalog.GAMES.items()
    later = (
        only_for(
            name,
            *preferences(t, catalog.table_rules(name), "setup"),
            *(handicap(t, seat) for seat in SEATS[: game.room] if game.has_handicap),
        )
        for name, game in games
    )
    at_once = (only_for(name, *preferences(t, game.preferences, "setup")) for name, game in games)
    return h.details(
        h.summary(icon("settings"), h.span(t("setup.settings")), cls="link"),
        h.div(
            panel(t, "setup.rules", *later),
            panel(t, "setup.preferences", *at_once, *preferences(t, PREFERENCES, "setup")),
            cls="panels",
        ),
        cls="more",
    )


def only_for(game: str, *content: Child, cls: str | None = None) -> Element:
    return h.div(*content, data_only=game, hidden=game != catalog.FIRST_GAME, cls=cls)


def panel(t: Texts, key: str, *content: Element) -> Element:
    return h.section(h.h2(t(key)), h.p(t(f"{key}.when"), cls="aside-note"), *content, cls="panel")


def language(t: Texts) -> Element:
    return select("lang", LANGUAGES, t.language, t("setting.lang"), translate="no")


def handicap(t: Texts, seat: Seat) -> Element:
    waits = {
        s: t("handicap.some", count=int(s)) if int(s) else t("handicap.none") for s in HANDICAPS
    }
    label = t("setup.handicap", seat=t(f"seat.{seat}"))
    field = select(f"handicap_{seat}", waits, "0", label)
    return h.div(token(seat), field, cls="handicap", data_of_seat=seat)


def preferences(t: Texts, values: Mapping[str, Field], where: str) -> list[Element]:
    return [
        switch(t, name, on=value, where=where)
        if isinstance(value, bool)
        else choice(t, name, value)
        for name, value in values.items()
    ]


def choice(t: Texts, name: str, chosen: str) -> Element:
    options = {option: t(f"setting.{name}.{option}") for option in CHOICES[name]}
    label = t(f"setting.{name}")
    return h.label(h.b(label), select(name, options, chosen, label), cls="setting")
