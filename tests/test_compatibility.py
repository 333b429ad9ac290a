"""Checks that our styles and scripts use nothing that the oldest supported browsers lack."""

import subprocess

import pytest

from game.tools.files import read_folder, read_sources
from game.tools.paths import NODE_MODULES, PACKAGE, ROOT, STATIC
from tests.helpers.compatibility import OLDEST_VERSIONS, too_new_in_css, too_new_in_script

# Where these are missing, nothing is lost that matters.
HARMLESS_CSS = {
    *("-webkit-tap-highlight-color", "-webkit-touch-callout"),  # for the browsers that need them
    *("cursor: default", "cursor: pointer", "resize", "resize: none"),  # iOS has no mouse
    *("forced-color-adjust", "forced-color-adjust: none"),  # Safari has no forced colours
    "user-select",  # always beside its -webkit- twin
}
# Our code looks for each of these before it uses it.
GUARDED = {
    "allowsFeature",
    "getLayoutMap",
    "vibrate",
    "wakeLock",
}
# These names of ours only happen to be those of newer APIs too.
NAMESAKES = {
    *(
        "actions",
        "adopt",
        "config",
        "device",
        "dispatch",
        "div",
        "format",
        "grow",
        "inputs",
        "node",
        "records",
        "run",
    ),
    *("delay", "destroy", "level", "number", "remote", "screens", "session", "zip"),
}


def test_the_style_sheets_use_no_feature_that_is_too_new(site):
    sheets = "".join(path.read_text("utf-8") for path in site.rglob("*.css"))
    assert too_new_in_css(sheets) == HARMLESS_CSS


def test_our_scripts_and_browser_adapters_use_a_newer_api_only_if_it_is_there():
    scripts = {name: code for name, code in read_sources(STATIC).items() if name.endswith(".js")}
    python = read_sources(PACKAGE / "web") | {"patching": (PACKAGE / "ui/patching.py").read_bytes()}
    code = b"\n".join((scripts | python).values()).decode()
    assert too_new_in_script(code) - NAMESAKES == GUARDED


def needs_rewriting(script):
    """Return True if esbuild would have to rewrite the script for the oldest browsers."""

    def for_target(target):
        code = "import('esbuild').then(({transformSync}) => process.stdout.write(transformSync("
        code += f"require('fs').readFileSync(0), {{target: {target}}}).code))"
        return subprocess.check_output(["node", "-e", code], input=script, cwd=NODE_MODULES)

    names = [
        f"{browser.replace('safari_', '')}{version}" for browser, version in OLDEST_VERSIONS.items()
    ]
    return for_target(names) != for_target(["esnext"])


def test_no_script_that_ships_has_syntax_that_is_too_new(site):
    scripts = {name: code for name, code in read_folder(site).items() if name.endswith(".js")}
    assert len(scripts) >= 6
    assert [name for name, code in scripts.items() if needs_rewriting(code)] == []
    assert needs_rewriting(b"export const set = /[a--b]/v")


@pytest.mark.parametrize(
    "css",
    [
        "a { --ink: light-dark(#000, #fff) }",
        'a::after { content: "x" / "" }',
        "a { & b { color: red } }",
        "a:popover-open { color: red }",
        "@media (scripting: none) { a { color: red } }",
        "@starting-style { a { color: red } }",
        "a { text-wrap: balance }",
        "a { grid-template-rows: subgrid }",
        "a { height: 2rcap }",
    ],
)
def test_the_check_of_styles_finds_what_is_too_new(css):
    assert too_new_in_css(css)


@pytest.mark.parametrize(
    "code",
    ["Promise.withResolvers()", "AbortSignal.any([])", "node.checkVisibility()", "a.union(b)"],
)
def test_the_check_of_scripts_finds_what_is_too_new(code):
    assert too_new_in_script(code)


@pytest.mark.parametrize("doc", ["README.md", "docs/browsers.md"])
def test_the_docs_name_the_oldest_supported_browsers(doc):
    text = " ".join((ROOT / doc).read_text("utf-8").split())
    assert (
        "Safari {safari}, Chrome {chrome} and Firefox {firefox}".format(**OLDEST_VERSIONS) in text
    )
