"""The view of a run: its progress, and then its result or its mistake."""

from collections.abc import Iterator

from game.i18n.texts import Texts, percent
from game.ui.art import icon
from game.ui.cast import portrait
from game.ui.faces import Mood
from game.ui.markup import Element, h
from game.ui.widgets import actions, button
from game.workshop.actions import Action
from game.workshop.arena.mistakes import Mistake
from game.workshop.arena.score import Score, compare_runs
from game.workshop.arena.words import VERDICTS, about_mistake, about_score
from game.workshop.form import FIRST_GAME
from game.workshop.lessons import LESSONS
from game.workshop.run import Game, Run
from game.workshop.runs import Runs
from game.workshop.views.costly import costly
from game.workshop.views.prose import listing, prose

RIVAL_MOODS = {1: Mood.OUCH, 0: Mood.CALM, -1: Mood.TEASING}
MOST_PRINTED = 2000  # characters beside a result; the rest is shown when a game is watched


def outcome(t: Texts, runs: Runs) -> Element:
    run, parts = runs.latest, list[Element | None]()
    if run and run.is_running:
        parts = [progress(t, run)]
    elif run and run.mistake:
        parts = [mistake(t, run, run.mistake), printed(t, run.unfinished, at_end=True)]
    elif run and run.games:
        parts = [
            result(t, run, runs.earlier),
            printed(t, run.games[0]),
            watch(t, run),
            costly(t, run, runs.costly),
        ]
    elif run:
        parts = [h.p(t("workshop.stopped"), key="stopped")]
    return h.section(*parts, cls="card-panel outcome-panel", hidden=not run)


def progress(t: Texts, run: Run) -> Element:
    games, wins = run.score
    words = t("workshop.progress", games=games, all=run.contest.games, wins=wins)
    return h.label(
        h.span(words if run.has_started else t("workshop.starting")),
        h.progress(max=run.contest.games, value=games),
        cls="run-progress",
        key="progress",
    )


def mistake(t: Texts, run: Run, found: Mistake) -> Element:
    code = run.bot.source.split("\n")[found.line - 1].strip() if found.line else ""
    look = button(t("workshop.watch.mistake"), Action.WATCH, sign="eye", data_game=len(run.games))
    return h.div(
        h.h2(
            icon("danger"),
            h.span(t("workshop.line", line=found.line) if found.line else t("workshop.mistake")),
        ),
        listing(code, t("workshop.code")) if code else None,
        h.p(*prose(t(about_mistake(found)))),
        listing(found.detail, t("error.details"), "detail") if found.detail else None,
        actions(look) if run.unfinished and run.failed_in_game else None,
        cls="bot-mistake",
        data_error=found.kind.value,
        data_line=found.line,
        key="mistake",
    )


def result(t: Texts, run: Run, earlier: Run | None) -> Element:
    contest, score = run.contest, run.score
    wins, interval, verdict = map(t, about_score(contest, score))
    mood = RIVAL_MOODS[score.compared_with(1 / contest.players)]
    hooks = {"data_result": True, "data_games": score.games, "data_wins": score.wins}
    return h.div(
        h.h2(h.b(t(percent(score.share))), h.span(wins), portrait(contest.against, mood=mood)),
        None if run.is_complete else h.p(t("workshop.stopped")),
        *lesson_result(t, run),
        scale(t, score, 1 / contest.players),
        h.p(None if run.has_passed else h.b(verdict, " "), interval),
        comparison(t, run, earlier),
        cls="run-result",
        key="result",
        **hooks if run.is_complete else {},
    )


def lesson_result(t: Texts, run: Run) -> Iterator[Element]:
    if not (run.lesson and run.is_complete):
        return
    number = run.lesson.number
    if not run.has_passed:
        yield h.p(t("workshop.failed", wins=run.lesson.wins), cls="task")
    elif number == len(LESSONS):
        yield h.p(t("workshop.passed.last"), cls="task passed")
    else:
        onward = button(t("workshop.next"), Action.LESSON, sign="forward", data_number=number + 1)
        yield h.p(h.span(t("workshop.passed", number=number)), onward, cls="task passed")


def scale(t: Texts, score: Score, fair: float) -> Element:
    """Return a picture of the interval, with a line at the share of an equal player."""
    low, high = (round(300 * it, 1) for it in score.interval)
    return h.svg(
        h.path(d="M0 12H300", cls="axis"),
        h.path(d=f"M{low} 12H{high}", cls="interval"),
        h.path(d=f"M{300 * fair} 1V23", cls="fair"),
        h.circle(cx=round(300 * score.share, 1), cy=12, r=4),
        *(h.text(t(percent(it)), x=300 * it, y=35) for it in (0, fair, 1)),
        viewBox="-16 0 336 38",
        cls="win-scale",
        aria_hidden="true",
    )


def comparison(t: Texts, run: Run, earlier: Run | None) -> Element | None:
    """Compare a run with the one before, if that played the same games with other code."""
    if not (earlier and run.is_complete and earlier.contest == run.contest):
        return None
    if earlier.bot.source == run.bot.source:
        return None
    now, before = ([game.won for game in it.games] for it in (run, earlier))
    verdict = VERDICTS[compare_runs(now, before)]
    return h.p(
        t(f"workshop.since.{verdict}", name=earlier.bot.name, before=percent(earlier.score.share))
    )


def printed(t: Texts, game: Game | None, *, at_end: bool = False) -> Element | None:
    if not (text := "".join(game.printed.values()) if game else ""):
        return None
    if len(text) > MOST_PRINTED:
        text = "…" + text[-MOST_PRINTED:] if at_end else text[:MOST_PRINTED] + "…"
    title = t("workshop.printed" if at_end else "workshop.printed.first")
    return h.div(h.h3(title), listing(text, title, "listing printed"), key="printed")


def number_field(field: str, value: int | str) -> Element:
    return h.input(
        type="text",
        inputmode="numeric",
        name=field,
        value=value,
        autocomplete="off",
        data_change=Action.SET,
        data_field=field,
    )


def watch(t: Texts, run: Run) -> Element:
    def first(key: str, *, won: bool) -> Element | None:
        game = next((n for n, it in enumerate(run.games) if it.won == won), None)
        return None if game is None else button(t(key), Action.WATCH, sign="eye", data_game=game)

    submit = h.button(
        t("workshop.watch"), type="submit", cls="button", data_action=Action.WATCH_NUMBER
    )
    return h.div(
        first("workshop.watch.won", won=True),
        first("workshop.watch.lost", won=False),
        h.form(
            h.label(h.span(t("workshop.watch.number")), number_field("watch", FIRST_GAME)), submit
        ),
        cls="watch-games",
        key="watch",
    )
