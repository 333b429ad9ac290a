"""Tests links, record files and the review, and that the browser replays games as CPython does."""

import json
from itertools import product
from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from game.race import Rules
from game.records.links import short_fragment
from game.records.reading import read
from tests.helpers.games import as_json, link, played
from tests.helpers.pages import (
    PHONE,
    SHOWN,
    assert_shows_its_record,
    choose_file,
    current,
    downloaded,
    events,
    reload,
    show_opener,
    visit,
)
from tests.helpers.positions import choice, last_move, race, trail

CHOICE = choice()
HOSTILE = (
    "<img src=x onerror=alert(1)>",
    "\"; {name} '" + "W" * 80,
    "🦍👩‍👧 &amp;",
    "مرحبا بالعالم",
)


def test_a_link_is_removed_from_the_address_and_a_reload_resumes_its_game(page, site_url):
    visit(page, site_url + link(CHOICE)).click("[data-move=A]")
    assert page.url == site_url
    assert len(events(reload(page))) == 2


def test_the_rules_give_the_same_games_in_the_browser(page, site_url):
    visit(page, site_url + "?pace=0")
    matches = [
        played(race("pppp", **Rules(*flags)._asdict()), rng=Random(seed))
        for seed, flags in enumerate(product((True, False), repeat=4))
    ]
    for match in *matches, played(trail("ppp-", "U G U G", check_all=True)):
        page.evaluate("link => { location.hash = link; }", short_fragment(match))
        expect(page.locator("[data-place]")).to_have_count(len(match.players))
        assert page.evaluate("gorila.record()") == match.text()
        assert_shows_its_record(page.evaluate(SHOWN), match)
        page.click("dialog [data-action=home]")


def test_a_shared_link_and_a_saved_file_open_the_same_game(new_context, site_url):
    match = played(race("pppp"))
    page = visit(
        new_context(permissions=["clipboard-read", "clipboard-write"]).new_page(),
        site_url + "?lang=en" + link(match),
    )
    page.click("[data-action=share]")
    page.click("[data-action=copy]")
    expect(page.locator(".outcome")).to_have_text("The link is copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert len(shared) < 900
    _, text = downloaded(page, "[data-action=download]")
    assert (
        current(visit(new_context().new_page(), shared)).text() == read(text).text() == match.text()
    )


def test_a_record_opens_from_a_file_in_any_unicode_encoding_or_from_a_pasted_link(page, site_url):
    match = played(last_move())
    pretty = json.dumps(json.loads(match.text()), indent=2, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    files = [pretty.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")]
    visit(page, site_url)
    for source in *files, f"  {site_url}{short_fragment(match)}\n", quote(site_url + link(match)):
        show_opener(page)
        if isinstance(source, bytes):
            choose_file(page, source)
        else:
            page.fill("[data-pasted]", source)
            page.click("[data-action=open-pasted]")
        page.click("dialog [data-action=home]")
        assert page.evaluate("gorila.record()") == match.text()


def test_a_bad_record_is_refused_in_the_players_language_and_nothing_is_lost(page, site_url):
    visit(page, site_url + "?lang=es" + link(CHOICE))
    page.evaluate("link => { location.hash = link; }", link(CHOICE)[:-20])
    expect(page.locator("dialog")).to_contain_text("Está cortado")
    page.keyboard.press("Escape")
    page.click("[data-action=home]")
    show_opener(page)
    for data, why in (
        (
            CHOICE.text().replace("3]]", "9]]").encode(),
            "evento 0 (contando desde 0): Un dado va del 1 al 6",
        ),
        (b"[" * 200_000, "niveles de anidación"),
        (b" " * 17_000_000, "16 MB"),
    ):
        choose_file(page, data)
        expect(page.locator(".problem")).to_contain_text(why)
    page.fill("[data-pasted]", "hola")
    page.click("[data-action=open-pasted]")
    expect(page.locator("[data-pasted]")).to_have_value("hola")
    assert events(page) == as_json(CHOICE)


def test_opening_a_game_replaces_none_and_it_can_be_stepped_through(page, site_url):
    other = played(race(), events=40)
    visit(page, site_url + link(CHOICE))
    visit(page, site_url + "?lang=en" + link(other)).click("[data-action=menu]")
    page.click("[data-action=watch]")
    page.keyboard.press("Home")
    page.click("[data-action=forward]")
    expect(page.locator(".caption")).to_contain_text(
        f"Step 1 of 40Sol rolls a {other.events[0].face}"
    )
    page.fill("[type=range]", "20")
    page.click("[data-action=back]")
    expect(page.locator("[type=range]")).to_have_value("19")
    visit(page, site_url).click("[data-action=history]")
    page.click("[data-unfinished] >> nth=1")
    assert events(page) == as_json(CHOICE)


def test_a_finished_race_is_listed_once_in_the_history_and_can_be_reviewed(page, site_url):
    match = played(race("p-p-"))
    match.rewind(len(match.events) - 1)
    visit(page, site_url + "?pace=0&lang=en" + link(match))
    assert current(page).state.over  # the last move was the only one, and played itself
    expect(reload(page).locator("[data-place]")).to_have_count(2)
    page.click("dialog [data-action=home]")
    page.click("[data-action=history]")
    page.click("[data-action=watch-past]")  # which fails if there are two
    expect(page.locator(".chart .chance")).to_have_count(2)
    expect(page.locator(".legend")).to_contain_text("100%")
    turning = page.locator(".turning").first
    turning.click()
    expect(page.locator("[type=range]")).to_have_value(turning.get_attribute("data-value"))


def test_hostile_names_are_shown_as_text_and_break_no_layout(new_context, site_url):
    page = visit(new_context(**PHONE).new_page(), site_url + "?pace=0")
    for game in race, trail:
        match = played(game("pppp", names=HOSTILE))
        page.evaluate("link => { location.hash = link; }", link(match))
        expect(page.locator("[data-place][data-seat='0']")).to_contain_text(HOSTILE[0])
        for action in "watch", "share":
            wide = "parts => parts.some((part) => part.scrollWidth > 360)"
            assert not page.eval_on_selector_all("html, .sheet-body", wide)
            page.locator(f"[data-action={action}]").last.click()
        name, text = downloaded(page, "[data-action=download]")
        assert name.startswith(f"gorila-{match.setup.game}-20")
        assert tuple(player.name for player in read(text).players.values()) == HOSTILE
        expect(page.locator("img")).to_have_count(0)
