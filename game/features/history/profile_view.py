"""The view of a person's profile: their name and face, results, records, skill and games."""

from collections.abc import Iterable, Sequence

from game import catalog
from game.core.settings import NAME_LENGTH
from game.features.history.actions import Action
from game.features.history.views import last_seat, name_of, named_face, part, portrait_of
from game.i18n.texts import Sentence, Texts
from game.seats import CHARACTERS, LEVELS, OUTFITS, Seat
from game.storage.ledger.answers import Answers
from game.storage.ledger.figures import Figures
from game.storage.ledger.ledger import Ledger
from game.storage.ledger.people import Person
from game.storage.ledger.progress import Progress
from game.storage.ledger.skill import BOT_SKILLS, LEAST_FOR_A_CHART, Skill
from game.ui.actions import PageAction
from game.ui.art import icon, inline, place
from game.ui.cast import portrait
from game.ui.characters import outfit
from game.ui.faces import Mood, face
from game.ui.markup import Element, aria, classes, h, polyline
from game.ui.sheets import sheet
from game.ui.widgets import actions, button

WIDTH, HEIGHT = 260, 100


def profile_sheet(
    t: Texts,
    ledger: Ledger,
    person: Person,
    skill: Skill | None,
    remark: Sentence | None,
    games: Sequence[Element | None],
) -> Element:
    has_company, seat = len(list(ledger.people)) > 1, last_seat(ledger, person)
    wardrobe = *OUTFITS, *ledger.hats(person.id), person.face
    return sheet(
        t,
        t(name_of(person)),
        name_form(t, person, seat, remark),
        h.div(
            *(to_wear(t, person, wears) for wears in dict.fromkeys(wardrobe)),
            cls=f"outfits seat-{seat}",
            role="group",
            aria_label=t("faces"),
        ),
        *(in_game(t, game, ledger.figures(person, game), skill) for game in catalog.TABLE_GAMES),
        *(in_campaign(t, ledger.progress(game, person.id)) for game in catalog.CAMPAIGNS),
        in_puzzles(t, ledger.answers(person.id)),
        part("games", h.h3(t("profile.games")), *games) if games else None,
        actions(
            button(t("profile.join"), Action.JOIN_PEOPLE) if has_company else None,
            button(t("profile.forget"), Action.FORGET, sign="bin"),
        ),
    )


def name_form(t: Texts, person: Person, seat: Seat, remark: Sentence | None) -> Element:
    """Return the field for renaming a person. It is a form, so that Enter clicks its button."""
    field = h.input(
        type="text",
        name="person_name",
        value=person.name,
        maxlength=NAME_LENGTH,
        aria_label=t("profile.name"),
        placeholder=t("profile.name"),
        autocomplete="off",
        dir="auto",
        spellcheck="false",
        translate="no",
        data_change=PageAction.TYPE,
    )
    label = t("profile.rename")
    submit = h.button(
        icon("check"),
        type="submit",
        cls="button",
        aria_label=label,
        title=label,
        data_action=Action.RENAME,
    )
    status = h.p(t(remark) if remark else "", role="status")
    return h.form(portrait_of(person, seat), field, submit, status, cls="person-name")


def others(t: Texts, ledger: Ledger, person: Person, people: Iterable[Person]) -> Element:
    choices = (
        h.li(
            h.button(
                named_face(t, ledger, it),
                type="button",
                data_action=Action.PROFILE,
                data_id=it.id,
            )
        )
        for it in people
    )
    question = h.p(t("profile.join.who", name=name_of(person)))
    return sheet(t, t("profile.join"), question, h.ul(*choices, cls="people"))


def to_wear(t: Texts, person: Person, wears: str) -> Element:
    return outfit(t, wears, aria_pressed=aria(wears == person.face), data_action=Action.WEAR)


def in_game(t: Texts, game: str, figures: Figures, skill: Skill | None) -> Element:
    records = (
        h.li(t(f"record.{name}", count=figure))
        for name, figure in figures.records.items()
        if figure and f"record.{name}" in t.forms
    )
    return h.section(
        h.h3(t(f"{game}.title")),
        h.p(t("profile.results", count=figures.played, won=figures.won)),
        h.ul(*(rival(t, level, beaten=level in figures.beaten) for level in LEVELS), cls="beaten"),
        h.ul(*records, cls="records"),
        skill_of(t, skill) if catalog.GAMES[game].review else None,
        cls="in-game",
        key=game,
    )


def in_campaign(t: Texts, progress: Progress) -> Element | None:
    game, done, perfect = progress.game, len(progress.done), len(progress.perfect)
    words = t("profile.levels", done=done, all=catalog.CAMPAIGNS[game].length, count=perfect)
    section = h.section(h.h3(t(f"{game}.title")), h.p(words), cls="in-game", key=game)
    return section if done else None


def in_puzzles(t: Texts, answers: Answers) -> Element | None:
    words = t("puzzle.tally", count=answers.count_answered, right=answers.count_right)
    section = h.section(h.h3(t("puzzles.title")), h.p(words), cls="in-game", key="puzzles")
    return section if answers.given else None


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
    missing = LEAST_FOR_A_CHART - shown.games
    return h.div(
        h.p(
            h.b(str(shown.figure), data_skill=shown.figure),
            h.span(t("skill.like", name=CHARACTERS[shown.level])),
        ),
        h.p(icon(shown.trend), h.span(t(f"skill.{shown.trend}"))) if shown.trend else None,
        chart(t, shown.line) if shown.line else h.small(t("skill.no_chart", count=missing)),
        h.small(t("skill.text", count=shown.games), cls="aside-note"),
        cls="skill",
    )


def chart(t: Texts, line: tuple[int, ...]) -> Element:
    """Return the chart of a person's skill, with each bot at the height of its own."""
    step = WIDTH / max(len(line) - 1, 1)
    points = [(round(WIDTH - step * n, 1), HEIGHT - figure) for n, figure in enumerate(line[::-1])]
    levels = (
        h.g(
            h.path(d=f"M0 {HEIGHT - figure}H{WIDTH + 12}"),
            h.g(*face(level), transform=place(WIDTH + 24, HEIGHT - figure, 0.17)),
        )
        for level, figure in BOT_SKILLS.items()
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
