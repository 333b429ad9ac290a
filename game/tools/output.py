"""Writes a build to the place that the user names, without harm to anything else there."""

from contextlib import suppress
from pathlib import Path

from game.tools.errors import ToolError
from game.tools.files import Files, write_files

INVENTORY = ".gorila-files"  # what the last build wrote: all that the next may replace or delete
SINGLE_FILE_MARK = b'"singleFile": true'


def write_site(site: Files, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file, and the site needs a folder. Choose another --out.")
    ours = _written_before(folder)
    foreign = sorted(name for name in site.keys() - ours if (folder / name).exists())
    if foreign:
        raise ToolError(
            f"{folder} already holds {foreign[0]}, which no Gorila build wrote. "
            "Move it away, or choose another --out."
        )
    try:
        # Listed first, so that a build that is interrupted can be run again.
        write_files({INVENTORY: _inventory(ours | site.keys())}, folder)
        write_files(site, folder)
        for name in ours - site.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # the folder still holds something
                (folder / name).parent.rmdir()
        write_files({INVENTORY: _inventory(set(site))}, folder)
    except OSError as error:
        raise ToolError(f"Cannot write to {folder}: {error.strerror}.") from error


def write_page(page: bytes, file: Path) -> None:
    if file.is_dir():
        raise ToolError(f"{file} is a folder. With --single-file, --out names the file to write.")
    try:
        if file.is_file() and (before := file.read_bytes()) and SINGLE_FILE_MARK not in before:
            raise ToolError(
                f"{file} exists, and no Gorila build wrote it. "
                "Move it away, or choose another --out."
            )
        write_files({file.name: page}, file.parent)
    except OSError as error:
        raise ToolError(f"Cannot write {file}: {error.strerror}.") from error


def _written_before(folder: Path) -> set[str]:
    inventory = folder / INVENTORY
    names = inventory.read_text("utf-8").splitlines() if inventory.is_file() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _inventory(names: set[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()
