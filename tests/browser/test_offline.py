"""Tests that one visit is enough to play offline, and that an update never interrupts a game."""

import pytest
from playwright.sync_api import expect

from game import catalog
from game.core import assets
from game.tools.browsers import system_chromium
from game.tools.files import read_folder
from tests.helpers.checkout import GORILA, succeed, warm_copy
from tests.helpers.chromium import LOOPBACK_ONLY
from tests.helpers.pages import (
    devtools,
    from_menu,
    ready,
    record_of,
    run_python,
    start_and_act,
)

EDITION = "import game\nresult = getattr(game, 'EDITION', 1)"
STYLE_EDITION = "() => getComputedStyle(document.documentElement).getPropertyValue('--edition')"
IS_INSTALLING = "navigator.serviceWorker.getRegistration().then((found) => !!found?.installing)"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
    return worker?.state;
}"""


@pytest.fixture(scope="module")
def second_build(site, tmp_path_factory):
    """Return the files of a real build with a change to the Python and one to the CSS."""
    copy = warm_copy(tmp_path_factory.mktemp("second"))
    with (copy / "game" / "__init__.py").open("a") as source:
        source.write("EDITION = 2\n")
    (copy / "static" / "css" / "edition.css").write_text(":root { --edition: 2 }")
    succeed([*GORILA, "build", "--out", "out"], copy)
    return read_folder(copy / "out")


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow", snapshots=True)


def visit(page, url):
    """Open the URL, and wait until the app is ready and can work offline."""
    page.goto(url)
    ready(page)
    page.wait_for_selector("html[data-offline]", state="attached")


def cache_names(page):
    return set(page.evaluate("caches.keys()"))


def let_a_minute_pass(page):
    page.clock.run_for(60_000)
    page.evaluate("navigator.locks.query()")  # answered after any request made in that minute


def test_after_one_visit_everything_works_with_the_server_stopped(page, server):
    visit(page, server.url)
    server.stop()
    page.evaluate("""async () => {
        for (const key of await caches.keys()) if (/unpacked/.test(key)) await caches.delete(key);
    }""")
    for game, language in [("race", "de"), ("trail", "en"), ("journey", "es")]:
        visit(page, f"{server.url}index.html?game={game}&lang={language}&pace=0")
        expect(page.locator("html")).to_have_attribute("lang", language)
        from_menu(page, "rules")
        expect(page.locator("dialog svg").first).to_be_visible()
        page.keyboard.press("Escape")
        start_and_act(page, game)
    for name in catalog.LATE_FILES:
        size = page.evaluate("async (n) => (await gorilaLoader.fetchAsset(n)).byteLength", name)
        assert size == len(assets.read(name))


def test_hard_bots_play_the_large_board_offline_though_it_was_never_opened(page, server):
    visit(page, server.url)
    server.stop()
    visit(page, server.url + "?pace=0&players=hard,hard,hard,hard,hard&rules=quick")
    expect(page.locator("[data-place]")).to_have_count(5, timeout=100_000)


def test_joining_another_device_needs_no_server_either(page, server):
    visit(page, server.url)
    server.stop()
    visit(page, server.url)
    from_menu(page, "together")
    expect(page.locator("[data-action=join]")).to_be_visible()


def test_a_site_that_is_served_only_as_index_html_works_offline_too(page, server):
    server.by_name_only = True
    visit(page, server.url + "index.html")
    assert devtools(page, "Page.getAppManifest")["manifest"]["startUrl"] == page.url
    server.stop()
    visit(page, server.url + "index.html?pace=0")
    start_and_act(page)


def test_the_page_does_not_claim_to_work_offline_while_a_file_is_missing(page, server, problems):
    server.faults["licences.txt"] = "missing"
    page.goto(server.url)
    while "licences.txt" not in server.requested or page.evaluate(IS_INSTALLING):
        page.wait_for_timeout(50)
    expect(page.locator("html[data-offline]")).to_have_count(0)
    problems.clear()


def test_a_cache_emptied_by_someone_else_is_filled_again(page, server):
    visit(page, server.url)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    visit(page, server.url)
    server.stop()
    visit(page, server.url)


def test_it_can_be_installed_as_an_app(browser_type, watch, server):
    """This needs the whole browser, as the headless shell knows nothing of installing."""
    options = {"executable_path": system_chromium(), "channel": "chromium", "args": LOOPBACK_ONLY}
    with browser_type.launch(**options) as browser:
        visit(page := watch(browser.new_context()).new_page(), server.url)
        found = devtools(page, "Page.getAppManifest")
        objections = devtools(page, "Page.getInstallabilityErrors")["installabilityErrors"]
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == server.url
    assert {objection["errorId"] for objection in objections} <= {"in-incognito"}


def test_an_update_waits_for_the_game_then_arrives_whole(page, server, second_build):
    page.clock.install()
    visit(page, server.url + "?pace=0")
    neighbours = {"someone else's", "gorila /games/gorila/other/ 1"}
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", [*neighbours])
    old_caches = cache_names(page) - neighbours
    page.locator("[data-action=start]:visible").click()

    server.site, server.requested = second_build, []
    assert page.evaluate(UPDATE) == "installed"
    assert not any(name.startswith("assets/python") for name in server.requested)
    let_a_minute_pass(page)
    saved = record_of(page)
    page.reload()  # even this keeps the old version, while the game is on
    ready(page)
    let_a_minute_pass(page)
    assert (run_python(page, EDITION), page.evaluate(STYLE_EDITION)) == (1, "")

    server.stop()
    page.locator("[data-action=home]:visible").first.click()
    page.wait_for_function(STYLE_EDITION)
    ready(page)
    assert run_python(page, EDITION) == 2
    page.locator("[data-action=resume]:visible").click()
    assert record_of(page)["events"][: len(saved["events"])] == saved["events"]
    assert record_of(page)["players"] == saved["players"]
    assert cache_names(page) & (old_caches | neighbours) == neighbours


def test_an_update_waits_for_the_workshop_and_keeps_it_offline(page, server, second_build):
    page.clock.install()
    visit(page, server.url + "workshop/")
    server.site = second_build
    assert page.evaluate(UPDATE) == "installed"
    let_a_minute_pass(page)
    assert page.evaluate(STYLE_EDITION) == ""
    server.stop()
    visit(page, server.url)
    let_a_minute_pass(page)
    page.wait_for_function(STYLE_EDITION)
    visit(page, server.url + "workshop/")
    assert page.evaluate(STYLE_EDITION)


def test_an_update_waits_for_other_tabs_and_until_the_user_is_idle(page, server, second_build):
    page.clock.install()
    visit(page, server.url)
    playing = page.context.new_page()
    visit(playing, server.url)
    playing.locator("[data-action=start]:visible").click()

    server.site = second_build
    assert page.evaluate(UPDATE) == "installed"
    let_a_minute_pass(page)
    assert page.evaluate(UPDATE) == "installed"

    page.evaluate("window.typing = setInterval(() => dispatchEvent(new Event('wheel')), 500)")
    page.clock.run_for(1000)
    playing.close()
    let_a_minute_pass(page)
    assert page.evaluate(UPDATE) == "installed"

    page.click("[data-action=pick] >> nth=1")
    page.evaluate("clearInterval(typing)")
    for next_step in "[data-candidate=person]", "#setup summary", "#setup summary":
        let_a_minute_pass(page)  # with the picker open, a name being typed, and the menu open
        assert page.evaluate(UPDATE) == "installed"
        page.click(next_step)
    page.wait_for_function(STYLE_EDITION)


def test_an_update_that_breaks_halfway_changes_nothing_and_is_tried_again(
    page, server, second_build, problems
):
    visit(page, server.url)
    before = cache_names(page)
    server.site = second_build
    server.faults["assets/game"] = "cut"
    assert page.evaluate(UPDATE) in {"redundant", None}
    assert any(name.startswith("assets/game") and name in second_build for name in server.requested)
    assert cache_names(page) == before

    visit(page, server.url)
    assert (run_python(page, EDITION), page.evaluate(STYLE_EDITION)) == (1, "")
    problems.clear()

    server.faults.clear()
    page.reload()
    page.wait_for_function(STYLE_EDITION)
    ready(page)
    assert run_python(page, EDITION) == 2
