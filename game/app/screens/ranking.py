"""The standings during a game, and the ranking at its end."""

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.keeping import invitation
from game.app.screens.podium import best_moments, last_word, podium
from game.core.match import AnyMatch
from game.i18n.texts import Texts
from game.ui.actions import PageAction
from game.ui.markup import Child, Element, h
from game.ui.widgets import actions, button, grid, medal, who


def verdict(t: Texts, match: AnyMatch) -> str:
    places = match.state.places()
    winners = tuple(match.players[seat] for seat in places if places[seat] == 1)
    return t("verdict", count=len(winners), names=winners)


def standings(t: Texts, match: AnyMatch, installing: str | None = None) -> Element:
    game = catalog.GAMES[match.setup.game]
    appendix = game.appendix(t, match)
    if not match.state.over:
        return sheet(t, t("standings"), ranking(t, match), appendix)
    return sheet(
        t,
        verdict(t, match),
        podium(t, match),
        *(h.p(t(reason), cls="why-over") for reason in game.why_over(match.state)),
        last_word(t, match),
        best_moments(t, match),
        game.debrief(t, match),
        ranking(t, match),
        actions(
            button(t("watch"), PageAction.WATCH, sign="chart"),
            button(t("share"), PageAction.SHARE, sign="share"),
        ),
        invitation(t, installing) if installing else None,
        appendix,
        foot=actions(
            button(t("new_game"), PageAction.HOME, sign="home"),
            button(t("rematch"), PageAction.REMATCH, sign="again", cls="button primary"),
        ),
    )


def ranking(t: Texts, match: AnyMatch) -> Element:
    state = match.state
    places, measures = state.places(), catalog.GAMES[match.setup.game].measures(state)
    rows = (
        h.tr(
            h.td(medal(places[seat])),
            h.th(who(t, match.players[seat]), scope="row"),
            *(h.td(str(column[seat])) for column in measures.values()),
            data_place=places[seat] if state.over else None,
            data_seat=seat,
        )
        for seat in sorted(places, key=places.__getitem__)
    )
    heads: tuple[Child, ...] = h.span(t("column.place")), t("column.player"), *map(t, measures)
    return grid(t("standings"), heads, rows, "ranking")
