"""All that the workshop's page holds before Python starts. The build writes it into the page."""

from game.features.start.view import FAILURES
from game.i18n.texts import LANGUAGES, Texts, texts
from game.ui.art import icon
from game.ui.cast import portrait
from game.ui.markup import Element, h
from game.ui.sprite import sprite


def body() -> str:
    parts = (
        sprite(),
        h.noscript(*(h.p(texts(code)("failure.script"), lang=code) for code in LANGUAGES)),
        h.main(
            h.div(*(loading(texts(code)) for code in LANGUAGES), id="loading"),
            *(h.div(id=name) for name in ("bench", "banner", "stage", "notice")),
            h.div(id="air", aria_hidden="true"),
            h.div(id="spoken", cls="unseen", role="log", aria_live="polite"),
        ),
        h.dialog(id="dialog", aria_labelledby="dialog-title"),
    )
    return "\n".join(map(str, parts))


def loading(t: Texts) -> Element:
    return h.div(
        portrait("hard"),
        h.h1(t("workshop")),
        h.label(h.span(t("loading")), h.progress(max=1, value=0)),
        h.div(
            *(h.p(t(f"failure.{why}"), data_failure=why, hidden=True) for why in FAILURES),
            h.pre(translate="no"),
            h.button(icon("again"), t("failure.retry"), type="button", cls="button primary"),
            role="alert",
            hidden=True,
        ),
        lang=t.language,
        hidden=True,
    )
