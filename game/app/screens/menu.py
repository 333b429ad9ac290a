"""A table's menu: where to go, the rules that it plays by, and what can change at once."""

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.settings import language, preferences
from game.core.settings import PREFERENCES, Settings
from game.i18n.texts import Texts
from game.play.referee import AnyReferee
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Element, classes, h
from game.ui.widgets import actions, button


def menu(
    t: Texts, game: str, settings: Settings, referee: AnyReferee | None, *, can_fill_screen: bool
) -> Element:
    offered = *catalog.GAMES[game].preferences, *PREFERENCES
    fullscreen = button(t("fullscreen"), PageAction.FULLSCREEN, sign="enlarge")
    is_guest = referee and not referee.decides
    under_way = referee and not is_guest and not referee.match.state.over
    names = (name for name in offered if name not in settings.imposed)
    return sheet(
        t,
        t("menu"),
        actions(
            button(t("stand_in"), PageAction.STAND_IN, sign="swap") if under_way else None,
            button(t("devices"), PageAction.DEVICES, sign="devices") if under_way else None,
            button(t("guest.part"), PageAction.PART, sign="devices") if is_guest else None,
            button(t("rules"), PageAction.RULES, sign="rules"),
            button(t("keys"), PageAction.KEYS, sign="keys"),
            button(t("watch"), PageAction.WATCH, sign="chart"),
            button(t("share"), PageAction.SHARE, sign="share"),
            button(t("new_game"), PageAction.HOME, sign="home"),
            fullscreen if can_fill_screen else None,
        ),
        rules_in_force(t, referee) if referee else None,
        h.h3(t("setup.preferences")),
        *preferences(t, {name: settings.fields[name] for name in names}, "menu"),
        h.label(h.b(t("setting.lang")), language(t), cls="setting"),
    )


def rules_in_force(t: Texts, referee: AnyReferee) -> Element:
    """From the record, as the settings may have changed since, or be another device's."""
    setup = referee.match.setup
    options = catalog.GAMES[setup.game].options_of(referee.match, referee.notes)
    rules = {**catalog.table_rules(setup.game), **setup.rules, **options}
    listed = (
        h.li(
            icon("check" if on else "close"),
            h.span(t("rule.on" if on else "rule.off", rule=t(f"setting.{name}"))),
            cls=classes("rule", off=not on),
        )
        for name, on in rules.items()
    )
    return h.section(h.h3(t("rules.in_force")), h.ul(*listed), cls="in-force")
