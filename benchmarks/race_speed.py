"""Time the race's bots, coach and review in a browser: python -m benchmarks.race_speed

It runs `benchmarks.race_timings` on Pyodide in Chromium.
"""

import io
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import Route, sync_playwright

from game.race.bots.value_net import WEIGHTS
from game.tools.browsers import system_chromium
from game.tools.paths import NODE_MODULES

ROOT = Path(__file__).parent.parent
ORIGIN = "http://localhost/"  # never contacted: `answer` serves every request
RUN = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  const lines = [];
  const pyodide = await loadPyodide({ stdout: (line) => lines.push(line) });
  pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
  pyodide.runPython("from benchmarks.race_timings import main; main()");
  return lines.join("\\n");
}"""


def sources() -> bytes:
    buffer = io.BytesIO()
    paths = [
        *ROOT.glob("game/**/*.py"),
        *ROOT.glob("benchmarks/*.py"),
        *ROOT.glob("simulation/*.py"),
        *(ROOT / "game" / name for name in WEIGHTS.values()),
    ]
    with ZipFile(buffer, "w") as archive:
        for path in paths:
            archive.write(path, path.relative_to(ROOT))
    return buffer.getvalue()


def answer(route: Route) -> None:
    match route.request.url.removeprefix(ORIGIN):
        case "":
            route.fulfill(body="<!doctype html><title>Timings</title>", content_type="text/html")
        case "sources.zip":
            route.fulfill(body=sources())
        case name if (path := NODE_MODULES / "pyodide" / name).is_file():
            route.fulfill(path=path)
        case _:
            route.abort()


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page()
        page.route("**/*", answer)
        page.goto(ORIGIN)
        print(f"Chromium {browser.version}\n{page.evaluate(RUN)}")


if __name__ == "__main__":
    main()
