"""The names of days and months, in the players' language."""

from datetime import date

from game.i18n.texts import Texts


def month_name(t: Texts, day: date) -> str:
    return t("months").split()[day.month - 1]


def day_name(t: Texts, day: date) -> str:
    return t("day", day=day.day, month=month_name(t, day))
