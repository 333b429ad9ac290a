"""The fields for a way to play and its rules, which the start page and a rematch both show."""

from game import catalog
from game.app.rule_words import wait_in_words
from game.core.settings import HANDICAPS, OWN_WAY
from game.i18n.texts import Texts
from game.seats import Seat
from game.ui.art import token
from game.ui.markup import Child, Element, Value, h
from game.ui.way_pictures import own_rules
from game.ui.widgets import select


def way_names(game: str) -> tuple[str, ...]:
    return *catalog.GAMES[game].options.ways, OWN_WAY


def way_card(t: Texts, game: str, way: str, note: Child = None, **radio: Value) -> Element:
    """Return the radio button of a way to play, with its picture."""
    drawing = own_rules() if way == OWN_WAY else catalog.GAMES[game].artwork.way(way)
    return h.label(
        h.input(type="radio", value=way, key=None, **radio),
        h.svg(*drawing, viewBox="-80 -45 160 90", aria_hidden="true"),
        h.b(t(f"way.{way}")),
        note,
        cls="choice way",
    )


def handicap(t: Texts, seat: Seat, name: str, seconds: str, **more: Value) -> Element:
    waits = {it: wait_in_words(t, it) for it in HANDICAPS}
    label = t("setup.handicap", seat=t(f"seat.{seat}"))
    field = select(name, waits, seconds, label, **more)
    return h.div(token(seat), field, cls="handicap", data_of_seat=seat)
