"""Tests that the site runs under the Content-Security-Policy that the docs give."""

import re

from game.tools.paths import ROOT
from game.tools.site import POLICY
from tests.helpers.faulty_server import faulty_server
from tests.helpers.pages import (
    FROM_SNAPSHOT,
    HAS_SNAPSHOT,
    expect_failure,
    start_and_act,
    until,
)


def test_both_games_and_both_workers_run_under_the_tightest_policy(new_context, site, own_urls):
    page = new_context(service_workers="allow", snapshots=True).new_page()
    with faulty_server(site, own_urls) as server:
        server.extra_headers["Content-Security-Policy"] = POLICY
        for game in ("race", "trail"):
            page.goto(f"{server.url}?game={game}&pace=0")
            start_and_act(page, game)
            page.wait_for_selector("html[data-offline]", state="attached")
            until(page, HAS_SNAPSHOT)
        assert page.evaluate(FROM_SNAPSHOT)


def test_a_policy_that_forbids_webassembly_is_reported(page, site, own_urls, problems):
    with faulty_server(site, own_urls) as server:
        server.extra_headers["Content-Security-Policy"] = "default-src 'self'"
        page.goto(server.url)
        expect_failure(page, "browser", "Content Security")
    problems.clear()


def test_the_page_refuses_inline_script(page, site_url, problems):
    page.goto(site_url)
    page.evaluate("""document.head.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" })
    )""")
    assert page.evaluate("window.ran") is None
    assert any("Content Security Policy" in problem for problem in problems)
    problems.clear()


def test_the_page_declares_the_policy_and_it_allows_nothing_unsafe(site):
    assert f'content="{POLICY}"' in (site / "index.html").read_text("utf-8")
    assert "'unsafe-" not in POLICY


def test_the_docs_give_the_same_policy():
    assert POLICY in re.sub(r"\s+", " ", (ROOT / "docs" / "hosting.md").read_text("utf-8"))
