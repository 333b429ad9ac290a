"""Tests every screen with the APIs removed that the oldest supported browsers lack."""

import json

from tests.helpers.compatibility import too_new_apis
from tests.helpers.pages import TRANSLATABLE, visit
from tests.helpers.screens import every_screen

TAKE_AWAY = """for (const path of {}) {{
  const [name, member] = path.split(".");
  const owners = name === "Window" ? [window] : [window[name], window[name]?.prototype];
  if (member) for (const owner of owners) Reflect.deleteProperty(owner ?? {{}}, member);
  else Reflect.deleteProperty(window, name);
}}"""


def test_every_screen_works_without_newer_apis_and_offers_no_name_for_translation(page, site_url):
    """The two checks share one walk through the screens, because a walk is slow."""
    page.add_init_script(TAKE_AWAY.format(json.dumps(sorted(too_new_apis(), key=len)[::-1])))
    visit(page, site_url + "?pace=0&lang=en")
    assert page.evaluate("[Promise.withResolvers, WebAssembly.promising]") == [None, None]
    texts = f"({TRANSLATABLE})().map((text) => text.data)"
    by_screen = [(screen, page.evaluate(texts)) for screen in every_screen(page)]
    assert "review" in dict(by_screen)

    offered = {text for _, found in by_screen for text in found}
    words = {word.strip(".,:!’s") for text in offered for word in text.split()}
    assert words.isdisjoint({"Sol", "Río", "Orquídea", "Hoja", "Español"})
    assert offered.isdisjoint("ABCDQWE")
    assert "Capturing" in offered
