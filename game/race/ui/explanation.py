"""Explains why one move is better than another, in a sentence and with marks on the board."""

from collections.abc import Iterator
from functools import partial
from math import atan2, degrees, dist

from game.i18n.texts import Sentence, Texts, percent, sentence
from game.i18n.verbatim import verbatim
from game.race.analysis.comparison import Comparison
from game.race.board import HOME, START, Progress
from game.race.bots.reach import prey_of
from game.race.rules import Move, Race, owner
from game.race.ui.intents import LETTERS
from game.race.ui.labels import TAG_HEIGHT, TAG_WIDTH, FreeRoom
from game.race.ui.layout import point
from game.race.ui.routes import leader
from game.ui.art import Point, place, use
from game.ui.markup import Element, h

GAP = 50  # between an arrow's ends and the centres of the squares that it joins
WITH_TIPS = (
    *("escapes", "exposed", "captures", "captures_more", "threatens", "keeps_aim"),
    *("reaches_goal", "already_safe", "makes_room", "three_tries", "clears_start"),
)


def letter(race: Race, move: Move) -> str:
    return LETTERS[race.moves.index(move)]


def why(race: Race, found: Comparison) -> Sentence:
    """Return the sentence that gives the reason for the better move."""
    high, low = (percent(chance) for _, chance in found.dangers or ((0, 0), (0, 0)))
    better, worse = (verbatim(letter(race, move)) for move in found[:2])
    is_home = found.reason == "escapes" and found.better.target >= race.board.goal
    key = "why.escapes.goal" if is_home else f"why.{found.reason}"
    return sentence(key, better=better, worse=worse, high=high, low=low)


def tip(found: Comparison) -> Sentence | None:
    """Return the rule of thumb behind a reason, which a player can use in other positions."""
    if found.reason not in WITH_TIPS:
        return None
    is_trap = found.dangers and found.worse.captures is not None and found.better.captures is None
    return sentence(f"tip.{found.reason}.trap" if is_trap else f"tip.{found.reason}")


def marks(t: Texts, race: Race, found: Comparison, room: FreeRoom) -> Element:
    """Return the arrows and labels that show the reason. `race` is the position before the move."""
    at, parts = partial(point, race.board, owner(race)), []
    if found.dangers:
        (risky, high), (safe, low) = found.dangers
        parts += [arrow(it, at(risky), "threat") for it in hunter_points(race, found, risky)]
        parts += [ring(at(risky), "threat"), ring(at(safe), "boon")]
        parts += [tag(t(percent(high)), at(risky), room, "threat")]
        parts += [tag(t(percent(low)), at(safe), room, "boon")]
    elif found.reason in ("threatens", "keeps_aim"):
        hunter = found.better.target if found.reason == "threatens" else found.worse.origin
        parts += [arrow(at(hunter), it, "boon") for it in prey_points(race, found, hunter)]
    elif found.reason not in ("equal", "unknown", "only"):
        corner = room.badge(at(found.better.target))
        parts.append(use("star", place(*corner, 0.56), cls="boon"))
    return h.g(*parts, cls="reasons", data_reason=found.reason, key="reasons")


def hunter_points(race: Race, found: Comparison, progress: Progress) -> list[Point]:
    """Return where the rivals stand that need the fewest rolls to get here after the worse move."""
    seat, behind = owner(race), []
    for rival, theirs in race.play(found.worse).pieces.items():
        there = race.board.as_seen_by(rival, seat, progress)
        for piece in dict.fromkeys(theirs) if rival not in race.side_of(seat) else ():
            if race.is_safe(progress) and (piece, there) != (HOME, START):
                continue
            steps = there - (START - 6 if piece == HOME else piece)
            behind += [((steps - 1) // 6, point(race.board, rival, piece))] * (steps > 0)
    return [spot for rolls, spot in behind if rolls == min(behind)[0]]


def prey_points(race: Race, found: Comparison, progress: Progress) -> Iterator[Point]:
    """Return where the rivals stand that a piece here could capture after the better move."""
    within_reach = prey_of(race.play(found.better), owner(race), progress)
    return (point(race.board, rival, piece) for rival, piece in within_reach)


def arrow(start: Point, end: Point, kind: str) -> Element:
    """Return an arrow between two squares, curved so that it stands out from the track."""
    length = dist(start, end)
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    near = min(GAP, length / 3)
    far, bow = length - near, -min(30 + length / 5, 90)
    head = place(far, -18, 1, degrees(atan2(-18 - bow, far - length / 2)))
    d = f"M{near:.0f} -18Q{length / 2:.0f} {bow - 18:.0f} {far:.0f} -18"
    return h.g(
        h.path(d=d, cls="leap-edge"),
        h.path(d=d, cls="leap"),
        h.path(d="M-20-22 18 0-20 22Z", transform=head),
        transform=place(*start, 1, round(turn)),
        cls=kind,
    )


def ring(square: Point, kind: str) -> Element:
    return h.g(h.circle(cx=square[0], cy=square[1], r=53, cls="spotted"), cls=kind)


def tag(text: str, square: Point, room: FreeRoom, kind: str) -> Element:
    """Return a label for a square, as near to it as there is room."""
    spot, wide, high = room.tag(square), TAG_WIDTH, TAG_HEIGHT
    pill = h.rect(x=-wide / 2, y=-high / 2, width=wide, height=high, rx=high / 2)
    return h.g(
        leader(square, spot),
        h.g(pill, h.text(text, y=15), transform=place(*spot), cls="tag"),
        cls=kind,
    )
