"""Writes a build to the place that the user names, without harm to anything else there."""

from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.errors import ToolError
from game.tools.files import Files, write_files

INVENTORY = ".gorila-files"  # what the last build wrote: all that the next may replace or delete
SINGLE_FILE_MARK = b'"singleFile": true'
ENTRY_POINTS = ("index.html", "workshop/index.html", "service-worker.js")

NOT_OURS = "and no Gorila build wrote it. Move it away, or choose another --out."


def write_site(site: Files, folder: Path) -> None:
    """Write the site into a folder, replacing or deleting only what an earlier build wrote."""
    try:
        if folder.exists() and not folder.is_dir():
            raise ToolError(
                f"{folder} is a file, and the site needs a folder. Choose another --out."
            )
        ours = _written_before(folder)
        if foreign := sorted(name for name in site.keys() - ours if (folder / name).exists()):
            raise ToolError(f"{folder} already holds {foreign[0]}, {NOT_OURS}")
        # The inventory first, so that a build that is killed can be run again. The page and its
        # worker last, so that a visitor never meets a name that is not there yet.
        in_order = dict(sorted(site.items(), key=lambda file: file[0] in ENTRY_POINTS))
        _replace_all({INVENTORY: _inventory(ours | site.keys())} | in_order, folder)
        for name in ours - site.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # the folder still holds something
                (folder / name).parent.rmdir()
        _replace_all({INVENTORY: _inventory(set(site))}, folder)
    except OSError as error:
        raise ToolError(f"Cannot write to {folder}: {error.strerror}.") from error


def write_page(page: bytes, file: Path) -> None:
    """Write the single-file build, replacing only an earlier one."""
    try:
        if file.is_dir():
            raise ToolError(f"{file} is a folder. With --single-file, --out names a file to write.")
        if file.is_file() and (before := file.read_bytes()) and SINGLE_FILE_MARK not in before:
            raise ToolError(f"{file} exists, {NOT_OURS}")
        if file.exists() and not file.is_file():  # a pipe or a device must not be replaced
            file.write_bytes(page)
        else:
            _replace_all({file.resolve().name: page}, file.resolve().parent)
    except OSError as error:
        raise ToolError(f"Cannot write {file}: {error.strerror}.") from error


def _replace_all(files: Files, folder: Path) -> None:
    """Write all of the files or none. Whatever needs room on the disk is done first."""
    old = {name: (folder / name).read_bytes() for name in files if (folder / name).is_file()}
    changed = {name: content for name, content in files.items() if content != old.get(name)}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".gorila-", dir=folder) as scratch, ExitStack() as undo:
        new, spare = Path(scratch, "new"), Path(scratch, "old")
        write_files(changed, new)
        write_files({name: old[name] for name in changed if name in old}, spare)
        for name in changed:
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            (new / name).replace(target)
            undo.callback(partial((spare / name).replace, target) if name in old else target.unlink)
        undo.pop_all()


def _written_before(folder: Path) -> set[str]:
    """Return the names in the last build's inventory that lie inside the folder."""
    inventory = folder / INVENTORY
    names = inventory.read_text("utf-8", "replace").splitlines() if inventory.is_file() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _inventory(names: set[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()
