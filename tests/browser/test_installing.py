"""Tests that each way to serve or install Gorila gives a game that can be played."""

import sys
import venv
from pathlib import Path

import pytest

from game.tools.files import read_folder
from game.tools.output import write_site
from game.tools.paths import ROOT
from tests.helpers.checkout import GORILA, fresh_copy, serving, succeed, warm_copy
from tests.helpers.faulty_server import faulty_server
from tests.helpers.pages import start_and_act

SERVE = ("--port", "0", "--no-open")


@pytest.fixture
def play_at(page, own_urls):
    """Return a function that starts a game at a URL and makes its first move."""

    def play(url):
        own_urls.append(url)
        page.goto(url + "?pace=0")
        start_and_act(page)

    return play


def install(requirement: str | Path, folder: Path) -> Path:
    """Install into a new environment, and return its `gorila` command."""
    venv.create(folder)
    scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
    succeed([sys.executable, "-m", "pip", "--python", folder, "install", requirement], folder)
    return scripts / "gorila"


def test_python_m_game_serves_the_site(site, play_at):
    with serving([*GORILA, *SERVE], ROOT) as url:
        assert url.startswith("http://127.0.0.1:")
        play_at(url)


def test_a_plain_static_server_can_serve_the_site_under_a_sub_path(site, tmp_path, play_at):
    write_site(read_folder(site), tmp_path / "my games" / "gorila")
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with serving(command, tmp_path) as url:
        play_at(url + "my%20games/gorila/")


def test_it_plays_over_plain_http_as_from_a_phone_on_the_same_network(
    page, site, own_urls, play_at
):
    with faulty_server(site, own_urls) as server:
        play_at(server.url_at("laptop.test"))
        assert page.evaluate("isSecureContext") is False


def test_the_wheel_serves_and_builds_the_same_site_without_node(site, tmp_path, play_at):
    source = warm_copy(tmp_path / "source")
    succeed([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path], source)
    gorila = install(next(tmp_path.glob("gorila-*.whl")), tmp_path / "venv")
    succeed([gorila, "build", "--out", "out"], tmp_path, PATH="")
    assert read_folder(tmp_path / "out") == read_folder(site)
    succeed([gorila, "build", "--single-file", "--out", "one.html"], tmp_path, PATH="")
    with serving([gorila, *SERVE], tmp_path, PATH="") as url:
        play_at(url)


def test_installing_from_a_git_url_builds_the_same_site_from_nothing(site, tmp_path):
    source = fresh_copy(tmp_path / "source")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        succeed(["git", *step], source)
    gorila = install(f"git+{source.as_uri()}", tmp_path / "venv")
    succeed([gorila, "build", "--out", "out"], tmp_path, PATH="")
    assert read_folder(tmp_path / "out") == read_folder(site)
