"""The sheets in which a host invites a device, and in which a guest answers."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.match import AnyMatch
from game.devices.ui import pictures
from game.devices.ui.actions import Action
from game.i18n.texts import Sentence, Texts
from game.seats import Player, Seat
from game.ui import sheets
from game.ui.actions import PageAction
from game.ui.art import icon
from game.ui.markup import Child, Element, Value, classes, h
from game.ui.sheets import sheet
from game.ui.widgets import actions, button, tool, who

PRIMARY = "button primary"
ONLY_HERE = re.compile(
    r"#|https?://(localhost|127(\.\d+){3}|\[::1\])[:/]"
)  # no other device can open it


class Shown(NamedTuple):
    """A code as text, and as the squares of its QR code."""

    text: str
    squares: Sequence[Sequence[bool]]


class Scanner(NamedTuple):
    camera: str  # "asked", "on", "off", or what is wrong with it
    news: Sentence | None
    mirrored: bool


def together(t: Texts, *, can_return: bool) -> Element:
    back = button(t("together.return"), PageAction.RETURN, sign="play", cls=PRIMARY)
    return sheet(
        t,
        t("together"),
        pictures.reading(by_guest=True),
        h.p(t("together.text")),
        actions(
            back if can_return else None,
            button(t("together.host"), PageAction.START_TOGETHER, sign="devices", cls=PRIMARY),
            button(t("together.join"), PageAction.JOIN, sign="camera"),
        ),
    )


def seats(t: Texts, match: AnyMatch, guests: Mapping[Seat, bool]) -> Element:
    """Return the list of seats. `guests` says of each guest whether their link is good."""
    rows = (seat_row(t, player, guests.get(seat)) for seat, player in match.players.items())
    return sheet(
        t,
        t("devices"),
        h.p(t("devices.text")),
        h.ul(*rows, cls="device-list"),
        foot=actions(button(t("setup.start"), PageAction.CLOSE, sign="play", cls=PRIMARY)),
    )


def seat_row(t: Texts, player: Player, is_there: bool | None) -> Element:
    seat, where = player.seat, "there" if is_there else "here" if is_there is None else "lost"
    if player.bot:
        where, offer = "bot", button(t("stand_in"), PageAction.HAND_OVER, data_seat=seat)
    elif is_there:
        offer = button(t("devices.play_here"), Action.PLAY_HERE, data_seat=seat)
    else:
        offer = button(t("devices.invite"), PageAction.INVITE, cls=PRIMARY, data_seat=seat)
    state = h.small(icon("check") if is_there else None, t(f"devices.{where}"))
    return h.li(h.div(who(t, player), state), offer, cls=classes("device", there=is_there))


def step(number: int, picture: Element, text: str) -> Element:
    return h.div(picture, h.p(h.b(str(number)), " ", text), cls="how-to")


def code(t: Texts, shown: Shown | None, hook: str) -> Element:
    """Return a QR code, or a box of its size while it is being made."""
    picture = shown and pictures.code(shown.squares, t("devices.code"), **{hook: shown.text})
    return h.div(picture or h.p(t("devices.making")), cls="qr-box")


def copying(t: Texts, shown: Shown | None) -> Element | None:
    if not shown:
        return None
    field = h.textarea(
        shown.text,
        readonly=True,
        rows=1,
        aria_label=t("devices.code"),
        data_link=True,
        translate="no",
        key=shown.text,
    )
    return h.div(field, button(t("devices.copy"), PageAction.COPY), cls="copying")


def pasting(t: Texts, label: str, **hook: Value) -> Element:
    field = h.textarea(rows=1, data_change=Action.PASTE, spellcheck="false", key=None, **hook)
    return h.label(h.b(label), field, cls="field")


def viewfinder(t: Texts, scanner: Scanner) -> Child:
    if scanner.camera == "off":
        return actions(button(t("join.scan"), PageAction.JOIN, sign="camera", cls=PRIMARY))
    if scanner.camera != "on":
        return h.p(icon("camera"), t(f"camera.{scanner.camera}"), cls="no-camera")
    video = h.video(playsinline=True, muted=True, cls=classes("", mirrored=scanner.mirrored))
    return h.div(video, tool(t("camera.flip"), Action.FLIP, "again"), cls="viewfinder")


def news(t: Texts, said: Sentence | None) -> Element:
    is_a_fault = said and said.key.startswith("refusal.")
    return h.p(t(said) if said else "", role="status", cls=classes("outcome", problem=is_a_fault))


def invitation(t: Texts, player: Player, shown: Shown | None, scanner: Scanner) -> Element:
    first, second = (pictures.reading(by_guest=it, seat=player.seat) for it in (True, False))
    how = "invite.first.own_copy" if shown and ONLY_HERE.match(shown.text) else "invite.first"
    return sheet(
        t,
        t("invite", name=player),
        h.div(
            h.div(step(1, first, t(how, name=player)), code(t, shown, "data_invitation")),
            h.div(
                step(2, second, t("invite.second")), news(t, scanner.news), viewfinder(t, scanner)
            ),
            cls="pairing",
        ),
        h.h3(t("devices.by_message")),
        copying(t, shown),
        pasting(t, t("invite.paste"), data_reply_field=True),
    )


def not_joined(t: Texts, why: Sentence, seat: Seat) -> Element:
    again = button(t("failure.retry"), PageAction.INVITE, cls=PRIMARY, data_seat=seat)
    return sheets.message(t, "invite.failed", why, again, button(t("cancel"), PageAction.CLOSE))


def looking_for_invitation(t: Texts, scanner: Scanner) -> Element:
    return sheet(
        t,
        t("together.join"),
        news(t, scanner.news),
        step(1, pictures.reading(by_guest=True), t("join.first")),
        viewfinder(t, scanner),
        pasting(t, t("join.paste")),
    )


def reply(t: Texts, shown: Shown | None, said: Sentence | None) -> Element:
    return sheet(
        t,
        t("join.almost"),
        step(2, pictures.reading(by_guest=False), t("join.second")),
        code(t, shown, "data_reply"),
        news(t, said),
        h.h3(t("devices.by_message")),
        copying(t, shown),
    )._replace(key="reply")
