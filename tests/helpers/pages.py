"""Helpers that open the app in a Playwright page, act on it, and read what it shows."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from game.race.ui.layout import SCALE
from game.race.ui.pieces import lineup_at
from game.records.reading import read
from game.tools.bytecode import WORKSHOP_CODE, shipped_files
from game.trail.rules import DECK
from tests.helpers.games import link

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
IPHONE = PHONE | {
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`ballast ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
HAS_COPIES = """async () => {
  const name = (await caches.keys()).find((it) => /unpacked/.test(it));
  return name && (await (await caches.open(name)).keys()).length >= 4;
}"""
HAS_SNAPSHOT = """async () =>
  Boolean((await caches.match("python.snapshot"))?.headers.get("Sha-256"))
  && !(await caches.match("python.snapshot-attempts"))"""
SAVED = """() => Object.entries(localStorage)
  .filter(([key]) => key.includes(":table:")).map(([, text]) => text).join()"""
PEOPLE = """Object.fromEntries([...document.querySelectorAll("[data-person]")]
  .map(({dataset}) => [dataset.person, [+dataset.played, +dataset.won]]))"""
FROM_SNAPSHOT = "() => performance.getEntriesByName('python restored').length > 0"
FORM = """() => Object.fromEntries([...document.querySelectorAll("#setup [name]")]
  .filter((field) => field.type !== "radio" || field.checked)
  .map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]))"""
# Lists the text nodes that a browser may translate.
TRANSLATABLE = """() => {
  const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (walk.nextNode()) {
    const {parentElement} = walk.currentNode;
    if (!parentElement.closest("[translate=no], script, noscript")) found.push(walk.currentNode);
  }
  return found;
}"""
# Reads the record and what is drawn in one call, so that both are of the same instant.
SHOWN = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const count = (card) => Number(card.querySelector("b")?.textContent ?? !card.matches(".none"));
  const bySeat = (of) =>
    Object.fromEntries(all("[data-holder]").map((h) => [h.dataset.holder, of(h)]));
  return {
    record: gorila.record(),
    screen: document.documentElement.dataset.screen,
    pieces: all("[data-piece]").map((p) =>
      [+p.dataset.seat, +p.dataset.progress,
        [...p.style.transform.match(/-?[\\d.]+/g), 0].slice(0, 2).map(Number)]),
    letters: all("[data-letter]").map((letter) => letter.dataset.letter),
    moves: all("[data-move]").map((move) => move.dataset.move),
    laid: all("#stage [data-laid]").map((card) => card.dataset.laid),
    hands: bySeat((holder) => all(".slot, .mini", holder).map(count)),
    scores: bySeat((holder) => +holder.querySelector(".score b").textContent),
    arrows: all(".journey-laid").length,
    copies: all(".journey-stack i").length,
    practice: Boolean(document.querySelector(".practice")),
    scoring: Boolean(document.querySelector(".scoring")),
  };
}"""


def ready(page):
    """Wait until Python has started in the page or frame, and return it."""
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def visit(page, url):
    """Open the URL, wait until the app is ready, and return the page."""
    page.goto(url)
    return ready(page)


def reload(page):
    """Reload, wait until the app is ready, and return the page."""
    page.reload()
    return ready(page)


def open_match(page, match):
    """Open a match in a page that is already running, by following a link to it."""
    page.evaluate(
        """link => new Promise((done) => {
          addEventListener("hashchange", done, {once: true});
          location.hash = link;
        })""",
        link(match),
    )


@contextmanager
def menu(page):
    """Unfold the start page's menu, and fold it away afterwards unless it was open already."""
    was_open = page.locator("#setup details[open]").count()
    if not was_open:
        page.click("#setup summary")
    yield page
    if not was_open:
        page.click("#setup summary")


def from_menu(page, action):
    """Tap a button in the start page's menu."""
    choose(page).click(f"#setup [data-action={action}]")


def choose_language(page, lang):
    with menu(page):
        page.select_option("#setup [name=lang]", lang)


def switch_language(page, lang):
    """Choose a language on the start page, and wait until its texts have arrived."""
    with menu(page):
        page.select_option("#setup [name=lang]", lang)
        expect(page.locator("html")).to_have_attribute("lang", lang)


def seat(page, number, kind, name=None):
    """Seat a new person, a bot of some level, or nobody."""
    page.click(f"[data-action=pick][data-seat='{number}']")
    page.click(f"[data-candidate={kind}]")
    if name:
        page.fill(f"[name=name_{number}]", name)


def show_opener(page):
    """Go from the start page to the sheet that opens a file or a link."""
    page.click("[data-action=history]")
    page.click("[data-action=open]")


def go_home(page):
    """Leave a game or its ranking for the start page."""
    page.locator("[data-action=home]:visible").last.dispatch_event("click")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def choose(page, **fields):
    """Set fields among the settings that the start page folds away, and return the page."""
    if not page.locator("#setup details[open]").count():
        page.click("#setup summary")
    for name, value in fields.items():
        field = page.locator(f"#setup [name={name}]")
        field.set_checked(value) if isinstance(value, bool) else field.select_option(value)
    return page


def record_of(page):
    """Return the open game's record as JSON data, or None if no game is open."""
    return json.loads(page.evaluate("gorila.record()"))


def events(page):
    """Return the open game's events as JSON data."""
    return record_of(page)["events"]


def current(page):
    """Return the open game as a match, replayed here from the page's record."""
    return read(page.evaluate("gorila.record()"))


