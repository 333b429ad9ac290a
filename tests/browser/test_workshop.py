"""Tests the workshop's page in Chromium: its editor, its limits, and working offline."""

import re

import pytest
from playwright.sync_api import expect

from game.workshop.arena.contest import Contest
from game.workshop.lessons import LESSONS
from game.workshop.links import fragment_for
from tests.helpers.layout_checks import AXE, AXE_SOURCE, SMALL_CONTROLS, WCAG
from tests.helpers.pages import visit
from tests.helpers.workshop import FIRST, wins

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True}
LIBRARY = """\
import collections, dataclasses, itertools, math, random, statistics

@dataclasses.dataclass
class Idea:
    points: float

def choose(race):
    print(Idea(statistics.fmean(race.pieces[0])), statistics.stdev([1, 2, math.pi]))
    return random.choice(race.moves)
"""


def run(page, source=None):
    """Run the editor's bot or a link's, and return the result or the mistake."""
    if source:
        page.evaluate("(link) => (location.hash = link)", fragment_for(source))
        expect(page.locator(".cm-line").first).to_have_text(source.partition("\n")[0])
    page.click("[data-action=run]")
    return page.wait_for_selector("[data-result], [data-error]")


def test_the_game_fetches_none_of_it_and_after_one_visit_it_works_offline(new_context, server):
    context = new_context(service_workers="allow", locale="de", **TABLET)
    page = visit(context.new_page(), server.url + "?lang=en")
    page.wait_for_selector("html[data-offline]", state="attached")
    assert not [it for it in server.requested if re.search("workshop|sandbox", it)]
    page.tap("summary")
    page.get_by_role("link", name="Bot workshop").tap()
    page.wait_for_selector("html[lang=en][data-ready][data-offline] .cm-content")

    page.tap(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.type("def choose(race)")
    page.tap("[data-key=':']")
    page.keyboard.type("\nreturn race.moves[0]")
    context.set_offline(True)
    server.site.clear()  # as the worker's own requests are not taken offline
    page = visit(context.new_page(), server.url + "workshop/")
    expect(page.locator(".cm-line")).to_have_text(FIRST.splitlines())
    assert run(page).get_attribute("data-wins") == str(wins(FIRST, Contest()))

    page.tap(".costly button")
    expect(page.locator(".viewer .caption.mistake")).to_be_visible()
    page.go_back()
    expect(page.locator(".costly button").first).to_be_focused()


def test_the_games_are_those_of_the_command_and_each_limit_holds(page, site_url):
    visit(page, site_url + "workshop/?lang=en")
    page.fill("[name=games]", "30")
    for source, against, players in (LESSONS[4].solution, "hard", 2), (LIBRARY, "casual", 4):
        page.check(f"[name=against][value={against}]")
        page.check(f"[name=players][value='{players}']")
        contest = Contest(against, players, 30)
        assert run(page, source).get_attribute("data-wins") == str(wins(source, contest))
    expect(page.locator(".printed")).to_contain_text("Idea(points=-1.0)")

    for source, kind, line in (
        ("def choose(race):\n    while True: pass", "too_slow", "2"),
        ("hoard = []\nwhile True: hoard.append([0] * 99)", "memory", "2"),
        ("bytearray(10**9)", "memory", "1"),
        ("import os\nos._exit(1)", "crashed", None),
        ("\nwhile True: print('spam')", "printing", "2"),
    ):
        mistake = run(page, source)
        assert [mistake.get_attribute(it) for it in ("data-error", "data-line")] == [kind, line]
    expect(page.locator(".at-fault")).to_have_text("while True: print('spam')")

    page.evaluate("(link) => (location.hash = link)", fragment_for("sum(range(10**15))"))
    page.click("[data-action=run]")
    expect(page.locator(".run-progress")).to_contain_text("0 of 30")
    frame = page.wait_for_selector("iframe", state="attached")
    page.click("[data-action=stop]")
    assert not frame.evaluate("(it) => it.isConnected")
    assert run(page, FIRST).get_attribute("data-games") == "30"


@pytest.mark.parametrize(
    ("scheme", "width", "language"), [("light", 320, "de"), ("dark", 1280, "es")]
)
def test_every_part_fits_and_meets_wcag(new_context, site_url, scheme, width, language):
    context = new_context(color_scheme=scheme, viewport={"width": width, "height": 700})
    page = visit(context.new_page(), f"{site_url}workshop/?lang={language}")
    page.evaluate(AXE_SOURCE.read_text(encoding="utf-8"))

    def check():
        assert page.evaluate(AXE, WCAG) + page.evaluate(SMALL_CONTROLS) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.click("summary")
    page.fill("[name=games]", "5")
    run(page, "# A comment\nprint('hi', 1)\ndef choose(race): 1 / 0")
    check()
    run(page, LIBRARY)
    page.wait_for_selector(".costly")
    check()
    for opener in ".costly button", "[data-action=bots]":
        page.click(opener)
        page.evaluate("document.querySelector('dialog').getAnimations()[0]?.finish()")
        check()
        page.keyboard.press("Escape")
