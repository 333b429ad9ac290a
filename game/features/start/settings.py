"""The rules and preferences that lie folded away at the foot of the start page."""

from game import catalog
from game.app.setting_fields import preferences
from game.core.settings import HANDICAPS, PREFERENCES
from game.i18n.texts import Texts
from game.seats import SEATS, Seat
from game.ui.art import icon, token
from game.ui.markup import Child, Element, h
from game.ui.widgets import select


def folded(t: Texts) -> Element:
    games = catalog.GAMES.items()
    later = (
        only_for(
            name,
            *preferences(t, catalog.table_rules(name), "setup"),
            *(handicap(t, seat) for seat in SEATS[: game.max_seats] if game.options.has_handicap),
        )
        for name, game in games
    )
    at_once = (
        only_for(name, *preferences(t, game.options.preferences, "setup")) for name, game in games
    )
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
    """Return a part of the form that shows only while this game is chosen."""
    return h.div(*content, data_only=game, hidden=game != catalog.FIRST_GAME, cls=cls)


def panel(t: Texts, key: str, *content: Element) -> Element:
    return h.section(h.h2(t(key)), h.p(t(f"{key}.when"), cls="aside-note"), *content, cls="panel")


def handicap(t: Texts, seat: Seat) -> Element:
    waits = {
        s: t("handicap.some", count=int(s)) if int(s) else t("handicap.none") for s in HANDICAPS
    }
    label = t("setup.handicap", seat=t(f"seat.{seat}"))
    field = select(f"handicap_{seat}", waits, "0", label)
    return h.div(token(seat), field, cls="handicap", data_of_seat=seat)
