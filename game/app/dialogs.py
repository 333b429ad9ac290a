"""The sheets and notices about the app itself: errors, a full record, and trouble with storage."""

from collections.abc import Collection

from game.core.match import MAX_EVENTS
from game.i18n.texts import Sentence, Texts, reason_for, sentence
from game.refusal import Refusal
from game.ui.actions import PageAction
from game.ui.markup import Element, h
from game.ui.sheets import message, notice, sheet
from game.ui.widgets import actions, button


def full(t: Texts) -> Element:
    """Return the sheet for a game whose record has room for no more events."""
    return message(
        t,
        "full",
        sentence("full.text", limit=MAX_EVENTS),
        button(t("new_game"), PageAction.HOME, sign="home", cls="button primary", data_focus=True),
        button(t("watch"), PageAction.WATCH, sign="chart"),
        button(t("download"), PageAction.DOWNLOAD, sign="download"),
    )


def error(t: Texts, traceback: str, *, has_record: bool) -> Element:
    return sheet(
        t,
        t("error"),
        h.p(t("error.text")),
        actions(
            button(t("error.go_on"), PageAction.CLOSE, cls="button primary", data_focus=True),
            button(t("download"), PageAction.DOWNLOAD, sign="download") if has_record else None,
            button(t("tool.home"), PageAction.HOME, sign="home"),
        ),
        h.details(h.summary(t("error.details")), h.pre(traceback, translate="no")),
    )


def unsaved(t: Texts, parts: Collection[str]) -> Element:
    offers = actions(
        button(t("backup.save"), PageAction.BACKUP),
        button(t("unsaved.download"), PageAction.DOWNLOAD) if "table" in parts else None,
    )
    return notice(t, t("unsaved", parts=names_of_parts(parts)), offers)


def names_of_parts(parts: Collection[str]) -> tuple[Sentence, ...]:
    return tuple(sentence(f"unsaved.{part}") for part in sorted(parts, reverse=True))


def damaged(t: Texts, key: str, refusal: Refusal) -> Element:
    """Return the notice that something stored was unreadable, and now lies under this key."""
    download = button(t("damaged.download"), PageAction.DOWNLOAD_ASIDE, data_key=key)
    return notice(t, t("damaged", why=reason_for(refusal)), download)


def elsewhere(t: Texts) -> Element:
    """Return the notice that another tab is playing this game."""
    return notice(t, t("elsewhere"), button(t("elsewhere.here"), PageAction.HERE))


def fetching(t: Texts, part: str) -> Element:
    title = t(f"{part}.title")
    return sheet(t, title, h.p(t("loading.tapped"), role="status"), h.progress(aria_label=title))


def not_fetched(t: Texts, part: str) -> Element:
    again = button(t("failure.retry"), PageAction.CONFIRM, sign="again", cls="button primary")
    return message(t, f"{part}.title", sentence("not_fetched"), again)
