"""One person: their face, their skill, and in each game their results, records and wins."""

from game import catalog
from game.app.screens.dialogs import sheet
from game.app.screens.seats import outfit
from game.i18n.texts import Texts
from game.seats import CHARACTERS, FACES, LEVELS, Player
from game.storage.history import History, Profile, Result
from game.storage.skill import OF_BOTS, Skill, skill
from game.ui.actions import PageAction
from game.ui.art import icon, inline, place
from game.ui.faces import Mood, face, portrait
from game.ui.markup import Element, aria, classes, h, polyline
from game.ui.widgets import actions, button

WIDTH, HEIGHT = 260, 100


def profile_sheet(t: Texts, history: History, profile: Profile) -> Element:
    person = profile.player
    results = (history.result_of(game, person) or Result(game, person) for game in catalog.GAMES)
    return sheet(
        t,
        t.name(person),
        *(in_game(t, result, profile) for result in results),
        h.h3(t("faces")),
        h.div(*(to_wear(t, person, wears) for wears in FACES), cls=f"outfits seat-{person.seat}"),
        actions(button(t("profile.forget"), PageAction.FORGET)),
    )


def to_wear(t: Texts, person: Player, wears: str) -> Element:
    return outfit(t, wears, aria_pressed=aria(wears == person.face), data_action=PageAction.WEAR)


def in_game(t: Texts, result: Result, profile: Profile) -> Element:
    records = (
        h.li(t(f"record.{name}", count=figure))
        for name, figure in result.records.items()
        if figure and f"record.{name}" in t.forms
    )
    return h.section(
        h.h3(t(f"{result.game}.title")),
        h.p(t("profile.results", count=result.played, won=result.won)),
        h.ul(*(rival(t, level, beaten=level in result.beaten) for level in LEVELS), cls="beaten"),
        h.ul(*records, cls="records"),
        skill_of(t, skill(profile.marks)) if catalog.GAMES[result.game].study else None,
        cls="in-game",
    )


def rival(t: Texts, level: str, *, beaten: bool) -> Element:
    label = t("profile.beaten" if beaten else "profile.unbeaten", name=CHARACTERS[level])
    picture = h.span(
        portrait(level, mood=Mood.OUCH if beaten else Mood.TEASING),
        inline("star", "star") if beaten else None,
        h.small(CHARACTERS[level], translate="no"),
        role="img",
        aria_label=label,
        title=label,
    )
    return h.li(picture, cls=classes("rival", won=beaten))


def skill_of(t: Texts, shown: Skill | None) -> Element:
    if shown is None:
        return h.p(t("skill.none"), cls="aside-note")
    lost = f"{shown.lost:.2f}".replace(".", t("decimal_mark"))
    return h.div(
        h.p(
            h.b(str(shown.figure), data_skill=shown.figure),
            h.span(t("skill.like", name=CHARACTERS[shown.level])),
        ),
        h.p(icon(shown.trend), h.span(t(f"skill.{shown.trend}"))) if shown.trend else None,
        chart(t, shown.line),
        h.small(t("skill.text", count=shown.games, lost=lost), cls="aside-note"),
        cls="skill",
    )


def chart(t: Texts, line: tuple[int, ...]) -> Element:
    """The characters stand at the height of their own skill."""
    step = WIDTH / max(len(line) - 1, 1)
    points = [(round(WIDTH - step * n, 1), HEIGHT - figure) for n, figure in enumerate(line[::-1])]
    levels = (
        h.g(
            h.path(d=f"M0 {HEIGHT - figure}H{WIDTH + 12}"),
            h.g(*face(level), transform=place(WIDTH + 24, HEIGHT - figure, 0.17)),
        )
        for level, figure in OF_BOTS.items()
    )
    return h.svg(
        h.g(*levels, cls="levels"),
        h.path(d=polyline(points), cls="progress"),
        h.circle(cx=points[0][0], cy=points[0][1], r=5),
        viewBox=f"-6 -12 {WIDTH + 44} {HEIGHT + 20}",
        cls="chart",
        role="img",
        aria_label=t("skill.chart", figures=line[-10:]),
    )