def wait_for_events(page, count):
    """Wait until the open game has at least `count` events, and return them all."""
    for _ in range(1200):
        if len(found := events(page)) >= count:
            return found
        page.wait_for_timeout(25)
    raise AssertionError(f"Waited for {count} events, and there are only {found}")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def downloaded(page, selector):
    """Click the element, and return the name and text of the file that it downloads."""
    with page.expect_download() as waiting:
        page.click(selector)
    return waiting.value.suggested_filename, waiting.value.path().read_text(encoding="utf-8")


def choose_file(page, data):
    file = {"name": "g.json", "mimeType": "text/plain", "buffer": data}
    page.set_input_files("input[type=file]", file)


def open_history(page):
    """Open the history. Return the number of finished games, and each person's games and wins."""
    page.click("[data-action=history]")
    finished = int(page.get_attribute("[data-finished]", "data-finished"))
    return finished, page.evaluate(PEOPLE)


def devtools(page, command, **parameters):
    """Send one command of the DevTools protocol, and return its answer."""
    return page.context.new_cdp_session(page).send(command, parameters)


def drag(page, *fingers):
    """Drag fingers over the screen at once, each given as a pair of start and end points.

    Chromium's ready-made gestures do nothing in a headless browser, so this sends each touch.
    """
    screen, steps = page.context.new_cdp_session(page), 12
    for step in range(steps + 1):
        points = [
            {"x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps, "id": number}
            for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(150)  # a finger that lifts on the move would fling the page
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def pinch(page, centre, *, apart):
    """Move two fingers apart or together, and return the page's zoom afterwards."""
    x, y = centre
    near, far = (20, 130) if apart else (130, 20)
    drag(page, ((x - near, y), (x - far, y)), ((x + near, y), (x + far, y)))
    return page.evaluate("visualViewport.scale")


def until(page, condition):
    """Wait until a script returns something true, and return that. The script may be async."""
    for _ in range(1200):
        if found := page.evaluate(condition):
            return found
        time.sleep(0.05)
    raise AssertionError(f"Never true: {condition}")


def assert_shows_its_record(shown, match=None):
    """Assert that the pieces or cards that SHOWN found are those that the game's record gives."""
    match = match or read(shown["record"])
    state = match.state
    if match.setup.game == "race":
        wanted = [
            [p.seat, p.progress, [round(100 * it / SCALE.across, 2) for it in p.point]]
            for p in lineup_at(match, len(match.events))
        ]
        assert sorted(shown["pieces"]) == sorted(wanted)
        letters = list("ABCD"[: len(state.moves)])
        assert sorted(shown["letters"]) == sorted(letters * 2)
        assert shown["moves"] == (letters if letters and not match.players[state.turn].bot else [])
        return
    if match.setup.game == "journey":
        assert shown["arrows"] == len(match.events)
        assert state.over or shown["copies"] == len(state.hand)
        return
    if shown["practice"]:
        assert (state.rounds, state.in_round) == (0, False)
        return
    seat_states = (
        state.seat_states if state.in_round or not state.rounds else state.last_round.seat_states
    )
    paths = [(seat, laid) for seat, seat_state in seat_states.items() for laid in seat_state.path]
    wanted = [f"{s} {laid.card} {laid.cell[0]},{laid.cell[1]} {laid.heading}" for s, laid in paths]
    assert sorted(shown["laid"]) == sorted(wanted)
    if not shown["scoring"]:
        hands = {
            str(s): [c.hand.count(card) for card in DECK] for s, c in state.seat_states.items()
        }
        assert shown["hands"] == hands
        assert shown["scores"] == match.summary()["scores"]


def start_and_act(page, game="race"):
    """Start the game that the start page offers, and play until it has an event."""
    ready(page)
    page.locator("[data-action=start]:visible").click()
    for action in {"race": ["roll"], "trail": ["ready"], "journey": ["level", "lay"]}[game]:
        page.locator(f"[data-action={action}]:visible").first.click()
    page.wait_for_function("() => JSON.parse(gorila.record()).events.length > 0")
    assert current(page).setup.game == game


def expect_failure(page, reason, detail):
    """Expect the page to say that it cannot start, with this reason and detail."""
    page.wait_for_selector("html[data-failed]", state="attached")
    expect(page.locator("[data-failure-detail]")).to_contain_text(detail)
    expect(page.locator(f"[data-failure={reason}]")).to_be_visible()
    expect(page.locator("[data-retry]")).to_be_visible()
    expect(page.locator("progress")).to_be_hidden()


def run_python(page, code):
    """Run code in the page's own interpreter, and return the JSON value of its `result`."""
    report = "\nimport js, json\njs.reportResult(json.dumps(result))"
    return json.loads(
        page.evaluate(
            """(code) => new Promise((resolve) => {
                window.reportResult = resolve;
                const script = Object.assign(document.createElement("script"), { type: "py" });
                script.textContent = code;
                script.addEventListener("py:done", () => resolve('"it raised"'));
                document.body.append(script);
            })""",
            code + report,
        )
    )


def button_for(lay):
    """Return the selector of the button that lays this trail card."""
    return f"[data-card={lay.card}]" + (f"[data-heading={lay.heading}]" if lay.heading else "")


def sources_of_the_game():
    """Return all the Python that the game's own page can run, by its path."""
    shipped = shipped_files(".py").items()
    return {name: source for name, source in shipped if not name.startswith(WORKSHOP_CODE)}


def fetch_late_code(page):
    """From the start page, open all that fetches more of the game's code."""
    page.click("[data-action=puzzle]")
    page.locator("#stage [data-action=leave]").dispatch_event("click")
    page.check("[name=game][value=journey]")
    page.click("[data-action=start]")
    page.locator("#stage [data-action=home]").dispatch_event("click")
    from_menu(page, "together")
    page.wait_for_selector("[data-action=join]")
