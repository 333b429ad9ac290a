"""The built site holds what the page needs and nothing else, and the build's cache is sound."""

import json
import lzma
import re
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import catalog
from game.tools import bytecode, cache, scripts
from game.tools.bytecode import reachable
from game.tools.files import read_folder, write_files
from game.tools.paths import LOCK_FILE, STATIC
from game.tools.site import published_at
from tests.helpers.checkout import GORILA, succeed, warm_copy


def archived(site, archive):
    with tarfile.open(next(site.glob(f"assets/{archive}.*"))) as opened:
        return set(opened.getnames())


def test_the_game_ships_as_bytecode_without_its_tools_or_late_data(site):
    names = archived(site, "game")
    assert {
        "game/web/main.pyc",
        "game/race/rules.pyc",
        "game/trail/rules.pyc",
    } <= names
    assert not [name for name in names if re.search(r"tools/|__main__|po_compiler|\.p[oy]$", name)]
    assert names.isdisjoint(f"game/{name}" for name in catalog.LATE_FILES)


def test_the_games_first_download_has_nothing_of_the_puzzles_screens_or_of_the_workshop(site):
    first = archived(site, "game") | archived(site, "library")
    assert not [it for it in first if re.search(r"/late/|daily|workshop|statistics", it)]
    assert b'"workshop.' not in lzma.decompress(next(site.glob("assets/es.*")).read_bytes())


def test_the_library_is_trimmed(site):
    names = archived(site, "library")
    assert {"traceback.pyc", "pyscript/__init__.pyc", "encodings/utf_16.pyc"} <= names
    assert names.isdisjoint({"pydoc.pyc", "unittest/__init__.pyc", "email/__init__.pyc"})


def test_a_module_brings_its_packages_and_all_that_it_imports():
    imports = {"a": [], "a.b": ["c", "c.function", "built_in"], "c": ["a.b"], "unused": []}
    assert reachable(imports, ["a.b"]) == {"a", "a.b", "c"}


def test_an_excluded_module_ships_only_when_the_game_asks_for_it():
    imports = {"random": ["statistics"], "statistics": ["fractions"], "fractions": []}
    assert reachable(imports, ["random"]) == {"random"}
    assert reachable(imports, ["statistics"]) == {"statistics", "fractions"}


def test_any_static_web_host_can_serve_it(site):
    assert (site / ".nojekyll").exists()
    assert not list(site.rglob("_*")), "GitHub Pages would hide these"
    for address in re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"#]+)"', read_page(site)):
        assert not address.startswith("/")
        assert (site / address).is_file()
    for icon in json.loads((site / "manifest.webmanifest").read_bytes())["icons"]:
        assert (site / icon["src"]).is_file()


@pytest.mark.parametrize("url", ["https://a.test/b&c", "https://a.test/b&c/index.html"])
def test_a_link_has_a_title_and_a_picture_whose_address_can_be_made_whole(site, url):
    def preview(page):
        return dict(re.findall(r'property="og:(\S+)" content="(.*?)"', page))

    assert preview(read_page(site))["title"].startswith("Gorila")
    assert (site / preview(read_page(site))["image"]).read_bytes().startswith(b"\xff\xd8")
    page = published_at(read_folder(site), url)["index.html"].decode()
    assert preview(page)["image"] == "https://a.test/b&amp;c/preview.jpg"
    assert preview(page)["url"] == "https://a.test/b&amp;c/"


def read_page(site):
    return (site / "index.html").read_text("utf-8")


def test_what_systems_and_editors_leave_about_changes_nothing(site, tmp_path):
    copy = warm_copy(tmp_path)
    folders = ["game", "game/race", *(f"static/{part.name}" for part in STATIC.glob("*/"))]
    litter = ".DS_Store", "._1-tokens.css", ".#app.py", "Thumbs.db", "main.js~", ".idea/a.js"
    for folder in folders:
        if (copy / folder).is_dir():
            write_files(dict.fromkeys(litter, b"\0 litter"), copy / folder)
    succeed([*GORILA, "build", "--out", "out"], copy)
    assert read_folder(copy / "out") == read_folder(site)


def test_a_style_sheet_in_a_game_s_folder_joins_the_site_s(site, monkeypatch, tmp_path):
    write_files({"pig/pig.css": b".snout { color: pink }"}, tmp_path)
    monkeypatch.setattr(bytecode, "PACKAGE", tmp_path)
    assert b".snout{color:pink}" in scripts.page().files["style.css"]


def test_the_lock_file_pins_hashes_and_names_no_registry():
    packages = [about for at, about in json.loads(LOCK_FILE.read_bytes())["packages"].items() if at]
    assert all("integrity" in about and "resolved" not in about for about in packages)


def test_a_step_is_done_once_by_builds_that_run_at_once_and_again_when_its_input_changes(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    made = []

    def build(source):
        return cache.cached("step", [source], lambda: made.append(source) or {"out": source})

    with ThreadPoolExecutor(4) as builds:
        assert list(builds.map(build, [b"1"] * 4)) == [{"out": b"1"}] * 4
    assert build(b"2") == {"out": b"2"}
    assert made == [b"1", b"2"]


def test_a_step_that_fails_leaves_nothing_to_be_reused(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    with pytest.raises(TypeError):
        cache.cached("step", [], lambda: {"first": b"half", "second": None})
    assert cache.cached("step", [], lambda: {"whole": b""}) == {"whole": b""}
