"""Draws the hands in the trail game: a tray of buttons for a person, and a small strip for a bot.

Each kind of card has a fixed place in a tray, so that none moves under a finger.
"""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from game.i18n.texts import Texts
from game.seats import Player, Seat
from game.trail.rules import DECK, Card, Cards, Heading, headings
from game.trail.ui import narration
from game.trail.ui.guidance import Pointing
from game.trail.ui.intents import JOBS, Action, Cluster
from game.trail.ui.parts import card_face, lying
from game.ui.art import icon, inline, place, use
from game.ui.hand import pointing_hand
from game.ui.markup import Children, Element, Value, aria, classes, h
from game.ui.widgets import who

Main = Literal["draw", "ready", "waiting"]  # what the large button is for

MOST_BANANAS = 5  # beside a score
CARD_BACK = h.g(
    h.rect(x=-34, y=-40, width=68, height=80, rx=12, cls="card-back"),
    use("leaf", place(-20, 26, 0.66, 38), cls="leaf-lit"),
)
FAN = (-44, 7, -20), (-16, 0, -7), (14, 0, 6), (42, 6, 18)  # each card's place and angle
STACK = h.svg(
    *(h.g(CARD_BACK, transform=place(x, y, 1, turn)) for x, y, turn in FAN),
    viewBox="-90 -48 180 104",
    cls="stack",
    aria_hidden="true",
)
# What a round is about, for those who cannot read: arrows, and then a gorilla, win a star.
GOAL = h.svg(
    *(
        h.g(lying(card, None), transform=place(x, 0, 1.2))
        for card, x in (("R", 0), ("R", 96), ("G", 192))
    ),
    h.path(d="M262-20l20 20-20 20", cls="then"),
    use("star", place(344, 0), cls="gold-star"),
    viewBox="-50 -50 445 100",
    cls="goal",
    aria_hidden="true",
)
SIGNS = {"draw": STACK, "ready": icon("play"), "waiting": icon("hourglass")}


class Seated(NamedTuple):
    """What anyone can see of a player."""

    player: Player
    hand: Cards
    score: int
    gain: int | None = None  # the points just won, during the scoring
    on_turn: bool = False
    bananas: int = 0
    is_leading: bool = False


class Controls(NamedTuple):
    """The state of the buttons in a person's tray."""

    main: Main
    can_draw: bool
    can_lay: bool
    barred: tuple[str, ...]  # the headings, and the gorilla, that would be refused
    cooling: int  # the seconds of a handicap that is running, else 0
    stumbling: bool
    can_wait: bool
    aiming: bool | None  # None where no other cell can be chosen
    keys: Cluster | None
    layout: str  # CSS classes
    shows_goal: bool = False
    can_resume: bool = False
    pointing: Pointing | None = None


@cache
def card_picture(card: Card, heading: Heading | None = None) -> Element:
    face = card_face(heading or card, None)
    return h.svg(face, viewBox="-48 -48 96 96", aria_hidden="true", cls="card-face")


def control(
    seat: Seat, action: Action, *content: Element | None, on: bool, **more: Value
) -> Element:
    """Return a button of a tray, which works whatever other fingers are doing.

    A card acts when its finger lifts, so that it can be held. The others act when the finger lands.
    """
    return h.button(
        *content,
        type="button",
        data_action=action,
        data_seat=seat,
        data_instant=action is not Action.LAY,
        data_holdable=action is Action.LAY,
        aria_disabled=aria(not on),
        key=None,
        **more,
    )


def keycap(keys: Cluster | None, job: str) -> Element | None:
    """Return the label of a button's keyboard shortcut, if it has one."""
    return (
        h.kbd(keys[JOBS.index(job)], aria_hidden="true", translate="no")
        if keys and job in JOBS
        else None
    )


@lru_cache(maxsize=16)
def header(t: Texts, seated: Seated) -> Element:
    return h.div(
        who(t, seated.player),
        h.span(
            h.span(*[inline("banana", "bunch")] * min(seated.bananas, MOST_BANANAS), cls="bananas"),
            inline("crown", "leading gold-star") if seated.is_leading else None,
            h.b(str(seated.score), title=t("column.points")),
            h.small("" if seated.gain is None else f"+{seated.gain}"),
            cls="score",
        ),
        cls="owner-line",
    )


@lru_cache(maxsize=8)
def strip(t: Texts, seated: Seated) -> Element:
    minis = (
        h.span(
            card_picture(card),
            h.b(str(count)) if count > 1 else None,
            cls=classes("mini", none=not count),
        )
        for card in DECK
        for count in [seated.hand.count(card)]
    )
    seat = seated.player.seat
    return h.div(
        header(t, seated),
        h.div(*minis, cls="minis", role="img", aria_label=t(narration.hand(seated.hand))),
        cls=classes(f"strip seat-{seat}", on_turn=seated.on_turn),
        data_holder=seat,
    )


