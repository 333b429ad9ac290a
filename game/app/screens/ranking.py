"""The standings during a game, and the ranking at its end."""

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.keeping import invitation
from game.core.match import AnyMatch
from game.i18n.texts import Texts
from game.ui.actions import PageAction
from game.ui.art import inline
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, grid, who

CONFETTI = 18


def verdict(t: Texts, match: AnyMatch) -> str:
    places = match.state.places()
    winners = tuple(match.players[seat] for seat in places if places[seat] == 1)
    return t("verdict", count=len(winners), names=winners)


def standings(t: Texts, match: AnyMatch, installing: str | None = None) -> Element:
    appendix = catalog.GAMES[match.setup.game].appendix(t, match)
    if not match.state.over:
        return sheet(t, t("standings"), ranking(t, match), appendix)
    return sheet(
        t,
        verdict(t, match),
        h.div(inline("priscilla", "cheering"), *[h.i()] * CONFETTI, cls="party"),
        ranking(t, match),
        actions(
            button(
                t("rematch"),
                PageAction.REMATCH,
                sign="again",
                cls="button primary",
                data_focus=True,
            ),
            button(t("watch"), PageAction.WATCH, sign="chart"),
            button(t("share"), PageAction.SHARE, sign="share"),
            button(t("new_game"), PageAction.HOME, sign="home"),
        ),
        invitation(t, installing) if installing else None,
        appendix,
    )


def ranking(t: Texts, match: AnyMatch) -> Element:
    state = match.state
    places, measures = state.places(), catalog.GAMES[match.setup.game].measures(state)
    rows = (
        h.tr(
            h.td(h.span(str(places[seat]), cls=f"medal medal-{places[seat]}")),
            h.th(who(t, match.players[seat]), scope="row"),
            *(h.td(str(column[seat])) for column in measures.values()),
            data_place=places[seat] if state.over else None,
            data_seat=seat,
        )
        for seat in sorted(places, key=places.__getitem__)
    )
    heads = t("column.place"), t("column.player"), *map(t, measures)
    return grid(t("standings"), heads, rows, "ranking")
