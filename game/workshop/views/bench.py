"""The workshop's page: the lesson, the bot in its editor, the contest and its outcome."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from game.i18n.texts import LANGUAGES, Texts
from game.seats import LEVELS
from game.storage.ledger.bots import SavedBot
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.cast import portrait
from game.ui.characters import character
from game.ui.markup import Child, Element, aria, h
from game.ui.widgets import button, select, tool
from game.workshop.actions import Action
from game.workshop.arena.contest import SEATS
from game.workshop.form import Form
from game.workshop.lessons import Lesson
from game.workshop.runs import Runs
from game.workshop.views.lesson import lesson_panel, reference
from game.workshop.views.outcome import number_field, outcome

NAME_LENGTH = 24
SIGNS = {"undo": "undo", "redo": "redo", "dedent": "first", "indent": "last"}  # icons, by key
SYMBOLS = ":()[]=._"  # which lie two taps away on a tablet's keyboard

Storing = Literal["draft", "saved", "unsaved"]


class Shown(NamedTuple):
    bot: SavedBot
    name: str  # which it was opened with, as a redraw must not tidy the field under the cursor
    passed: Collection[int]  # the lessons that any bot here has passed
    storing: Storing
    is_foreign: bool
    lesson: Lesson
    form: Form
    runs: Runs


def bench(t: Texts, shown: Shown) -> Element:
    is_running = shown.runs.is_running
    return h.div(
        header(t),
        h.div(
            lesson_panel(t, shown.lesson, shown.passed, is_running=is_running),
            reference(t),
            cls="guide",
        ),
        h.div(
            bot_panel(t, shown),
            contest_panel(t, shown.form, is_running=is_running),
            outcome(t, shown.runs),
            cls="work",
        ),
        cls="bench",
    )


def header(t: Texts) -> Element:
    language = select(
        "lang",
        LANGUAGES,
        t.language,
        t("setting.lang"),
        data_change=Action.LANGUAGE,
        translate="no",
    )
    return h.header(
        h.a(
            icon("back"),
            h.span("Gorila", translate="no"),
            href=f"../?lang={t.language}",
            cls="button",
        ),
        h.h1(portrait("hard"), h.span(t("workshop"))),
        language,
    )


def bot_panel(t: Texts, shown: Shown) -> Element:
    name = h.input(
        type="text",
        value=shown.name,
        maxlength=NAME_LENGTH,
        aria_label=t("workshop.name"),
        dir="auto",
        spellcheck="false",
        translate="no",
        data_change=Action.RENAME,
        key=shown.bot.id,
    )
    commands = (
        tool(t(f"workshop.key.{key}"), Action.KEY, sign, data_key=key)
        for key, sign in SIGNS.items()
    )
    symbols = (
        h.button(it, type="button", cls="tool symbol", data_action=Action.KEY, data_key=it)
        for it in SYMBOLS
    )
    status = h.p(t(f"workshop.{shown.storing}"), cls=f"storing {shown.storing}", role="status")
    return h.section(
        h.div(
            name,
            button(t("workshop.bots"), Action.BOTS, sign="open"),
            tool(t("download"), PageAction.DOWNLOAD),
            tool(t("share"), PageAction.SHARE),
            cls="bot-bar",
        ),
        h.p(icon("eye"), h.span(t("workshop.foreign")), cls="foreign")
        if shown.is_foreign
        else None,
        h.div(id="editor"),  # the editor puts itself in here
        h.div(*commands, *symbols, status, cls="editor-keys"),
        cls="card-panel bot",
        aria_label=t("workshop.code"),
    )


def contest_panel(t: Texts, form: Form, *, is_running: bool) -> Element:
    def option(field: str, value: str, *label: Child) -> Element:
        radio = h.input(
            type="radio",
            name=field,
            value=value,
            checked=form.fields[field] == value,
            data_change=Action.SET,
            data_field=field,
        )
        return h.label(radio, *label)

    def number(field: str) -> Element:
        return h.label(h.b(t(f"workshop.{field}")), number_field(field, getattr(form.first, field)))

    return h.section(
        h.fieldset(
            h.legend(t("workshop.against")),
            *(option("against", level, *character(t, level)[:2]) for level in LEVELS),
            cls="rivals-choice",
        ),
        h.fieldset(
            h.legend(t("workshop.players")),
            *(option("players", str(it), h.b(str(it))) for it in SEATS),
        ),
        number("games"),
        number("seed"),
        h.div(
            button(
                t("workshop.run"),
                Action.RUN,
                sign="play",
                cls="button primary",
                aria_disabled=aria(is_running),
            ),
            button(
                t("workshop.stop"), Action.STOP, sign="close", aria_disabled=aria(not is_running)
            ),
            cls="run-buttons",
        ),
        cls="card-panel contest",
        aria_label=t("workshop.run"),
    )