@lru_cache(maxsize=8)
def tray(t: Texts, seated: Seated, controls: Controls, *, idle: bool) -> Element:
    """Return a person's tray.

    An `idle` one is switched off as a whole, so that the browser need not restyle each button when
    a round starts or ends.
    """
    seat = seated.player.seat
    return h.div(
        *contents(t, seated, controls),
        cls=classes(
            f"tray seat-{seat} {controls.layout}",
            on_turn=seated.on_turn,
            stumbling=controls.stumbling,
        ),
        role="group",
        aria_label=tray_label(t, seated.player),
        aria_disabled=aria(idle),
        data_controls=True,
        data_holder=seat,
    )


@lru_cache(maxsize=16)
def contents(t: Texts, seated: Seated, controls: Controls) -> Children:
    seat, keys, on = seated.player.seat, controls.keys, controls.can_lay
    slots = dict(empty_slots(t, seat, keys))
    for card in set(seated.hand):
        count, barred = seated.hand.count(card), "".join(filter(card.__contains__, controls.barred))
        pointing = (
            controls.pointing if controls.pointing and controls.pointing.card == card else None
        )
        slots[card] = slot(t, seat, card, count, keys, pointing, barred=barred, on=on)
    aim = None
    if controls.can_resume:
        aim = resume_button(t, seat)
    elif controls.aiming is not None:
        aim = aim_button(t, seat, keys, on=on, aiming=controls.aiming)
    return (
        header(t, seated),
        main_buttons(t, seat, controls._replace(barred=())),
        *slots.values(),
        aim,
        GOAL if controls.shows_goal else None,
    )


@lru_cache(maxsize=8)
def tray_label(t: Texts, player: Player) -> str:
    return f"{t.name(player)} ({t(f'seat.{player.seat}')})"


@lru_cache(maxsize=64)
def main_buttons(t: Texts, seat: Seat, controls: Controls) -> Element:
    """Return the large button, and in calm mode the one for waiting."""
    drawing, keys, pointing = controls.main == "draw", controls.keys, controls.pointing
    action = Action.DRAW if drawing else Action.READY
    is_on = controls.can_draw if drawing else controls.main != "waiting"
    main = control(
        seat,
        action,
        h.span(SIGNS[controls.main], h.small(t(f"trail.button.{controls.main}"))),
        keycap(keys, Action.DRAW),
        pointing_hand(pointing.prompt)
        if pointing and pointing.action is action and is_on
        else None,
        on=is_on,
        cls=f"main {controls.main}",
        data_cooling=controls.cooling or None,
        data_focus=True,
    )
    if not controls.can_wait:
        return h.div(main, None, cls="go")
    wait = control(
        seat,
        Action.WAIT,
        h.span(icon("skip"), h.small(t("trail.wait"))),
        keycap(keys, Action.WAIT),
        pointing_hand(pointing.prompt) if pointing and pointing.action is Action.WAIT else None,
        on=controls.can_lay,
        cls="wait",
    )
    return h.div(main, wait, cls="go with-wait")


@cache
def resume_button(t: Texts, seat: Seat) -> Element:
    """Return the button that ends a pause. It lies where no finger that plays on will land."""
    label = t("trail.button.resume")
    button = control(seat, Action.READY, icon("play"), on=True, cls="aim resume", aria_label=label)
    return button._replace(key="resume")


@lru_cache(maxsize=16)
def aim_button(t: Texts, seat: Seat, keys: Cluster | None, *, on: bool, aiming: bool) -> Element:
    return control(
        seat,
        Action.AIM,
        icon("aim"),
        keycap(keys, Action.AIM),
        on=on,
        cls=classes("aim", aiming=aiming),
        aria_label=t("trail.aim"),
        title=t("trail.aim"),
    )


@lru_cache(maxsize=8)
def empty_slots(t: Texts, seat: Seat, keys: Cluster | None) -> dict[Card, Element]:
    return {card: slot(t, seat, card, 0, keys, None, barred="", on=False) for card in DECK}


@lru_cache(maxsize=256)
def slot(
    t: Texts,
    seat: Seat,
    card: Card,
    count: int,
    keys: Cluster | None,
    pointing: Pointing | None,
    *,
    barred: str,
    on: bool,
) -> Element:
    """Return the place for one kind of card, with its count. A two-way card has two buttons."""
    halves = (
        control(
            seat,
            Action.LAY,
            card_picture(card, heading),
            keycap(keys, heading or card),
            pointing_hand(pointing.prompt) if pointing and pointing.heading == heading else None,
            on=on,
            cls="barred" if (heading or card) in barred else None,
            data_card=card,
            data_heading=heading,
            aria_label=t(
                "trail.slot.half" if len(card) == 2 else "trail.slot",
                card=t(f"card.{card}"),
                heading=t(f"card.{heading or card}"),
                count=count,
            ),
        )
        for heading in headings(card)
    )
    return h.div(
        *halves,
        h.b(str(count), aria_hidden="true") if count > 1 else None,
        cls=classes(f"slot slot-{card}", none=not count, several=count > 1),
    )
