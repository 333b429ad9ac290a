"""Tests the real IndexedDB: in normal use, and when it fails, is full, or is shared by tabs."""

from playwright.sync_api import expect

from tests.helpers.database_scenario import check_the_database
from tests.helpers.family import OldHistory
from tests.helpers.games import link
from tests.helpers.pages import (
    FILL_STORAGE,
    choose_file,
    downloaded,
    open_history,
    reload,
    show_opener,
    until,
    visit,
)
from tests.helpers.positions import race

ALL_CONFIRMED = "() => !Object.keys(localStorage).some((key) => key.includes('pending:'))"
# Each fault holds for as long as `broken()` is true.
FAULTS = {
    "missing": """const real = indexedDB;
      const get = () => (broken() ? undefined : real);
      Object.defineProperty(window, "indexedDB", {get});""",
    "refused": """const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...given) {
        if (broken()) throw new DOMException("denied", "SecurityError");
        return open.apply(this, given);
      };""",
    "silent": """const { open } = IDBFactory.prototype, never = Object.create(IDBRequest.prototype);
      never.addEventListener = () => {};
      IDBFactory.prototype.open = function (...given) {
        return broken() ? never : open.apply(this, given);
      };""",
    "closed": """const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        if (broken()) this.close();
        return transaction.apply(this, given);
      };""",
    "cut in a write": """const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (row) {
        if (broken() && row.key === "totals") throw new DOMException("lost");
        return put.call(this, row);
      };""",
}


def win(page, times=1):
    """Play short races in which Ana meets Leo, and return to the start page.

    Each is the rematch of a link, since the game in a link itself counts for nobody.
    """
    match = race(start={0: [39, 41, 42, 43]}, roll=1, names=("Ana", "", "Leo", ""))
    if not page.locator("[data-action=rematch]").count():
        page.evaluate("link => { location.hash = link; }", link(match))
    for _ in range(times):
        page.locator("dialog [data-action=rematch]").dispatch_event("click")
        while not page.locator("dialog [data-action=rematch]").count():
            page.keyboard.press("Space")
            page.keyboard.press("a")
    page.locator("dialog [data-action=home]").dispatch_event("click")


def games_of_ana(page):
    return open_history(page)[1]["Ana"][0]


def test_the_database_keeps_games_through_migration_backup_and_reloads(page, site_url):
    check_the_database(page, site_url)


def test_a_game_that_ends_while_the_database_fails_is_stored_afterwards(new_context, site_url):
    page = new_context(snapshots=True).new_page()  # which shortens the many reloads
    for fault, script in FAULTS.items():
        page.add_init_script(
            f"{{ const broken = () => sessionStorage.fault === {fault!r}; {script} }}"
        )
    win(visit(page, site_url + "?pace=0&lang=en"))
    until(page, ALL_CONFIRMED)
    for games, fault in enumerate(FAULTS, 2):
        page.evaluate("(fault) => { sessionStorage.fault = fault }", fault)
        win(page)
        open_history(reload(page))
        assert not page.evaluate(ALL_CONFIRMED), fault
        expect(page.locator("#notice")).to_be_empty()
        page.evaluate("delete sessionStorage.fault")
        assert games_of_ana(reload(page)) == games, fault
        until(page, ALL_CONFIRMED)
        page.keyboard.press("Escape")


def test_a_connection_that_is_lost_once_is_opened_again(page, site_url):
    page.add_init_script("""const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        if ((window.lost = !window.lost)) throw new DOMException("Connection lost", "UnknownError");
        return transaction.apply(this, given);
      };""")
    win(visit(page, site_url + "?pace=0"))
    assert games_of_ana(page) == 1
    until(page, ALL_CONFIRMED)


def test_with_the_disk_full_a_notice_offers_the_file_and_room_made_later_is_used(
    page, new_context, site_url
):
    origin = visit(page, site_url + "?pace=0&lang=en").evaluate("location.origin")
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.evaluate(FILL_STORAGE)
    win(page)
    expect(page.locator("#notice")).to_contain_text("the latest of the history")
    _, file = downloaded(page, "#notice [data-action=backup]")

    other = visit(new_context().new_page(), site_url)
    show_opener(other)
    choose_file(other, file.encode())
    other.click("[data-action=confirm]")
    other.click("dialog [data-action=history]")
    expect(other.locator("[data-person=Ana][data-played='1']")).to_be_visible()

    page.evaluate("localStorage.clear()")
    expect(page.locator("#notice")).to_be_empty()
    assert games_of_ana(reload(page)) == 1


def test_two_tabs_that_finish_games_by_turns_keep_them_all(context, site_url):
    tabs = [visit(context.new_page(), site_url + "?pace=0") for _ in range(2)]
    for tab in tabs * 2:
        win(tab)
    assert games_of_ana(tabs[0]) == 4
    win(tabs[1])
    expect(tabs[0].locator("[data-person=Ana]")).to_have_attribute("data-played", "5")


def test_an_old_format_history_from_another_tab_is_migrated_on_the_next_visit(context, site_url):
    new, old = visit(context.new_page(), site_url), context.new_page()
    open_history(new)
    old.route(
        "**/older",
        lambda route: route.fulfill(
            content_type="text/html", body='<link rel="icon" href="data:,">'
        ),
    )
    old.goto(site_url + "older")
    old.evaluate("(it) => (localStorage['gorila:history'] = it)", OldHistory().win(times=33).text())
    open_history(visit(new, site_url))
    expect(new.locator("[data-person=Ana]")).to_have_attribute("data-played", "33")


def test_an_embed_has_a_database_of_its_own_and_its_old_keys_move_into_it(page, site_url):
    visit(page, site_url).evaluate(
        "(it) => (localStorage['gorila-embed:blog:history'] = it)", OldHistory().win().text()
    )
    assert open_history(visit(page, site_url + "?embed=blog")) == (
        1,
        {"Ana": [1, 1], "Leo": [1, 0]},
    )
    assert open_history(visit(page, site_url)) == (0, {})
