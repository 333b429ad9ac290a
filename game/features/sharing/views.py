"""The sheets for sharing a link, and for opening a file or a pasted link."""

from game.features.sharing.actions import Action
from game.i18n.texts import Sentence, Texts
from game.ui.actions import PageAction
from game.ui.markup import Element, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, file_button


def share(t: Texts, link: str, outcome: str | None, *, can_send: bool, is_a_game: bool) -> Element:
    """`outcome` is the key of the text that says whether copying has worked."""
    about = "share.text.code" if link.startswith("#") else "share.text"
    return sheet(
        t,
        t("share"),
        h.p(t(about if is_a_game else "share.text.result")),
        h.textarea(
            link,
            readonly=True,
            rows=4 if is_a_game else 5,
            aria_label=t("share.link" if is_a_game else "puzzle.result"),
            data_link=True,
            translate="no",
        ),
        actions(
            button(t("share.send"), Action.SEND, sign="share") if can_send else None,
            button(
                t("share.copy"),
                PageAction.COPY,
                cls="button primary",
                data_focus=True,
            ),
            button(t("download"), PageAction.DOWNLOAD, sign="download") if is_a_game else None,
        ),
        h.p(t(outcome) if outcome else "", role="status", cls="outcome"),
    )


def opener(t: Texts, problem: Sentence | None = None) -> Element:
    return sheet(
        t,
        t("open.title"),
        file_button(t("open.file"), Action.OPEN_FILE),
        h.label(h.b(t("open.paste")), h.textarea(rows=3, data_pasted=True), cls="field"),
        h.p(t(problem) if problem else "", role="alert", cls="outcome problem"),
        actions(button(t("open"), Action.OPEN_PASTED, sign="open", cls="button primary")),
    )
