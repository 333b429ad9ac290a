"""All that the page holds before Python starts. The build writes it into index.html."""

from game.art import sprite
from game.markup import h
from game.screens.setup import setup
from game.texts import DEFAULT_LANGUAGE, LANGUAGES, texts


def body() -> str:
    without_script = (h.p(texts(code)("failure.script"), lang=code) for code in LANGUAGES)
    parts = (
        sprite(),
        h.noscript(*without_script),
        h.main(
            h.div(setup(texts(DEFAULT_LANGUAGE), with_boards=True), id="setup"),
            h.div(id="stage"),
            h.div(id="notice", role="status"),
            h.div(id="spoken", cls="unseen", role="log", aria_live="polite"),
        ),
        h.dialog(id="dialog", aria_labelledby="dialog-title"),
        *(h.template(setup(texts(code), with_boards=False), data_lang=code) for code in LANGUAGES),
    )
    return "\n".join(map(str, parts))
