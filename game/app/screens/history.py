"""Past games, players' results, and saves that were set aside."""

from collections.abc import Sequence

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.keeping import keeping
from game.i18n.texts import Texts
from game.storage.history import MAX_GAMES, MAX_RESULTS, History, Played
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, grid, row, who


def history_sheet(
    t: Texts, history: History, aside: Sequence[str], installing: str | None = None
) -> Element:
    games = (h.li(past_game(t, played)) for played in history.games)
    return sheet(
        t,
        t("history"),
        h.ul(*games, cls="past") if history.games else h.p(t("history.empty")),
        *(results(t, history, game) for game in catalog.GAMES),
        h.p(t("history.limit", games=MAX_GAMES, results=MAX_RESULTS), cls="aside-note"),
        actions(button(t("history.clear"), PageAction.CLEAR_HISTORY)) if history.games else None,
        h.h3(t("backup.title")),
        *keeping(t, installing),
        h.h3(t("aside.title")) if aside else None,
        *(kept(t, key, number) for number, key in enumerate(aside, 1)),
    )


def past_game(t: Texts, played: Played) -> Element:
    winners, others = (", ".join(map(t.name, side)) for side in (played.winners, played.others))
    return h.button(
        h.span(
            h.b(t("verdict", count=len(played.winners), names=winners)),
            h.small(" · ".join(filter(None, (t(f"{played.game}.title"), played.day, others)))),
        ),
        icon("forward"),
        type="button",
        data_action=PageAction.WATCH_PAST,
        data_link=played.link,
    )


def results(t: Texts, history: History, game: str) -> Element | None:
    best_first = sorted((r for r in history.results if r.game == game), key=lambda r: -r.won)
    rows = [row(who(t, result.player), (result.played, result.won)) for result in best_first]
    heads = t("column.player"), t("column.played"), t("column.won")
    return grid(t(f"{game}.title"), heads, rows) if rows else None


def kept(t: Texts, key: str, number: int) -> Element:
    return actions(
        button(
            t("aside.download", number=number),
            PageAction.DOWNLOAD_ASIDE,
            sign="download",
            data_key=key,
        ),
        button(t("aside.discard", number=number), PageAction.DISCARD_ASIDE, data_key=key),
    )
