"""Both games play with all taken away that any of the oldest supported browsers lacks."""

import json

from tests.helpers.compatibility import too_new_apis
from tests.helpers.pages import visit
from tests.helpers.screens import every_screen

TAKE_AWAY = """for (const path of {}) {{
  const [name, member] = path.split(".");
  const owners = name === "Window" ? [window] : [window[name], window[name]?.prototype];
  if (member) for (const owner of owners) Reflect.deleteProperty(owner ?? {{}}, member);
  else Reflect.deleteProperty(window, name);
}}"""


def test_every_screen_works_with_pyscript_and_pyodide_held_to_the_floor_too(page, site_url):
    page.add_init_script(TAKE_AWAY.format(json.dumps(sorted(too_new_apis(), key=len)[::-1])))
    visit(page, site_url + "?pace=0")
    assert page.evaluate("[Promise.withResolvers, WebAssembly.promising]") == [None, None]
    assert "review" in list(every_screen(page))
