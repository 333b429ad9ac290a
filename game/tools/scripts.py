"""Bundles and minifies the page's JavaScript and CSS, by running bundle.js."""

from typing import NamedTuple

from game.tools import font, node
from game.tools.bytecode import GAME_ARCHIVE, archive_of, shipped_files
from game.tools.cache import cached
from game.tools.files import Files, read_sources, to_tar
from game.tools.paths import LOCK_FILE, ROOT, STATIC, TOOLS

END_OF_STYLE = b":root { --style-is-whole: 1 }"  # the shell checks that it has arrived


class Bundle(NamedTuple):
    files: Files
    npm_files: list[str]  # the paths of the files of npm packages that went into them


def runtime() -> Bundle:
    """Bundle runtime.js, which holds PyScript and Pyodide."""
    shared = {"loader/hash.js": (STATIC / "loader/hash.js").read_bytes()}
    return _bundle("runtime", _folder("runtime") | shared)


def devices() -> Bundle:
    """Bundle devices.js, which reads and writes QR codes."""
    return _bundle("devices", _folder("devices"))


def page() -> Bundle:
    """Bundle style.css, shell.js and loader.js."""
    styles = _folder("css") | {  # a game may keep its own in its folder
        name: it for name, it in shipped_files(".css").items() if archive_of(name) == GAME_ARCHIVE
    }
    entries = {
        "style.css": b"\n".join([*styles.values(), END_OF_STYLE]),
        "shell.js": b'import "./shell/main.js";',
        "loader.js": b'import "./loader/main.js";',
    }
    fonts = {"shell/font.woff2": font.subset()}
    files, npm_files = _bundle("page", _folder("shell") | _folder("loader") | fonts | entries)
    return Bundle(files, [*npm_files, font.SOURCE.relative_to(ROOT).as_posix()])


def workshop() -> Bundle:
    """Bundle workshop.js, workshop-style.css, and the sandbox's frame.js and sandbox.js."""
    sources = _folder("workshop") | _folder("runtime") | _folder("shell") | _folder("loader")
    shell = _bundle("workshop", sources | {"shell/font.woff2": font.subset()})
    sandbox = _bundle("sandbox", sources)
    return Bundle(shell.files | sandbox.files, shell.npm_files + sandbox.npm_files)


def _folder(folder: str) -> Files:
    return {f"{folder}/{name}": code for name, code in read_sources(STATIC / folder).items()}


def _bundle(task: str, sources: Files) -> Bundle:
    files = cached(
        f"bundle_{task}",
        [LOCK_FILE, TOOLS / "bundle.js", to_tar(sources)],
        lambda: node.transform("bundle.js", task, sources),
    )
    npm_files = files.pop("npm_files.txt").decode().splitlines()
    return Bundle(files, npm_files)
