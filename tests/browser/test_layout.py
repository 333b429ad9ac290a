"""Tests that everything fits, and stays in place, on every size of screen and font."""

import pytest
from playwright.sync_api import expect

from tests.helpers.games import played
from tests.helpers.layout_checks import BROKEN_WORDS, CUT_TEXT, OUTSIDE_SAFE_AREA
from tests.helpers.pages import (
    PHONE,
    choose,
    go_home,
    open_match,
    resize,
    seat,
    switch_language,
    visit,
)
from tests.helpers.positions import QUICK_LARGE, last_move, race, trail, two_wrong_paths
from tests.helpers.screens import FOUR_MOVES, SIX_PLAYERS, every_screen, full_hands

# 640 × 360 is also a laptop at 200 % zoom.
SIZES = [(360, 640), (640, 360), (320, 568), (768, 1024), (1024, 768), (1280, 720), (1920, 1080)]
SAFE_AREAS = {
    (393, 852): {"top": 59, "right": 0, "bottom": 34, "left": 0},  # a phone, upright
    (852, 393): {"top": 0, "right": 59, "bottom": 21, "left": 59},  # and sideways
    (1180, 820): {"top": 24, "right": 0, "bottom": 20, "left": 0},  # a tablet
}
PARTS = (
    ".board, .status, .move, .tool, .real-faces, .correct, .tray, .tray button, .strip,"
    ".table-box, .news, .pile"
)

# An iPhone zooms in on these.
SMALL_FIELDS = """[...document.querySelectorAll("select, textarea, input[type=text]")]
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 16).map((it) => it.outerHTML)"""

