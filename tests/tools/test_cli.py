"""The commands say what is wrong in a sentence, never in a traceback."""

import json
import os
import socket
import subprocess
import sys
import threading
import urllib.request

import pytest

from game.tools import cli, replay
from game.tools import site as building
from game.tools.files import read_folder, write_files
from game.tools.paths import ROOT
from game.tools.server import Server
from tests.helpers.checkout import GORILA, fresh_copy, run, serving, succeed, warm_copy
from tests.helpers.positions import last_move


def assert_refused(done, *words):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    for word in words:
        assert word in done.stderr


def test_a_missing_node_is_named(tmp_path):
    done = run([*GORILA, "build", "--out", "out"], fresh_copy(tmp_path), PATH="")
    assert_refused(done, "needs Node", "Node 20 or newer")
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the old Node is a shell script")
def test_an_old_node_is_named(tmp_path):
    node = tmp_path / "node"
    node.write_text("#!/bin/sh\necho v16.3.0\n")
    node.chmod(0o755)
    done = run([*GORILA, "build", "--out", "out"], fresh_copy(tmp_path), PATH=str(tmp_path))
    assert_refused(done, "v16.3.0 is too old")


def test_replay_needs_no_node_and_no_packages(tmp_path):
    (tmp_path / "game.json").write_text(last_move().text(), "utf-8")
    command = [sys.executable, "-S", "-m", "game", "replay", "game.json", "--json"]
    assert json.loads(succeed(command, fresh_copy(tmp_path), PATH=""))["moves"] == [[39, 40, None]]


def test_replay_words_a_refusal_with_no_packages(tmp_path):
    command = [sys.executable, "-S", "-m", "game", "replay", "gone.json"]
    assert "The file cannot be read" in run(command, fresh_copy(tmp_path), PATH="").stdout


def test_a_python_without_babel_fetches_it_and_builds_the_same_site(site, tmp_path):
    succeed([sys.executable, "-S", "-m", "game", "build", "--out", "out"], warm_copy(tmp_path))
    assert read_folder(tmp_path / "out") == read_folder(site)


def test_a_text_that_a_language_lacks_stops_the_build(site, tmp_path):
    write_files({"game/pig/texts/es.po": b'msgid "pig.title"\nmsgstr "Cerdo"'}, warm_copy(tmp_path))
    done = run([*GORILA, "build", "--out", "out"], tmp_path)
    assert_refused(done, 'The text "pig.title" is in es.po, but missing from en.po.')


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run([*GORILA, "--port", str(port), "--no-open"], ROOT)
    assert_refused(done, f"Port {port} is already in use", "--port")


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main([f"--port={port}"])
    assert "is not a port" in capsys.readouterr().err


def test_the_host_option_chooses_the_address(site):
    with serving([*GORILA, "--host", "localhost", "--port", "0", "--no-open"], ROOT) as url:
        assert url.startswith("http://localhost:")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert direct.open(url).read() == (site / "index.html").read_bytes()


def test_the_browser_is_opened_at_the_printed_address_and_ctrl_c_ends_quietly(
    site, monkeypatch, capsys
):
    opened, was_opened = [], threading.Event()

    def press_ctrl_c(_server):
        was_opened.wait(60)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", lambda url: (opened.append(url), was_opened.set()))
    monkeypatch.setattr(Server, "serve_forever", press_ctrl_c)
    assert cli.main(["--port", "0"]) == 0
    assert opened[0] in capsys.readouterr().out


@pytest.mark.parametrize("command", [["replay", "game.json"], ["build", "--out", "out"]])
def test_ctrl_c_ends_any_command_quietly(command, monkeypatch, capsys):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(replay, "contents", press_ctrl_c)
    monkeypatch.setattr(building, "build", press_ctrl_c)
    assert (cli.main(command), *capsys.readouterr()) == (130, "", "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has another error for it")
@pytest.mark.parametrize("arguments", [["replay", "x"], ["replay", *["x"] * 500], ["--help"]])
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run(
            [*GORILA, *arguments], cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE, check=False
        )
    assert done.stderr == b""


@pytest.mark.parametrize("in_the_way", ["build", "build/cache/npm.lock/x"])
def test_a_checkout_in_which_the_cache_cannot_be_written_is_named(tmp_path, in_the_way):
    write_files({in_the_way: b""}, fresh_copy(tmp_path))
    assert_refused(run([*GORILA, "build", "--out", "out"], tmp_path), "Cannot write", "cache")


@pytest.mark.parametrize("single", [[], ["--single-file"]])
def test_a_place_that_cannot_even_be_looked_at_is_named(site, tmp_path, single):
    done = run([*GORILA, "build", *single, "--out", tmp_path / ("x" * 300) / "out"], ROOT)
    assert_refused(done, "Cannot write")


def test_a_host_option_that_is_no_address_is_named():
    assert_refused(run([*GORILA, "--host", "ñ" * 99, "--no-open"], ROOT), "is not an address")
