"""The view of the choices that cost most, each beside Priscilla's move and the reason."""

from game.i18n.texts import Texts, percent
from game.i18n.verbatim import verbatim
from game.race.analysis import coach
from game.race.ui import explanation, playback
from game.ui.markup import Element, h
from game.ui.widgets import button
from game.workshop.actions import Action
from game.workshop.costly import MOST_GAMES, Costly
from game.workshop.run import Run


def costly(t: Texts, run: Run, found: list[Costly] | None) -> Element:
    if found is None:
        return h.label(
            h.span(t("workshop.studying")), h.progress(), cls="run-progress", key="studying"
        )
    is_part = len(run.games) > MOST_GAMES
    return h.div(
        h.h3(t("workshop.costly.part", games=MOST_GAMES) if is_part else t("workshop.costly")),
        h.ol(*(choice_card(t, it) for it in found), cls="costly")
        if found
        else h.p(t("workshop.costly.none")),
        key="costly",
    )


def choice_card(t: Texts, costly: Costly) -> Element:
    game, choice, match = costly
    race, at = match.states[choice.at], choice.at
    found = coach.explain(race, choice.chances, choice.played)
    played, best = (verbatim(explanation.letter(race, it)) for it in (choice.played, choice.best))
    low, high = (percent(choice.chances[it]) for it in (choice.played, choice.best))
    return h.li(
        playback.still(t, match, at, found),
        h.div(
            h.b(t("workshop.choice", played=played, best=best)),
            h.p(t(explanation.why(race, found))),
            h.p(t("workshop.choice.cost", low=low, high=high), cls="aside-note"),
            button(
                t("workshop.game", number=game + 1),
                Action.WATCH,
                sign="eye",
                data_game=game,
                data_step=at,
            ),
        ),
    )
