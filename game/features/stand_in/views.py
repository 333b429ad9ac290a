"""The sheets in which a seat changes hands: which seat, and then who takes it."""

from collections.abc import Sequence

from game.core.match import AnyMatch
from game.features.stand_in.actions import Action
from game.i18n.texts import Texts
from game.seats import Player
from game.ui.actions import PageAction
from game.ui.characters import character
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import choice_of_player, newcomer_form


def seats(t: Texts, match: AnyMatch) -> Element:
    rows = (
        choice_of_player(t, player, "swap", PageAction.HAND_OVER, data_seat=seat)
        for seat, player in match.players.items()
    )
    return sheet(
        t,
        t("stand_in"),
        h.p(t("stand_in.text")),
        h.ul(*rows, cls="seat-list"),
        h.p(t("stand_in.counts"), cls="aside-note"),
    )


def candidates(
    t: Texts, leaving: Player, people: Sequence[Player], levels: Sequence[str]
) -> Element:
    """Return the sheet of who can take a seat: bots first for a person, people first for a bot."""
    bots = (
        h.button(
            *character(t, level), type="button", data_action=Action.SIT, data_level=level, key=None
        )
        for level in levels
        if level != leaving.bot
    )
    known = (
        choice_of_player(t, person, "forward", Action.SIT, data_index=index)
        for index, person in enumerate(people)
    )
    parts = [
        h.div(*bots, cls="characters"),
        h.div(
            h.ul(*known, cls="seat-list") if people else None,
            newcomer_form(t, t("stand_in.sit"), Action.SIT, t(f"seat.{leaving.seat}")),
        ),
    ]
    return sheet(t, t("stand_in.who", name=leaving), *parts[:: -1 if leaving.bot else 1])
