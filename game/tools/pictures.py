"""Draws the app's icons and the pictures in the docs again: python -m game.tools.pictures

It needs the test tools, as a real browser takes them from the real page.
"""

import random

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from game import catalog
from game.core.match import AnyMatch, Setup
from game.race.record import Roll
from game.records.links import short_fragment
from game.seats import Player
from game.tools import site
from game.tools.browsers import system_chromium
from game.tools.paths import ROOT
from game.tools.server import Server
from game.trail.bots import levels
from game.trail.record import Draw, Ready, shuffled_piles
from game.ui.art import app_icon

ICONS, PICTURES = ROOT / "static/icons", ROOT / "docs/pictures"
ICON_SIZES = (180, 192, 512)
NAMES = ("Sol", "Río", "Orquídea", "Hoja")


def race() -> AnyMatch:
    players = tuple(Player(seat, name, "hard" if seat else None) for seat, name in enumerate(NAMES))
    start = {
        "0": [-1, 3, 13, 37],
        "1": [-1, -1, 18, 43],
        "2": [-1, 4, 28, 42],
        "3": [-1, -1, 2, 27],
    }
    setup = Setup("race", players, {"forced_capture": False}, {"first": 0, "start": start})
    return catalog.new_match(setup, [Roll(4)])


def trail() -> AnyMatch:
    rng, players = random.Random(8), tuple(Player(*seated) for seated in enumerate(NAMES))
    setup = Setup("trail", players, {}, {"piles": shuffled_piles(len(players), rng)})
    match = catalog.new_match(setup, (Ready(player.seat) for player in players))
    for turn in range(40):
        seat = turn % len(players)
        event = levels.decide(match.state, seat, "normal", rng) if turn >= 28 else None
        match.add(event if event and "G" not in event else Draw(seat, seat))
    return match


def draw_icons(browser: Browser) -> None:
    (ICONS / "icon.svg").write_text(f"{app_icon()}\n", encoding="utf-8")
    for size in ICON_SIZES:
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.goto((ICONS / "icon.svg").as_uri())
            page.screenshot(path=ICONS / f"icon-{size}.png")


def photograph(browser: Browser, url: str, match: AnyMatch, size: ViewportSize) -> None:
    with browser.new_page(viewport=size, has_touch=True, locale="es") as page:
        page.goto(f"{url}?pace=0{short_fragment(match)}")
        page.wait_for_selector("[data-ready]")
        if match.setup.game == "trail":
            page.tap(".curtain button")
        page.evaluate("document.activeElement.blur()")
        page.screenshot(path=PICTURES / f"{match.setup.game}.png")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        draw_icons(browser)
        with Server(site.build()).in_background() as server:
            photograph(browser, server.url, race(), {"width": 1100, "height": 700})
            photograph(browser, server.url, trail(), {"width": 1100, "height": 700})


if __name__ == "__main__":
    main()
