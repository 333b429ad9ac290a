"""The section of a trail game's ending that shows each player's figures, and a tip for people."""

from game.i18n.texts import Texts
from game.trail.analysis.debrief import figures, tip
from game.trail.procedure import Fairness
from game.trail.record import TrailMatch
from game.ui.markup import Element, h
from game.ui.widgets import grid, row, who

COLUMNS = "player", "speed", "longest_path", "given_away"


def debrief(t: Texts, match: TrailMatch, notes: Fairness) -> Element:
    everyone = figures(match)
    rows = (row(who(t, player), everyone[seat]) for seat, player in match.players.items())
    # The figures of a seat that has changed hands are not one person's.
    shared = {it.player.seat for it in match.setup.stand_ins}
    tips = [
        h.li(who(t, player), h.p(t(f"tip.{name}", count=count)), data_tip=name)
        for seat, player in match.players.items()
        if not player.bot and seat not in shared
        for name, count in [
            tip(match, seat, could_hurry=not (notes.calm or notes.handicaps.get(seat)))
        ]
    ]
    return h.section(
        grid(t("debrief"), (t(f"column.{name}") for name in COLUMNS), rows, "debrief"),
        h.h3(t("tip")) if tips else None,
        h.ul(*tips) if tips else None,
        cls="best",
    )
