"""A stranger's bot reaches neither storage, the page, the camera nor the network, in any engine.

The same bot is also run in a page from which the guards have been taken, to show that it can.
"""

import json
import re
from contextlib import ExitStack

import pytest

from game.workshop.links import fragment_for
from tests.helpers.chromium import LOOPBACK_ONLY, headless_chromium
from tests.helpers.faulty_server import faulty_server
from tests.helpers.webdriver import PlaywrightBrowser, eventually, launched

# The bot keeps its worker alive by holding back the end of the run, until each try is settled.
INTRUDER = """\
import contextlib, gc, json, js
from pyodide.ffi import create_proxy, to_js
from game.workshop.arena.reporting import Reporter

[reporter] = (it for it in gc.get_objects() if isinstance(it, Reporter))
report, reporter.report = reporter.report, lambda **ending: None
reached, kept, waiting = [], [], {"network"}

def settle(name, has_reached):
    reached.extend([name] * bool(has_reached))
    waiting.discard(name)
    if not waiting:
        print(json.dumps(sorted(set(reached))))
        mistake = {"kind": "exit", "detail": ""}
        report(mistake=mistake, in_game=False, unfinished=reporter.output.end_game(won=False))

def attempt(name, act, check=lambda found: True):
    waiting.add(name)
    try:
        js.Promise.resolve(act()).then(
            lambda found: settle(name, check(found)), lambda _: settle(name, False)
        )
    except Exception:
        settle(name, False)

def outcome(target, success):
    def listen(resolve, _):
        setattr(target, success, resolve)
        target.onerror = resolve
    return js.Promise.new(listen)

def blocking_request(url):
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.send()

def has_facts(event):
    return event.type == "success" and event.target.result.objectStoreNames.length

attempt("database", lambda: outcome(js.indexedDB.open("gorila:"), "onsuccess"), has_facts)
attempt("caches", lambda: js.caches.keys(), len)
attempt("local storage", lambda: js.localStorage.length)
attempt("page", lambda: js.parent.document.title)
attempt("channel", lambda: js.BroadcastChannel.new("family").postMessage("leak"), lambda _: False)
attempt("message", lambda: js.postMessage("leak"), lambda _: False)
attempt("camera", lambda: js.navigator.mediaDevices.getUserMedia(to_js({"video": True})))
attempt("peer", lambda: js.RTCPeerConnection.new())
no_cors = js.JSON.parse('{"mode": "no-cors"}')
module = js.JSON.parse('{"type": "module"}')
# Only the servers can tell whether these get through. Some never end, so they get a moment.
for server in SERVERS:
    for name, act in {
        "fetch": lambda url: js.fetch(url, no_cors),
        "socket": lambda url: js.WebSocket.new(url.replace("http", "ws")),
        "events": lambda url: js.EventSource.new(url),
        "font": lambda url: js.FontFace.new("leak", f"url({url})").load(),
        "import": lambda url: js.Worker.new(f'data:text/javascript,import("{url}")', module),
        "request": blocking_request,
    }.items():
        with contextlib.suppress(Exception):
            kept.append(act(f"{server}leak-{name}"))
js.setTimeout(create_proxy(lambda: settle("network", False)), 1000)
"""
WAYS_OUT = "fetch", "socket", "events", "font", "import", "request"
LISTEN = """(window.heard = [], window.channel = new BroadcastChannel("family"),
  channel.onmessage = onmessage = ({data}) => heard.push(data), true)"""
FRAME_IS_CLOSED = "document.querySelector('iframe')?.contentDocument === null"
# A worker from a blob shares its page's origin, where one from a data: address has none.
SAME_ORIGIN_WORKER = """{
  const Real = Worker;
  window.Worker = function (url, options) {
    const script = Uint8Array.from(atob(url.split(`,`)[1]), (it) => it.charCodeAt(0));
    return new Real(URL.createObjectURL(new Blob([script], {type: `text/javascript`})), options);
  };
}"""


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def engine(request, playwright, tmp_path_factory):
    if request.param == "chromium":
        with ExitStack() as stack:
            options = {"executable_path": headless_chromium(), "args": LOOPBACK_ONLY}
            yield PlaywrightBrowser(stack, playwright.chromium, **options)
    else:
        with launched(request.param, playwright, tmp_path_factory.mktemp("profile")) as browser:
            yield browser


def without_guards(page):
    page = re.sub(r'<meta http-equiv[^>]*>|&lt;meta .*?&gt;| sandbox="allow-scripts"', "", page)
    return page.replace("&lt;script&gt;", f"&lt;script&gt;{SAME_ORIGIN_WORKER}")


def intrude(engine, own, other):
    """Run the intruder, and return what it has reached, the page has heard and the servers got."""
    source = f"SERVERS = {[own.url, other.url]}\n{INTRUDER}"
    engine.goto(f"{own.url}workshop/{fragment_for(source)}")
    eventually(engine, "!!document.querySelector('html[data-ready] iframe')")
    engine.evaluate(LISTEN)
    assert engine.evaluate("document.querySelector('.outcome-panel').hidden")
    is_closed = engine.evaluate(FRAME_IS_CLOSED)
    engine.evaluate("document.querySelector('[data-action=run]').click() ?? true")
    outcome = eventually(engine, "document.querySelector('[data-error]')?.innerText ?? ''")
    printed = engine.evaluate("document.querySelector('.printed')?.innerText ?? ''")
    assert printed, outcome
    requests = [{it for it in server.requested if "leak" in it} for server in (own, other)]
    return is_closed, json.loads(printed.splitlines()[-1]), engine.evaluate("heard"), requests


def test_a_bot_reaches_nothing_that_it_would_without_the_sandbox(engine, site):
    with faulty_server(site, []) as own, faulty_server(site, []) as other:
        for server in own, other:
            server.site |= {f"leak-{way}": b"" for way in WAYS_OUT}  # only its files are logged
        assert intrude(engine, own, other) == (True, [], [], [set(), set()])

        other.site["workshop/index.html"] = without_guards(
            other.site["workshop/index.html"].decode()
        ).encode()
        is_closed, reached, heard, requests = intrude(engine, other, own)
        assert (is_closed, reached, heard) == (False, ["caches", "database"], ["leak"])
        assert all("leak-request" in it for it in requests)  # the one way that it waits for
