"""The form fields for settings, which the start page and a table's menu both show."""

from collections.abc import Mapping

from game.core.settings import Field
from game.i18n.texts import LANGUAGES, Texts
from game.storage.settings import CHOICES
from game.ui.markup import Element, h
from game.ui.widgets import select, switch


def language(t: Texts) -> Element:
    return select("lang", LANGUAGES, t.language, t("setting.lang"), translate="no")


def preferences(t: Texts, values: Mapping[str, Field], where: str) -> list[Element]:
    """Return a switch or a list for each setting.

    `where` names the form, so that the start page's ids and the menu's differ.
    """
    return [
        switch(t, name, on=value, where=where)
        if isinstance(value, bool)
        else choice(t, name, value)
        for name, value in values.items()
    ]


def choice(t: Texts, name: str, chosen: str) -> Element:
    options = {option: t(f"setting.{name}.{option}") for option in CHOICES[name]}
    label = t(f"setting.{name}")
    return h.label(h.b(label), select(name, options, chosen, label), cls="setting")
