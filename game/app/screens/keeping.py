"""How not to lose one's games: a file with everything, and installing."""

from game.app.screens.dialogs import sheet
from game.i18n.texts import Texts
from game.storage.backup import Restored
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


def restored(t: Texts, outcome: Restored) -> Element:
    def title(game: str) -> str:
        return t(f"{game}.title")

    left_out = [save.match.setup.game for save in outcome.left_out]
    offers = (
        button(t("restored.open", game=title(game)), PageAction.OPEN_LEFT_OUT, data_index=index)
        for index, game in enumerate(left_out)
    )
    return sheet(
        t,
        t("restored"),
        h.p(
            t("restored.games", count=outcome.new_games)
            if outcome.new_games
            else t("restored.none")
        ),
        *(h.p(t("restored.resumed", game=title(s.match.setup.game))) for s in outcome.resumed),
        *(h.p(t("restored.left_out", game=title(game))) for game in left_out),
        actions(
            *offers,
            button(t("close"), PageAction.CLOSE, cls="button primary", data_focus=True),
        ),
    )
