"""Fixtures that open the built site in Chromium.

`page`, `context` and `new_context` are pytest-playwright's, with three changes:

- A console error, an uncaught exception or a request to another origin, on any page, lands in
  `problems`, and fails the test. A test that expects one asserts on `problems`, then clears it.
  A test with a server of its own adds that server's URL to `own_urls`.
- Service workers are blocked, unless a test asks: `new_context(service_workers="allow")`.
- A page makes no start-up snapshot, unless a test asks: `new_context(snapshots=True)`.
"""

from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import (
    Browser,
    BrowserContext,
    BrowserType,
    ConsoleMessage,
    Page,
    Request,
    expect,
)

from game.tools.files import read_folder
from game.tools.server import Server
from tests.helpers.chromium import LOOPBACK_ONLY, NO_SNAPSHOT, OPTIMISE_LATE, headless_chromium
from tests.helpers.faulty_server import FaultyServer, faulty_server
from tests.helpers.pages import visit

PATIENCE_MS = 60_000  # never part of what a test asserts: a busy machine may be this slow

expect.set_options(timeout=PATIENCE_MS / 3)


@pytest.fixture(scope="session")
def site_url(site: Path) -> Iterator[str]:
    """Serve the site, and yield its address, which is under a sub-path and ends in a slash."""
    with Server(read_folder(site), prefix="/some/where/").in_background() as server:
        yield server.url


@pytest.fixture
def own_urls(site_url: str) -> list[str]:
    """Return the URLs whose origins a page may send requests to. A test may add more."""
    return [site_url]


@pytest.fixture
def server(site: Path, own_urls: list[str]) -> Iterator[FaultyServer]:
    """Serve the site for this test alone, from a server that the test can make misbehave."""
    with faulty_server(site, own_urls) as server:
        yield server


@pytest.fixture
def problems() -> Iterator[list[str]]:
    """Yield the list in which the errors and forbidden requests of all pages are collected."""
    found: list[str] = []
    yield found
    # A test's own server may stop before its pages close, and take a download with it.
    late = [problem for problem in found if "Failed to load resource" not in problem]
    assert not late, "The browser reported problems after the test"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    """Fail a test if the browser reported problems, or add them to the test's own failure."""
    found = getattr(item, "funcargs", {}).get("problems", [])
    try:
        yield
    except Exception as failure:
        for problem in found:
            failure.add_note(problem)
        raise
    else:
        if found:
            pytest.fail("\n".join(["The browser reported problems:", *found]), pytrace=False)
    finally:
        found.clear()


@pytest.fixture(scope="session")
def browser_type_launch_args(
    browser_type_launch_args: dict[str, Any], browser_type: BrowserType
) -> dict[str, Any]:
    executable = headless_chromium()
    if executable is None and not Path(browser_type.executable_path).exists():
        pytest.fail(
            "The browser tests need Chromium. Install your system's "
            "(`apt install chromium chromium-headless-shell`), "
            "run `python -m playwright install chromium`, or set CHROMIUM to a browser's path.",
            pytrace=False,
        )
    return {
        "executable_path": executable,
        "args": [*LOOPBACK_ONLY, OPTIMISE_LATE],
        **browser_type_launch_args,
    }


def report_problems(context: BrowserContext, problems: list[str], own_urls: list[str]) -> None:
    """Make a context add its errors, and its requests to other origins, to `problems`."""

    def check_message(message: ConsoleMessage) -> None:
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url'][:200]})")

    def check_request(request: Request) -> None:
        url = urlsplit(request.url)
        own_hosts = {urlsplit(own).netloc for own in own_urls}
        if url.scheme in {"http", "https"} and url.netloc not in own_hosts:
            problems.append(f"request to another origin: {request.url}")

    context.set_default_timeout(PATIENCE_MS)
    context.on("console", check_message)
    context.on("request", check_request)
    context.on(
        "weberror",
        lambda thrown: problems.append(f"page error: {thrown.error.stack or thrown.error}"),
    )


@pytest.fixture
def watch(problems: list[str], own_urls: list[str]) -> Callable[[BrowserContext], BrowserContext]:
    """Return a function that makes a context report to this test's `problems`."""

    def watched(context: BrowserContext) -> BrowserContext:
        report_problems(context, problems, own_urls)
        return context

    return watched


@pytest.fixture
def new_context(
    watch: Callable[[BrowserContext], BrowserContext], new_context: Callable[..., BrowserContext]
) -> Callable[..., BrowserContext]:
    def create(*, snapshots: bool = False, **options: Any) -> BrowserContext:
        context = watch(new_context(**{"service_workers": "block", **options}))
        if not snapshots:
            context.add_init_script(NO_SNAPSHOT)
        return context

    return create


@pytest.fixture(scope="module")
def shared_page(browser: Browser, site_url: str) -> Iterator[Page]:
    """Yield one running page for all the tests of a module that only inspect it."""
    problems: list[str] = []
    with browser.new_context(service_workers="block") as context:
        report_problems(context, problems, [site_url])
        yield visit(context.new_page(), site_url)
    assert not problems
