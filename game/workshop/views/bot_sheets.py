"""The workshop's sheets: the list of bots, a solution, and an error of our own."""

from collections.abc import Sequence

from game.i18n.texts import Texts
from game.storage.ledger.bots import SavedBot
from game.ui.art import inline
from game.ui.markup import Element, aria, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, file_button
from game.workshop.actions import Action
from game.workshop.views.prose import listing


def bot_list(t: Texts, bots: Sequence[SavedBot], current: SavedBot) -> Element:
    rows = (
        h.li(
            h.button(
                h.span(bot.name, cls="name", translate="no"),
                h.span(*[inline("star", "star")] * len(bot.lessons), cls="stars"),
                h.small(t("workshop.lines", count=len(bot.source.splitlines()))),
                type="button",
                aria_pressed=aria(bot.id == current.id),
                data_action=Action.BOT,
                data_id=bot.id,
            )
        )
        for bot in bots
    )
    erase = button(t("workshop.erase.this", name=current.name), Action.ERASE, sign="bin")
    return sheet(
        t,
        t("workshop.bots"),
        actions(
            button(t("workshop.new"), Action.NEW, sign="plus"),
            file_button(t("workshop.open"), Action.OPEN_FILE),
        ),
        h.ul(*rows, cls="seat-list bot-list") if bots else h.p(t("workshop.no_bots")),
        actions(erase) if current in bots else None,
    )


def solution(t: Texts, name: str, source: str) -> Element:
    offer = button(t("workshop.solution.open"), Action.NEW, sign="plus")
    return sheet(t, name, listing(source, t("workshop.code")), actions(offer))


def error(t: Texts, traceback: str) -> Element:
    details = h.details(h.summary(t("error.details")), h.pre(traceback, translate="no"))
    return sheet(t, t("error"), h.p(t("workshop.error")), details)
