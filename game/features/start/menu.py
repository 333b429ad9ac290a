"""The start page's one menu, which unfolds the language, "our rules" and the preferences."""

from game import catalog
from game.app.rule_fields import handicap
from game.app.setting_fields import language, preferences
from game.core.settings import HANDICAPS, PREFERENCES
from game.features.start.parts import only_for
from game.i18n.texts import Texts
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Element, h
from game.ui.widgets import actions, button


def menu(t: Texts) -> Element:
    games = catalog.GAMES.items()
    at_once = (
        only_for(name, *preferences(t, game.options.preferences, "setup")) for name, game in games
    )
    elsewhere = actions(
        h.label(icon("globe"), language(t), cls="language"),
        button(t("rules"), PageAction.RULES, sign="rules"),
        button(t("together"), PageAction.TOGETHER, sign="devices", cls="button together"),
        h.a(icon("code"), h.span(t("workshop")), href="workshop/", cls="button workshop"),
    )
    return h.details(
        h.summary(icon("menu"), icon("close"), h.span(t("menu")), cls="link"),
        h.div(
            h.div(elsewhere, cls="panel wide"),
            panel(t, "setup.rules", *(rules(t, name) for name in catalog.TABLE_GAMES)),
            panel(t, "setup.preferences", *at_once, *preferences(t, PREFERENCES, "setup")),
            cls="panels",
        ),
        cls="more",
    )


def rules(t: Texts, game: str) -> Element:
    seats = catalog.handicap_seats(game)
    return only_for(
        game,
        *preferences(t, catalog.table_rules(game), "setup"),
        *(handicap(t, seat, f"handicap_{seat}", HANDICAPS[0]) for seat in seats),
        cls="rules",
    )


def panel(t: Texts, key: str, *content: Element) -> Element:
    return h.section(h.h2(t(key)), h.p(t(f"{key}.when"), cls="aside-note"), *content, cls="panel")
