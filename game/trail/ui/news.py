"""The trail game's message bar: a headline, and notes for single players.

It has its own place on the screen, so that no message covers the table.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.i18n.texts import Sentence, Texts, sentence
from game.seats import Seat
from game.trail.record import TrailMatch
from game.trail.rules import STEPS
from game.trail.ui import narration
from game.trail.ui.cues import Count, Scene
from game.trail.ui.intents import Action
from game.trail.ui.shown import Phase, Shown
from game.trail.ui.table_view import TableView
from game.ui.actions import PageAction
from game.ui.art import token
from game.ui.markup import Element, classes, h
from game.ui.widgets import tool

Note = tuple[Seat | None, Sentence]


def news(t: Texts, match: TrailMatch, shown: Shown, table_view: TableView) -> Element:
    noted, aside = tuple(notes(match, shown, table_view)), None
    if isinstance(shown.cue, Scene):
        aside = skip(t)
    elif match.state.over:
        aside = tool(t("ranking"), PageAction.STANDINGS, data_focus=True)
    elif shown.lesson:
        aside = tool(t("lesson.close"), PageAction.CLOSE_LESSON, "close")
    usual = not (shown.scene or has_other_news(match, shown))
    loud = shown.cue == Count(0) and not noted
    words = lines(t, headline(match, shown), noted, only_notes=usual and bool(noted))
    return h.div(words, aside, cls=classes("news", loud=loud, lesson=shown.lesson))


@cache
def skip(t: Texts) -> Element:
    return tool(t("trail.skip"), Action.SKIP, data_instant=True)


@lru_cache(maxsize=2)
def lines(t: Texts, headline: Sentence, noted: tuple[Note, ...], *, only_notes: bool) -> Element:
    return h.div(
        h.h1(t(headline), cls="unseen" if only_notes else None),
        *(
            h.p(None if seat is None else token(seat), h.span(t(it)), cls="note")
            for seat, it in noted
        ),
    )


def has_other_news(match: TrailMatch, shown: Shown) -> bool:
    """Return True if the headline is needed for whose turn it is, or for the empty piles."""
    return shown.fairness.turn is not None or not any(match.state.piles)


def headline(match: TrailMatch, shown: Shown) -> Sentence:
    trail = match.state
    if shown.scene:
        return shown.scene.caption
    if shown.lesson and not has_other_news(match, shown):
        return sentence(f"lesson.{shown.lesson}")
    if not trail.in_round:
        return sentence("trail.get_ready", count=len(shown.people))
    if shown.cue == Count(0):
        return sentence("trail.go")
    if not any(trail.piles):
        return narration.what_must_happen(match)
    if shown.fairness.turn is not None:
        return sentence("turn", name=match.players[shown.fairness.turn])
    return sentence(
        "trail.round.expedition" if trail.rules.expedition else "trail.round",
        number=trail.rounds + 1,
    )


def notes(match: TrailMatch, shown: Shown, table_view: TableView) -> Iterator[Note]:
    """Yield the lines below the headline, each with the seat that it is for, if any."""
    if shown.scene:
        yield from ((None, reason) for reason in shown.scene.reasons)
        return
    has_remarks = any(own.remark for own in shown.people.values())  # they borrow the tip's line
    if shown.lesson and has_other_news(match, shown) and not has_remarks:
        yield None, sentence(f"lesson.{shown.lesson}")
    for seat_view in table_view.seat_views if shown.phase is not Phase.PAUSED else ():
        if len(seat_view.blocked) == len(STEPS) and not seat_view.aim:
            yield seat_view.seat, narration.walled_in(match, seat_view.seat)
        elif (own := shown.people.get(seat_view.seat)) and own.remark:
            yield seat_view.seat, own.remark
