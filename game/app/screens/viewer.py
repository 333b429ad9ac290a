"""Stepping through a record, forwards and back."""

from game import catalog
from game.core.match import AnyMatch
from game.i18n.texts import Texts
from game.play.definition import Study
from game.ui.actions import PageAction, Step
from game.ui.markup import Element, h
from game.ui.widgets import tool


def viewer(t: Texts, match: AnyMatch, index: int, study: Study | None) -> Element:
    game, last = catalog.GAMES[match.setup.game], len(match.events)
    place = t("viewer.place", index=index, last=last)
    return h.div(
        h.nav(
            tool(t("viewer.leave"), PageAction.LEAVE, "close"),
            h.h1(t("watch")),
            tool(t("share"), PageAction.SHARE),
            cls="toolbar",
            aria_label=t("tools"),
        ),
        h.div(game.still(t, match, index), cls="board-box", translate="no"),
        h.div(
            h.p(
                h.small(place),
                h.span(t(game.story(match, index) if index else "viewer.start")),
                cls="caption",
                role="status",
            ),
            h.div(
                tool(t("viewer.first"), Step.FIRST, enabled=index > 0),
                tool(t("viewer.back"), Step.BACK, enabled=index > 0),
                h.input(
                    type="range",
                    min=0,
                    max=last,
                    value=index,
                    aria_label=t("viewer.slider"),
                    aria_valuetext=place,
                    data_change=Step.SEEK,
                    data_focus=True,
                ),
                tool(t("viewer.forward"), Step.FORWARD, enabled=index < last),
                tool(t("viewer.last"), Step.LAST, enabled=index < last),
                cls="stepper",
            ),
            h.div(study.view(t, index), cls="study", tabindex=0) if study else None,
            cls="side",
        ),
        cls="board-screen viewer",
        key="viewer",
    )
