"""Who plays here and their results, past games, and saves that were set aside."""

from collections.abc import Sequence

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.keeping import keeping
from game.i18n.texts import Texts
from game.storage.history import MAX_GAMES, MAX_RESULTS, History, Played, Profile
from game.storage.skill import skill
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, grid, row, who


def history_sheet(
    t: Texts, history: History, aside: Sequence[str], installing: str | None, listed_at: int | None
) -> Element:
    people = [h.li(person(t, it, index)) for index, it in enumerate(history.profiles)]
    games = (
        h.li(past_game(t, played, focus=index == listed_at))
        for index, played in enumerate(history.games)
    )
    return sheet(
        t,
        t("history"),
        h.ul(*people, cls="people", aria_label=t("history.people")) if people else None,
        *(results(t, history, game) for game in catalog.GAMES),
        h.h3(t("history.games")) if history.games else None,
        h.ul(*games, cls="past") if history.games else h.p(t("history.empty")),
        h.p(t("history.limit", games=MAX_GAMES, results=MAX_RESULTS), cls="aside-note"),
        actions(button(t("history.clear"), PageAction.CLEAR_HISTORY)) if any(history) else None,
        h.h3(t("backup.title")),
        *keeping(t, installing),
        h.h3(t("aside.title")) if aside else None,
        *(kept(t, key, number) for number, key in enumerate(aside, 1)),
    )


def person(t: Texts, profile: Profile, index: int) -> Element:
    shown = skill(profile.marks)
    return h.button(
        who(t, profile.player),
        h.small(t("skill.short", figure=shown.figure)) if shown else None,
        type="button",
        data_action=PageAction.PROFILE,
        data_index=index,
    )


def past_game(t: Texts, played: Played, *, focus: bool) -> Element:
    winners, others = (", ".join(map(t.name, side)) for side in (played.winners, played.others))
    marks = [
        *([t(f"history.{played.kind}")] if played.kind in ("helped", "visiting") else []),
        *([t("history.real_die")] if played.real_die else []),
        *(t("history.stand_in", name=one, regular=other) for one, other in played.stand_ins()),
    ]
    return h.button(
        h.span(
            h.b(t("verdict", count=len(played.winners), names=winners)),
            h.small(" · ".join(filter(None, (t(f"{played.game}.title"), played.day, others)))),
            *(h.small(mark, cls="marked") for mark in marks),
        ),
        icon("forward"),
        type="button",
        data_action=PageAction.WATCH_PAST,
        data_link=played.link,
        data_focus=focus,
    )


def results(t: Texts, history: History, game: str) -> Element | None:
    """People first, and then the characters."""
    own = (it for it in history.results if it.game == game and it.played)
    rows = [
        row(who(t, history.dressed(it.player)), (it.played, it.won))
        for it in sorted(own, key=lambda it: (bool(it.player.bot), -it.won))
    ]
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
