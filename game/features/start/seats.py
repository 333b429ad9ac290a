"""The table on the start page: its seats, the picker of who sits there, and the presets.

The build renders all this, and `static/shell/seats.js` makes it work, even before Python runs.
"""

from collections.abc import Sequence

from game import catalog
from game.core.fields import compact
from game.core.settings import DEFAULT_KINDS, NAME_LENGTH, SEAT_KINDS, Field, Preset
from game.features.start.settings import only_for
from game.i18n.texts import Texts
from game.seats import CHARACTERS, FACES, FOUR_SEATS, LEVELS, SEATS, Seat
from game.ui.art import icon, place, use
from game.ui.characters import character, outfit
from game.ui.faces import Mood, face, portrait
from game.ui.markup import Element, classes, h
from game.ui.widgets import select

# What each letter of a preset accepts. The first is what it seats if the seat holds none of them.
FITTING = {"p": ["person"], "b": ["normal", "easy", "casual", "hard"], "-": ["empty"]}
PRESET_SIGNS = {"quick": "bolt", "brief": "bolt", "expedition": "banana"}
PRESET_FACES = {  # a kind, a seat, and where
    "bot": ((None, 0, place(-34, 0, 0.66)), ("normal", 2, place(34, 0, 0.66))),
    "family": tuple((None, s, place(42 * s - 63, 10 - s % 2 * 22, 0.52)) for s in FOUR_SEATS),
    "whole": tuple((None, s, place(27 * s - 68, 12 - s % 2 * 26, 0.42)) for s in SEATS),
    "child": ((None, 0, place(-22, 0, 0.74)), (None, 2, place(38, 14, 0.46))),
}


def table(t: Texts, *, with_boards: bool) -> Element:
    boards = (
        only_for(
            name,
            *(
                h.span(
                    game.artwork.preview(room) if with_boards else None,
                    data_preview=name,
                    data_room=room,
                )
                for room in game.options.table_sizes
            ),
        )
        for name, game in catalog.GAMES.items()
    )
    return h.div(
        h.div(*boards, cls="stump"),
        *(seat_at(t, seat) for seat in SEATS),
        *(
            only_for(name, t("setup.room"), cls="no-room")
            for name, game in catalog.GAMES.items()
            if game.max_seats < len(SEATS)
        ),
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
        cls=classes(f"seat seat-{seat}", extra=seat not in FOUR_SEATS),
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


def candidate(t: Texts, kind: str) -> Element:
    if name := CHARACTERS.get(kind):
        content = *character(t, kind), h.small(t(f"temper.{kind}"))
    else:
        content = icon("close") if kind == "empty" else portrait(None), h.b(t(f"kind.{kind}"))
    return h.button(*content, type="button", data_candidate=kind, data_name=name)


def presets(t: Texts, game: str) -> Element:
    offered = catalog.GAMES[game].options.presets.items()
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
    picture = h.svg(
        *faces or [use(PRESET_SIGNS[name], place(0, 0, 0.8))],
        viewBox="-40 -40 80 80" if preset.suggested else "-90 -40 180 80",
        aria_hidden="true",
    )
    return h.button(
        h.span(picture, t("preset.suggested"), cls="suggested") if preset.suggested else picture,
        h.b(t(f"preset.{name}")),
        h.small(t("preset.minutes", minutes=preset.minutes)),
        type="button",
        cls=classes("preset", if_large=preset.large, if_usual=preset.large is False),
        data_preset=compact(fields),
    )
