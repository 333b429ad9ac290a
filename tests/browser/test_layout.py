"""Everything is in view on every shape of screen, and nothing jumps."""

import pytest
from playwright.sync_api import expect

from tests.helpers.games import played
from tests.helpers.layout_checks import BROKEN_WORDS, CUT_TEXT, OUTSIDE_SAFE_AREA
from tests.helpers.pages import PHONE, choose, devtools, visit
from tests.helpers.positions import last_move, race, trail, two_wrong_paths
from tests.helpers.screens import FOUR_MOVES, SIX_PLAYERS, every_screen, full_hands, open_match

# 640 × 360 is also a laptop at 200 % zoom.
SIZES = [(360, 640), (640, 360), (320, 568), (768, 1024), (1024, 768), (1280, 720), (1920, 1080)]
PARTS = (
    ".board, .status, .move, .tool, .real-faces, .correct, .tray, .tray button, .strip,"
    ".felt-box, .news, .pile"
)

OUT_OF_VIEW = """(parts) => {
  const page = document.documentElement;
  const cut = [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const inside = box.x > -1 && box.y > -1
      && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    return !inside || !(part.contains(top) || part.matches(".board"));
  });
  const clipped = [...document.querySelectorAll(".why, .news > div")].filter(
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
    choose(visit(page, f"{site_url}?pace=0&lang={lang}"), show_danger=True)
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
    choose(page, calm=True)
    for kinds, least in ("pnnn", 0.55), ("p-p-", 0.5), ("pp-n", 0.5), ("pppp", 0.5):
        open_match(page, full_hands(kinds))
        page.click(".curtain button")
        assert_all_in_view(page, least)


@pytest.mark.parametrize(("lang", "pixels"), [("es", 24), ("de", 24), ("en", 20), ("de", 16)])
def test_all_text_is_whole_on_every_screen_at_any_font_size(new_context, site_url, lang, pixels):
    page = new_context(has_touch=True).new_page()
    devtools(page, "Page.setFontSizes", fontSizes={"standard": pixels})
    visit(page, f"{site_url}?pace=0&lang={lang}")
    expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")
    cut = {}
    for screen in every_screen(page):
        for width, height in (1024, 768), (640, 360), (320, 568), (390, 844):
            page.set_viewport_size({"width": width, "height": height})
            cut |= dict.fromkeys(page.evaluate(CUT_TEXT), (screen, width))
    assert not cut, "\n".join(f"{fault} {where}" for fault, where in cut.items())


def test_the_check_for_cut_text_finds_some(page, site_url):
    visit(page, site_url + "?lang=es").eval_on_selector(
        ".links button", "button => Object.assign(button.style, {width: '20px'})"
    )
    assert '"Reto" leaves button.link' in page.evaluate(CUT_TEXT)


def test_names_in_other_scripts_fall_back_and_still_fit(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    names = "Александра Владимировна", "山田太郎" * 6, "عبد الرحمن بن عبد الله", "🦍" * 24
    open_match(page, race("pppp", FOUR_MOVES, 4, names, forced_capture=False))
    assert_all_in_view(page, least=0.85)
    open_match(page, trail("pppp", started=True, names=names))
    page.click(".curtain button")
    assert_all_in_view(page, least=0.5)


@pytest.mark.parametrize(
    ("size", "insets"),
    [
        ({"width": 393, "height": 852}, {"top": 59, "right": 0, "bottom": 34, "left": 0}),
        ({"width": 852, "height": 393}, {"top": 0, "right": 59, "bottom": 21, "left": 59}),
        ({"width": 1180, "height": 820}, {"top": 24, "right": 0, "bottom": 20, "left": 0}),
    ],
    ids=["upright", "sideways", "tablet"],
)
def test_every_screen_and_sheet_keeps_inside_the_safe_area(new_context, site_url, size, insets):
    page = new_context(**PHONE | {"viewport": size}).new_page()
    devtools(page, "Emulation.setSafeAreaInsetsOverride", insets=insets)
    visit(page, site_url + "?pace=0")
    astray = {
        s: parts for s in every_screen(page) if (parts := page.evaluate(OUTSIDE_SAFE_AREA, insets))
    }
    assert not astray
    page.keyboard.press("Escape")
    page.evaluate("localStorage.setItem('gorila:history', '{')")
    page.click("[data-action=history]")
    expect(page.locator(".notice")).to_be_visible()
    assert page.evaluate(OUTSIDE_SAFE_AREA, insets) == []


@pytest.mark.parametrize("lang", ["es", "en", "de"])
def test_the_start_page_needs_no_scrolling_on_a_small_phone(new_context, site_url, lang):
    page = visit(new_context(**PHONE).new_page(), f"{site_url}?pace=0&lang={lang}")

    def assert_in_view(seats, presets):
        parts = f".game-card, {seats} :is(.sitter, input), .link, [type=submit],"
        parts += f".presets:not([hidden]) {presets}"
        assert page.evaluate(OUT_OF_VIEW, parts) == []
        assert page.eval_on_selector(".fields", "it => it.scrollHeight <= it.clientHeight")

    assert_in_view(".seat:not(.extra)", "button:not(.if-large)")
    for button in "[data-only=race] .preset >> nth=1", ".seat-4 .sitter", "[data-candidate=easy]":
        page.click(button)
    assert_in_view(".seat", "button:not(.if-usual)")


@pytest.mark.parametrize("width", [320, 390])
def test_short_names_are_whole_and_no_name_pushes_out_the_roll(new_context, site_url, width):
    page = new_context(**PHONE | {"viewport": {"width": width, "height": 700}}).new_page()
    names = "Abuela María Luisa", "Ana", "Maximilian", "Bea"
    open_match(
        visit(page, site_url + "?pace=0&lang=de"),
        race("pppp", FOUR_MOVES, 4, names, forced_capture=False),
    )
    assert page.evaluate(CUT_TEXT) == []
    assert page.eval_on_selector(".status h1", "it => it.scrollWidth <= it.clientWidth")
    open_match(page, last_move("pppp", names=names))
    expect(page.locator(".plinth")).to_have_count(4)
    assert page.evaluate(CUT_TEXT) == page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize(("width", "height", "least"), [(1080, 810, 520), (768, 1024, 480)])
def test_round_a_tablet_the_whole_table_is_large_and_in_view(
    new_context, site_url, width, height, least
):
    page = new_context(**PHONE | {"viewport": {"width": width, "height": height}}).new_page()
    open_match(visit(page, site_url + "?pace=0"), full_hands("pppp"))
    page.click(".curtain button")
    table, box = (page.locator(part).bounding_box() for part in ("[data-table]", ".felt-box"))
    assert least <= table["width"] <= min(box["width"], box["height"])


def test_with_four_on_a_phone_the_part_in_use_fills_the_table(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    open_match(page, full_hands("pppp"))
    page.click(".curtain button")
    assert page.locator("#stage [data-laid] .card").bounding_box()["width"] >= 24


@pytest.mark.parametrize(("lang", "width"), [("es", 320), ("es", 360), ("de", 360)])
def test_a_reckoning_and_an_ending_have_whole_words_and_names(new_context, site_url, lang, width):
    page = new_context(**PHONE | {"viewport": {"width": width, "height": 640}}).new_page()
    visit(page, f"{site_url}?pace=0&lang={lang}")
    names = "Marta", "Martín", "Ana", "Bea"
    for match in two_wrong_paths(names), played(trail("pp--", names=names)):
        open_match(page, match)
        page.wait_for_selector("[data-place]" if match.state.over else ".note")
        assert page.evaluate(CUT_TEXT) == page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("lang", ["es", "de"])
def test_six_players_and_a_real_die_fit(page, site_url, lang):
    choose(visit(page, f"{site_url}?pace=0&lang={lang}"), real_die=True)
    open_match(page, race("pppppp", SIX_PLAYERS, forced_entry=False, forced_capture=False))
    assert_all_in_view(page, least=0.8)
    page.click("[data-action=face][data-face='6']")
    assert page.locator("[data-move]").count() == 4
    assert_all_in_view(page, least=0.8)
