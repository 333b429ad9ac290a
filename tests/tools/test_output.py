"""A build replaces the last build, and harms nothing else."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest

from game.tools.errors import ToolError
from game.tools.files import read_folder, write_files
from game.tools.output import INVENTORY, SINGLE_FILE_MARK, write_page, write_site
from game.tools.single_file import to_single_file


def contents(folder):
    return {name: data for name, data in read_folder(folder).items() if name != INVENTORY}


def test_a_rebuild_removes_its_own_old_files_and_keeps_the_user_s(tmp_path):
    write_files({"CNAME": b"mine", "assets/photo.jpg": b"mine"}, tmp_path)
    write_site({"index.html": b"1", "assets/1.js": b"1", "old/1.js": b"1"}, tmp_path)
    write_site({"index.html": b"2", "assets/2.js": b"2"}, tmp_path)
    assert contents(tmp_path) == {
        "CNAME": b"mine",
        "assets/photo.jpg": b"mine",
        "index.html": b"2",
        "assets/2.js": b"2",
    }
    assert not (tmp_path / "old").exists()


def test_a_file_of_the_user_s_is_never_overwritten(tmp_path):
    write_files({"index.html": b"mine"}, tmp_path)
    with pytest.raises(ToolError, match=r"already holds index\.html"):
        write_site({"a.js": b"", "index.html": b"ours"}, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_an_edited_inventory_deletes_nothing_outside_the_folder(tmp_path):
    write_files({"precious": b"mine", f"out/{INVENTORY}": b"../precious\n\n"}, tmp_path)
    write_site({"index.html": b""}, tmp_path / "out")
    assert (tmp_path / "precious").exists()


@pytest.mark.parametrize(("out", "message"), [("file", "is a file"), ("file/site", "Cannot write")])
def test_a_site_needs_a_folder(tmp_path, out, message):
    write_files({"file": b"mine"}, tmp_path)
    with pytest.raises(ToolError, match=message):
        write_site({"index.html": b""}, tmp_path / out)
    assert read_folder(tmp_path) == {"file": b"mine"}


def test_a_single_file_needs_a_file_name(tmp_path):
    with pytest.raises(ToolError, match="is a folder"):
        write_page(b"", tmp_path)


def test_a_single_file_replaces_only_an_earlier_one(tmp_path, site):
    page = to_single_file(read_folder(site))
    write_files({"old.html": page + b"old", "notes.html": b"mine"}, tmp_path)
    write_page(page, tmp_path / "old.html")
    with pytest.raises(ToolError, match="no Gorila build wrote it"):
        write_page(page, tmp_path / "notes.html")
    assert read_folder(tmp_path) == {"old.html": page, "notes.html": b"mine"}


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("failing", range(4))
def test_a_build_that_fails_at_any_step_leaves_the_last_one_whole(
    tmp_path, monkeypatch, trouble, step, failing
):
    write_site({"index.html": b"1", "embed.js": b"1", "assets/1.js": b"1"}, tmp_path)
    before, real, calls = read_folder(tmp_path), getattr(Path, step), count()

    def fail_once(path, argument):
        if next(calls) != failing:
            return real(path, argument)
        path.open("wb").close()
        raise trouble

    monkeypatch.setattr(Path, step, fail_once)
    with pytest.raises((ToolError, KeyboardInterrupt)):
        write_site({"index.html": b"2", "embed.js": b"2", "assets/2.js": b"2"}, tmp_path)
    assert read_folder(tmp_path) == before


def test_a_single_file_that_cannot_be_written_leaves_the_last_one(tmp_path, monkeypatch):
    def disk_full(path, _content):
        path.open("wb").close()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    write_page(SINGLE_FILE_MARK, tmp_path / "game.html")
    monkeypatch.setattr(Path, "write_bytes", disk_full)
    with pytest.raises(ToolError, match="No space left"):
        write_page(b"newer", tmp_path / "game.html")
    assert read_folder(tmp_path) == {"game.html": SINGLE_FILE_MARK}
