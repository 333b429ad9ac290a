"""How the trail game appears away from its table: on the start page, in a review and at its end."""

from collections.abc import Sequence

from game.i18n.texts import Texts
from game.play.presentation import Artwork, Playback, Standings
from game.seats import Seat
from game.trail.procedure import Fairness
from game.trail.record import TrailMatch
from game.trail.rules import GORILLA, Trail
from game.trail.ui import cards, piles, tray, view
from game.trail.ui.debrief import debrief
from game.trail.ui.motion import act_out
from game.trail.ui.narration import captured, highlights, position, story, why_over
from game.trail.ui.rules_page import rules_page, walk
from game.trail.ui.table_view import TableView, seat_views_of
from game.ui.art import inline, place, use
from game.ui.faces import Mood, face
from game.ui.markup import Element, h
from game.ui.music import melody
from game.ui.way_pictures import little_one


def still(t: Texts, match: TrailMatch, index: int) -> Element:
    """Return the table after so many events. Between rounds, it shows how the last one ended."""
    trail = match.states[index]
    ended = None if trail.in_round else trail.last_round
    seat_states, discarded = (
        (ended.seat_states, ended.discarded) if ended else (trail.seat_states, ())
    )
    wrong = tuple((it.cell, False) for s in discarded for it in seat_states[s].path if it.mistakes)
    table_view = TableView(
        seat_views_of(seat_states),
        trail.rules.bananas,
        cards.Tracker(match).on_the_table(index),
        wrong,
        tuple(match.players_at(index).values()),
    )
    strips = (
        tray.strip(t, tray.Seated(player, seat_states[seat].hand, trail.scores()[seat]))
        for seat, player in match.players_at(index).items()
    )
    picture = h.div(
        h.div(*strips, piles.captured(t, trail.captured), cls="rivals"),
        h.div(view.table(t("trail.table"), table_view), cls="table-box"),
        cls="trail-still",
    )
    return h.div(picture, cls="board-box", translate="no")


def latest_paths(match: TrailMatch, index: int) -> TableView:
    """Return the table of the round that is under way after so many events, or else the last."""
    trail = match.states[index]
    seat_states = ((None if trail.in_round else trail.last_round) or trail).seat_states
    players = tuple(match.players.values())
    return TableView(seat_views_of(seat_states), trail.rules.bananas, players=players)


def arrow_card(x: float, y: float, turn: float) -> Element:
    card = h.rect(x=-50, y=-50, width=100, height=100, rx=20, cls="fur")
    return h.g(card, use("arrow", fill="#fff"), transform=place(x, y, 0.5, turn), cls="seat-1")


class TrailArtwork(Artwork):
    rules_page = staticmethod(rules_page)
    tune = melody(
        0.13,
        "A4 C5 D5 . E5 . D5 C5 D5 . A4 . . . . . A4 C5 D5 . E5 . G5 E5 A5 . G5 E5 A5 . . .",
        "A2 . . . E3 . . . D3 . . . E3 . E3 . A2 . . . C3 . . . D3 . E3 . A2 . . .",
    )

    def emblem(self) -> Element:
        return inline("arrow", "emblem arrow-card seat-1")

    def preview(self, seats: int) -> Element:
        seat_states = {0: walk(0, "U", "LR>L", "U", "UD>U"), 3: walk(3, "D", "L", "UD>D")}
        table_view = TableView(seat_views_of(seat_states), priscilla=Mood.TEASING, overview=True)
        return view.picture("", table_view)

    def way(self, name: str) -> Sequence[Element]:
        if name == "little":
            return little_one()
        if name == "expedition":
            explorer = h.g(*face(None), use("wear-explorer"), transform=place(-30, 6, 0.76))
            return [h.g(explorer, cls="seat-3"), use("banana", place(42, 2, 0.76))]
        return arrow_card(-52, 12, 90), arrow_card(-8, -2, 80), use("priscilla", place(44, 0, 0.72))

    def thumbnail(self, match: TrailMatch) -> Element:
        return view.picture("", latest_paths(match, len(match.events)))

    def close_up(self, match: TrailMatch, index: int, seat: Seat) -> Element:
        paths = latest_paths(match, index)
        own = (it._replace(mood=Mood.CHEERING) for it in paths.seat_views if it.seat == seat)
        return view.picture("", paths._replace(seat_views=tuple(own), close_up=seat))


class TrailPlayback(Playback):
    story = staticmethod(story)
    position = staticmethod(position)
    act_out = staticmethod(act_out)


class TrailStandings(Standings):
    highlights = staticmethod(highlights)
    why_over = staticmethod(why_over)
    debrief = staticmethod(debrief)

    def columns(self, state: Trail) -> dict[str, dict[Seat, int]]:
        won = {seat: seat_state.score_pile for seat, seat_state in state.seat_states.items()}
        bananas = {seat: seat_state.bananas for seat, seat_state in state.seat_states.items()}
        return {
            "column.cards": {seat: len(pile) - pile.count(GORILLA) for seat, pile in won.items()},
            "column.gorillas": {seat: pile.count(GORILLA) for seat, pile in won.items()},
            **({"column.bananas": bananas} if state.rules.expedition else {}),
            "column.points": state.scores(),
        }

    def appendix(self, t: Texts, match: TrailMatch, notes: Fairness) -> Element:
        scoring = t("trail.scoring.expedition" if match.state.rules.expedition else "trail.scoring")
        return h.p(f"{t(captured(match.state.captured))} {scoring}", cls="aside-note")
