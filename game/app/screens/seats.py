"""The start page's table: seats to fill, who can fill them, and tables that are laid at a tap.

The build renders all this, and `static/shell/seats.js` works it, even before Python runs.
"""

from collections.abc import Sequence

from game import catalog
from game.app.screens.settings import only_for
from game.core.fields import compact
from game.core.settings import DEFAULT_KINDS, NAME_LENGTH, SEAT_KINDS, Field, Preset
from game.i18n.texts import Texts
from game.seats import CHARACTERS, FACES, LEVELS, SEATS, Seat
from game.ui.art import icon, inline, place, use
from game.ui.faces import Mood, face, portrait
from game.ui.markup import Element, Value, h
from game.ui.widgets import select

# What each letter of a preset accepts. The first is what it seats if the seat holds none of them.
FITTING = {"p": ["person"], "b": ["normal", "easy", "casual", "hard"], "-": ["empty"]}
PRESET_SIGNS = {"quick": "bolt", "expedition": "banana"}
PRESET_FACES = {  # a kind, a seat, and where
    "bot": ((None, 0, place(-34, 0, 0.66)), ("normal", 2, place(34, 0, 0.66))),
    "family": tuple((None, s, place(42 * s - 63, 10 - s % 2 * 22, 0.52)) for s in SEATS),
    "child": ((None, 0, place(-22, 0, 0.74)), (None, 2, place(38, 14, 0.46))),
}


def table(t: Texts, *, with_boards: bool) -> Element:
    boards = (
        only_for(name, h.span(game.preview() if with_boards else None, data_preview=name))
        for name, game in catalog.GAMES.items()
    )
    return h.div(
        h.div(*boards, cls="stump"),
        *(seat_at(t, seat) for seat in SEATS),
        h.div(*(portrait(level, mood=Mood.CHEERING) for level in LEVELS), cls="cast"),
        h.button(h.span(), h.b(), type="button", cls="challenge", hidden=True),
        cls="scene",
        role="group",
        aria_label=t("setup.players"),
    )


def seat_at(t: Texts, seat: Seat) -> Element:
    name, kind = t(f"seat.{seat}"), DEFAULT_KINDS[seat]
    label = t("setup.kind", seat=name)
    kinds = {it: t(f"kind.{it}") for it in SEAT_KINDS}
    faces = {it: it for it in FACES}
    return h.div(
        select(f"seat_{seat}", kinds, kind, label, cls="unseen", tabindex=-1, aria_hidden="true"),
        select(f"face_{seat}", faces, FACES[0], t("faces"), hidden=True),
        h.button(
            h.span(label, cls="unseen"),
            h.span(portrait(kind if kind in LEVELS else None, seat), cls="head"),
            icon("plus"),
            h.small(kinds[kind]),
            type="button",
            cls="sitter",
            aria_haspopup="dialog",
        ),
        h.input(
            type="text",
            name=f"name_{seat}",
            placeholder=CHARACTERS.get(kind, name),
            maxlength=NAME_LENGTH,
            dir="auto",
            spellcheck="false",
            translate="no",
            enterkeyhint="done" if seat == SEATS[-1] else "next",
            aria_label=t("setup.name", seat=name),
            data_own_name=name,
        ),
        h.b(cls="twin"),
        cls=f"seat seat-{seat}",
        data_of_seat=seat,
        data_kind=kind,
    )


def picker(t: Texts) -> Element:
    return h.div(
        h.div(
            h.h2(t("setup.who"), id="who-sits"),
            h.div(cls="known"),
            *(candidate(t, kind) for kind in ("person", "empty")),
            h.div(
                *(outfit(t, it) for it in FACES), cls="outfits", role="group", aria_label=t("faces")
            ),
            *(candidate(t, level) for level in LEVELS),
            role="dialog",
            aria_labelledby="who-sits",
        ),
        cls="picker",
        hidden=True,
    )


def outfit(t: Texts, wears: str, **more: Value) -> Element:
    picture, label = portrait(None, wears=wears), t(f"face.{wears}")
    return h.button(picture, type="button", aria_label=label, data_face=wears, key=None, **more)


def candidate(t: Texts, kind: str) -> Element:
    name = CHARACTERS.get(kind)
    stars = [inline("star", "star")] * (LEVELS.index(kind) + 1 if name else 0)
    return h.button(
        icon("close") if kind == "empty" else portrait(kind if name else None),
        h.b(name or t(f"kind.{kind}"), translate=name and "no"),
        h.span(*stars, h.span(t(f"kind.{kind}")), cls="stars") if name else None,
        h.small(t(f"temper.{kind}")) if name else None,
        type="button",
        data_candidate=kind,
        data_name=name,
    )


def presets(t: Texts, game: str) -> Element:
    offered = catalog.GAMES[game].presets.items()
    return only_for(game, *(preset_button(t, *each) for each in offered), cls="presets")


def preset_button(t: Texts, name: str, preset: Preset) -> Element:
    fields: dict[str, Sequence[Field]] = {
        **{f"seat_{seat}": FITTING[letter] for seat, letter in enumerate(preset.seats)},
        **{switch: [on] for switch, on in preset.switches.items()},
    }
    faces = [
        h.g(*face(kind), cls=f"seat-{seat}", transform=where)
        for kind, seat, where in PRESET_FACES.get(name, ())
    ]
    return h.button(
        h.svg(
            *faces or [use(PRESET_SIGNS[name], place(0, 0, 0.8))],
            viewBox="-90 -40 180 80",
            aria_hidden="true",
        ),
        h.b(t(f"preset.{name}")),
        h.small(t("preset.minutes", minutes=preset.minutes)),
        type="button",
        cls="preset",
        data_preset=compact(fields),
    )