OUT_OF_VIEW = """(parts) => {
  const page = document.documentElement;
  const cut = [...document.querySelectorAll(parts)].filter((part) => {
    if (part.closest("#setup") && !part.checkVisibility()) return false;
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
    """Assert at each size that no part is hidden, and the board has `least` of the shorter side."""
    for width, height in SIZES:
        resize(page, width, height)
        assert page.evaluate(OUT_OF_VIEW, PARTS) == [], (width, height)
        box = page.locator("#stage").locator(".board, .table-box").bounding_box()
        assert min(box["width"], box["height"]) >= least * min(width, height), (width, height)


def test_the_race_fits_and_nothing_shifts_when_the_list_of_moves_changes(page, site_url):
    def places():
        return [
            page.locator(f"#stage {part}").bounding_box()
            for part in (".board", ".status", ".toolbar")
        ]

    choose(visit(page, site_url + "?pace=0"), show_danger=True)
    for lang in "es", "en", "de":
        switch_language(page, lang)
        open_match(page, race("pppp", FOUR_MOVES, 4, forced_capture=False))
        page.click("[data-action=hint]")
        assert_all_in_view(page, least=0.85)
        for size in SIZES:
            resize(page, *size)
            before = places()
            page.click("[data-move=D]")
            assert places() == before, (lang, size)
            page.click("[data-action=undo]")
        go_home(page)


@pytest.mark.parametrize("touch", [True, False])
def test_the_trail_game_fits_with_any_seating(new_context, site_url, touch):
    page = visit(new_context(has_touch=touch).new_page(), site_url + "?pace=0&lang=de")
    page.check("[name=game][value=trail]")
    choose(page, calm=True)
    for kinds, least in ("pnnn", 0.55), ("p-p-", 0.5), ("pp-n", 0.5), ("pppp", 0.5):
        open_match(page, full_hands(kinds))
        page.click(".curtain button")
        assert_all_in_view(page, least)


@pytest.mark.parametrize(("lang", "font_sizes"), [("es", [24]), ("de", [24, 16]), ("en", [20])])
def test_all_text_is_whole_on_every_screen_at_any_font_size(
    new_context, site_url, lang, font_sizes
):
    page = visit(new_context(has_touch=True).new_page(), f"{site_url}?pace=0&lang={lang}")
    session, cut = page.context.new_cdp_session(page), {}
    for screen in every_screen(page, long_race=lang == "de"):
        for pixels in font_sizes:
            session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
            expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")
            for size in (1024, 768), (640, 360), (320, 568), (390, 844):
                resize(page, *size)
                cut |= dict.fromkeys(page.evaluate(CUT_TEXT), (screen, pixels, size))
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


def test_every_screen_keeps_inside_the_safe_area_and_has_no_field_that_zooms(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    session = page.context.new_cdp_session(page)

    def parts_outside():
        found = []
        for size, insets in SAFE_AREAS.items():
            resize(page, *size)
            session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            found += [(part, size) for part in page.evaluate(OUTSIDE_SAFE_AREA, insets)]
        return found + page.evaluate(SMALL_FIELDS)

    assert not {screen: parts for screen in every_screen(page) if (parts := parts_outside())}
    page.keyboard.press("Escape")
    page.evaluate("localStorage.setItem('gorila:history', '{')")
    page.click("[data-action=history]")
    expect(page.locator(".notice")).to_be_visible()
    assert parts_outside() == []


def test_the_start_page_needs_no_scrolling_on_a_small_phone(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")

    def assert_in_view():
        parts = ".choice, .sitter, .seat input, .bot-name, .link, .summary, footer .button"
        for lang in "es", "en", "de":
            switch_language(page, lang)
            for size in (360, 640), (320, 568), (640, 360):
                resize(page, *size)
                assert page.evaluate(OUT_OF_VIEW, parts) == [], (lang, size)
                assert page.evaluate(CUT_TEXT) == [], (lang, size)
                fits = page.eval_on_selector(".fields", "it => it.scrollHeight <= it.clientHeight")
                assert fits, (lang, size)

    assert_in_view()
    page.click("[data-action=start]")
    go_home(page)
    for number in 1, 3, 4:
        seat(page, number, "person")
    assert_in_view()


def test_short_names_are_shown_whole_and_a_long_one_does_not_hide_the_roll(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0&lang=de")
    names = "Abuela María Luisa", "Ana", "Maximilian", "Bea"
    open_match(page, race("pppp", FOUR_MOVES, 4, names, forced_capture=False))
    for width in 320, 390:
        resize(page, width, 700)
        assert page.evaluate(CUT_TEXT) == [], width
        assert page.eval_on_selector(".status h1", "it => it.scrollWidth <= it.clientWidth"), width
    open_match(page, last_move("pppp", names=names))
    expect(page.locator(".name-plate")).to_have_count(4)
    for width in 320, 390:
        resize(page, width, 700)
        assert page.evaluate(CUT_TEXT) == page.evaluate(BROKEN_WORDS) == [], width


def test_on_a_tablet_the_whole_trail_table_is_large_and_in_view(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    for width, height, least in (1080, 810, 520), (768, 1024, 480):
        resize(page, width, height)
        open_match(page, full_hands("pppp"))
        page.click(".curtain button")
        table, box = (page.locator(part).bounding_box() for part in ("[data-table]", ".table-box"))
        assert least <= table["width"] <= min(box["width"], box["height"])


def test_on_a_phone_the_trail_table_zooms_to_the_cards_in_use(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    open_match(page, full_hands("pppp"))
    page.click(".curtain button")
    assert page.locator("#stage [data-laid] .card").bounding_box()["width"] >= 24


def test_a_scoring_and_an_ending_have_whole_words_and_names(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    names = "Marta", "Martín", "Ana", "Bea"
    for lang, width in ("es", 320), ("es", 360), ("de", 360):
        switch_language(page, lang)
        resize(page, width, 640)
        for match in two_wrong_paths(names), played(trail("pp--", names=names)):
            open_match(page, match)
            page.wait_for_selector("[data-place]" if match.state.over else ".note")
            assert page.evaluate(CUT_TEXT) == page.evaluate(BROKEN_WORDS) == [], (lang, width)
        go_home(page)


def test_six_players_and_a_real_die_fit(page, site_url):
    choose(visit(page, site_url + "?pace=0"), real_die=True)
    for lang in "es", "de":
        switch_language(page, lang)
        open_match(page, race("pppppp", SIX_PLAYERS, forced_entry=False, forced_capture=False))
        assert_all_in_view(page, least=0.8)
        page.click("[data-action=face][data-face='6']")
        assert page.locator("[data-move]").count() == 4
        assert_all_in_view(page, least=0.8)
        go_home(page)


@pytest.mark.parametrize("calm", [False, True])
def test_nothing_round_a_tablet_moves_when_a_round_starts(new_context, site_url, calm):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0&lang=de&game=trail")
    choose(page, calm=calm)
    places = "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
    for size in (768, 1024), (820, 1180), (1024, 768), (1180, 820):
        resize(page, *size)
        open_match(page, trail("pppp", names=[f"{size[0]}"] * 4))
        before = page.eval_on_selector_all(".tray, [data-table]", places)
        for number in range(4):
            page.click(f"[data-action=ready][data-seat='{number}']")
        page.wait_for_selector(".playing")
        assert page.eval_on_selector_all(".tray, [data-table]", places) == before, size


def test_the_points_of_a_scoring_stay_in_sight_on_a_small_phone(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0&lang=de")
    for kinds in "pp--", "ppnn", "pppp", "pnnn":
        open_match(page, two_wrong_paths(kinds=kinds))
        page.wait_for_selector(".note")
        for size in (320, 568), (360, 640), (640, 360):
            resize(page, *size)
            assert page.evaluate(OUT_OF_VIEW, ".score b, .news") == [], (kinds, size)


def test_a_name_of_eleven_letters_and_a_duty_fit_six_seats_on_a_small_phone(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    names = ("Maximiliano",) * 6
    for lang, width in ("es", 320), ("de", 320), ("es", 390):
        switch_language(page, lang)
        resize(page, width, 640)
        duty = played(race("pppppp", roll=6, names=names), events=2)
        ends = played(race("pppppp", QUICK_LARGE, names=names)), last_move("pppp", names=names)
        for match in duty, *ends, played(trail("pppp", names=names, expedition=True)):
            open_match(page, match)
            page.wait_for_selector(".bubble" if match is duty else "[data-place]")
            assert page.evaluate(CUT_TEXT) == page.evaluate(BROKEN_WORDS) == [], (lang, width)
        go_home(page)
