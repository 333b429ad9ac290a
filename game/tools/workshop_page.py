"""Writes the workshop's page, with its policy and the frame in which bots run."""

from collections.abc import Mapping
from html import escape
from string import Template

from game.i18n.texts import DEFAULT_LANGUAGE, texts
from game.tools.files import sha256_base64
from game.tools.paths import STATIC
from game.workshop.views.page import body

PAGE, ROOT = "workshop/index.html", "../"

FRAME_POLICY = "default-src 'none'; script-src {script} 'wasm-unsafe-eval'; worker-src data:"
# The frame inherits this policy as well, so it must allow the frame's script and worker too.
# CodeMirror writes a style sheet of its own.
POLICY = (
    "default-src 'none'; script-src 'self' {script} 'wasm-unsafe-eval'; worker-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)


def page(urls: Mapping[str, str], frame_script: str, build: str) -> str:
    """`urls` are relative to the site's root."""
    digest = sha256_base64(frame_script.encode())
    script, t = f"'sha256-{digest}'", texts(DEFAULT_LANGUAGE)
    policy = FRAME_POLICY.format(script=script)
    frame = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    frame += f"<script>{frame_script}</script>"
    return Template((STATIC / PAGE).read_text("utf-8")).substitute(
        policy=POLICY.format(script=script),
        title=escape(f"{t('workshop')} · Gorila"),
        description=escape(t("workshop.description")),
        style=ROOT + urls["style.css"],
        own_style=ROOT + urls["workshop-style.css"],
        shell=ROOT + urls["workshop.js"],
        loader=ROOT + urls["loader.js"],
        build=build,
        frame=escape(frame),
        body=body(),
    )
