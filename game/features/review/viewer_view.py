"""The view of the viewer: a position, its story, the stepper and the analysis."""

from typing import NamedTuple

from game import catalog
from game.app.data_files import download_has_failed
from game.core.match import AnyMatch
from game.i18n.texts import Texts, sentence
from game.play.capabilities import Study
from game.ui.actions import PageAction, Step
from game.ui.markup import Element, aria, classes, h
from game.ui.widgets import actions, button, tool


class Extras(NamedTuple):
    """What the page that shows a viewer adds to it."""

    title: str
    tool: Element  # at the right of the title
    invitation: Element | None = None  # beside the buttons for the mistakes
    notes: Element | None = None  # above the analysis


def usual_extras(t: Texts) -> Extras:
    invitation = button(t("moments.invite"), PageAction.MOMENTS, sign="hint")
    return Extras(t("watch"), tool(t("share"), PageAction.SHARE), invitation)


def viewer(
    t: Texts, match: AnyMatch, index: int, study: Study | None, extras: Extras, *, playing: bool
) -> Element:
    game, last = catalog.whole(match.setup.game), len(match.events)
    place = t("viewer.place", index=index, last=last)
    story = game.playback.story(match, index) if index else sentence("viewer.start")
    lesson = study.lesson_at(t, index) if study and not playing else None
    picture, words = lesson or (game.picture(t, match, index), [story] if story else [])
    play, sign = ("viewer.pause", "pause") if playing else ("viewer.play", "play")
    panel = None
    if study:
        analysis = h.p(t("not_downloaded")) if download_has_failed(match) else study.view(t, index)
        steps = mistakes(t, study, index, extras.invitation)
        panel = h.div(steps, analysis, cls="study", tabindex=0)
    return h.div(
        h.nav(
            tool(t("viewer.leave"), PageAction.LEAVE, "close"),
            h.h1(extras.title),
            extras.tool,
            cls="toolbar",
            aria_label=t("tools"),
        ),
        picture,
        h.div(
            h.p(
                h.small(t(words[0]) if lesson else place),
                h.span(t(words[-1]) if words else ""),
                cls=classes("caption", mistake=lesson),
                role="status",
                aria_live="off" if playing else None,
            ),
            h.div(
                tool(t(play), Step.PLAY, sign),
                tool(t("viewer.first"), Step.FIRST, enabled=index > 0),
                tool(t("viewer.back"), Step.BACK, enabled=index > 0),
                h.input(
                    type="range",
                    min=0,
                    max=last,
                    value=index,
                    aria_label=t("viewer.slider"),
                    aria_valuetext=place,
                    data_change=Step.SEEK,
                    data_focus=True,
                ),
                tool(t("viewer.forward"), Step.FORWARD, enabled=index < last),
                tool(t("viewer.last"), Step.LAST, enabled=index < last),
                cls="stepper",
            ),
            extras.notes,
            panel,
            cls="side",
        ),
        cls="board-screen viewer",
        key="viewer",
    )


def mistakes(t: Texts, study: Study, index: int, invitation: Element | None) -> Element | None:
    def step(action: Step, key: str, sign: str, *, on: bool) -> Element:
        return button(t(key), action, sign=sign, aria_disabled=aria(not on))

    if not (made := study.mistakes):
        return None
    return actions(
        step(Step.EARLIER_MISTAKE, "viewer.earlier_mistake", "back", on=min(made) < index),
        step(Step.NEXT_MISTAKE, "viewer.next_mistake", "forward", on=max(made) > index),
        invitation,
    )
