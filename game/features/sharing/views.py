"""The sheet for opening a file or a pasted link."""

from game.features.sharing.actions import Action
from game.i18n.texts import Sentence, Texts
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, file_button


def opener(t: Texts, problem: Sentence | None = None) -> Element:
    return sheet(
        t,
        t("open.title"),
        file_button(t("open.file"), Action.OPEN_FILE),
        h.label(h.b(t("open.paste")), h.textarea(rows=3, data_pasted=True), cls="field"),
        h.p(t(problem) if problem else "", role="alert", cls="outcome problem"),
        actions(button(t("open"), Action.OPEN_PASTED, sign="open", cls="button primary")),
    )
