"""How not to lose one's games: a file with everything, and installing."""

from game.app.screens.dialogs import sheet
from game.i18n.texts import Texts
from game.ui.actions import PageAction
from game.ui.markup import Element, h
from game.ui.widgets import actions, button, file_button


def keeping(t: Texts, installing: str | None) -> list[Element]:
    """`installing` is "apple" or "other", where there is something to install."""
    advice = t(f"install.{installing}").split("\n") if installing else ()
    return [
        h.p(t("backup.text")),
        actions(
            button(t("backup.save"), PageAction.BACKUP, sign="download"),
            file_button(t("backup.restore"), PageAction.RESTORE),
        ),
        *([h.h3(t("install.title"))] if advice else ()),
        *map(h.p, advice),
    ]


def keeping_sheet(t: Texts, installing: str | None) -> Element:
    return sheet(t, t("backup.title"), *keeping(t, installing))


def invitation(t: Texts, installing: str) -> Element:
    """For the first ranking on a device, when there is something to lose."""
    return h.div(
        h.p(t(f"install.{installing}.why")), button(t("install.how"), PageAction.KEEP), cls="advice"
    )
