"""Everything is in view on every shape of screen, and nothing jumps."""

import pytest

from tests.helpers.driving import visit
from tests.helpers.positions import race
from tests.helpers.tour import FOUR_MOVES, full_hands, open_match

# 640 × 360 is also a laptop at 200 % zoom.
SIZES = [(360, 640), (640, 360), (320, 568), (768, 1024), (1024, 768), (1280, 720), (1920, 1080)]
PARTS = ".board, .status, .move, .tool, .tray, .tray button, .strip, .felt-box, .news"

OUT_OF_VIEW = """(parts) => {
  const page = document.documentElement;
  const cut = [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const inside = box.x > -1 && box.y > -1
      && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    return !inside || !(part.contains(top) || part.matches(".board"));
  });
  const clipped = [...document.querySelectorAll(".why, .news h1")].filter(
    (text) => text.scrollHeight > text.clientHeight + 4);
  const scrolls = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
  return [...cut, ...clipped].map((part) => part.outerHTML.slice(0, 80))
    .concat(scrolls ? "scrolls" : []);
}"""


def assert_all_in_view(page, least):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_VIEW, PARTS) == [], (width, height)
        box = page.locator("#stage").locator(".board, .felt-box").bounding_box()
        assert min(box["width"], box["height"]) >= least * min(width, height), (width, height)


@pytest.mark.parametrize("lang", ["es", "en", "de"])
def test_the_race_fits_and_holds_still_as_the_list_changes(page, site_url, lang):
    visit(page, f"{site_url}?pace=0&lang={lang}").check("[name=show_danger]")
    open_match(page, race("pppp", FOUR_MOVES, 4, forced_capture=False))
    page.click("[data-action=hint]")
    assert_all_in_view(page, least=0.85)

    def places():
        return [
            page.locator(f"#stage {part}").bounding_box()
            for part in (".board", ".status", ".toolbar")
        ]

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        before = places()
        page.click("[data-move=D]")
        assert places() == before
        page.click("[data-action=undo]")


@pytest.mark.parametrize("touch", [True, False])
def test_the_trail_game_fits_with_any_seating(new_context, site_url, touch):
    page = visit(new_context(has_touch=touch).new_page(), site_url + "?pace=0&lang=de")
    page.check("[name=game][value=trail]")
    page.check("[name=calm]")
    for kinds, least in ("pnnn", 0.55), ("p-p-", 0.5), ("pp-n", 0.35), ("pppp", 0.3):
        open_match(page, full_hands(kinds))
        page.click(".curtain button")
        assert_all_in_view(page, least)
