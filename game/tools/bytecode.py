"""Builds the archives of bytecode: the game, and as much of the library as it can import."""

import json
import zipfile
from collections.abc import Iterable
from typing import NamedTuple

from game import catalog
from game.core import assets
from game.tools import node
from game.tools.cache import cached
from game.tools.errors import ToolError
from game.tools.files import Files, read_sources, to_tar
from game.tools.paths import LOCK_FILE, NODE_MODULES, PACKAGE, PYODIDE, TOOLS
from game.workshop.arena.contest import NETWORK

COMPILER_FILES = (LOCK_FILE, TOOLS / "compiler.py", TOOLS / "run_in_pyodide.js")

CPYTHON_ONLY = "tools/", "__main__.py", "i18n/po_compiler.py"
GAME_ARCHIVE = "game.tar"
# The code that is fetched only for playing on several devices: see game/web/late_code.py.
DEVICES_CODE = (
    *("game/devices/feature.", "game/devices/host_panel.", "game/devices/guest_panel."),
    *("game/devices/pairing/", "game/devices/sync/", "game/devices/ui/", "game/web/pairing."),
)
WORKSHOP_ARCHIVE = "workshop.tar"
WORKSHOP_CODE = "game/workshop/", "game/web/workshop."
# What a bot can import, beside all that the game does.
BOTS_LIBRARY = (
    *("random", "math", "itertools", "collections", "statistics", "dataclasses"),
    *("functools", "operator", "heapq", "bisect", "copy", "enum", "typing", "fractions"),
    *("decimal", "string", "textwrap", "pprint", "json", "re", "time", "datetime", "__future__"),
)

# The file in stubs/ that ships under each of these names.
STUBS = {
    "_colorize.py": "colorize.py",
    "asyncio/__init__.py": "futures_only.py",
    "pyodide/_package_loader.py": "package_loader.py",
    "sitecustomize.py": "sitecustomize.py",
    "socket.py": "no_system.py",
    "subprocess.py": "no_system.py",
}

# The modules of these packages that Pyodide loads as it starts ship, with all that they import.
STARTUP_PACKAGES = "_pyodide", "pyodide", "encodings"

# These are imported by name, or from C, where no reading of import statements can see it.
HIDDEN_IMPORTS = (
    "sitecustomize",
    "pyscript",
    "traceback",
    "warnings",
    "asyncio",
    "inspect",
    "_strptime",
    *(
        f"encodings.{codec}"
        for codec in (
            *("ascii", "latin_1", "cp1252", "cp437", "unicode_escape", "raw_unicode_escape"),
            *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"),
            *("utf_32", "utf_32_be", "utf_32_le"),
        )
    ),
)

# The library imports these inside functions that a game in a page has no use for, and through them
# most of itself. One still ships if the game imports it.
EXCLUDED_IMPORTS = frozenset(
    {
        *("argparse", "getopt", "optparse"),  # command lines
        *("doctest", "unittest", "test", "pdb", "pydoc", "_pyrepl", "rlcompleter"),  # developing
        *("email", "http", "ssl", "urllib.request", "xml", "plistlib"),  # protocols
        *("multiprocessing", "concurrent.futures.process", "concurrent.futures.interpreter"),
        *("asyncio.windows_events", "asyncio.unix_events", "ctypes"),  # other systems
        *("concurrent.futures.thread", "shutil", "tempfile"),  # threads, and copying files
        *("importlib._bootstrap", "importlib._bootstrap_external"),  # frozen, under other names
        *("pyscript.web",),  # for `@when`
        *("_aix_support", "_osx_support", "_ios_support", "_android_support", "_apple_support"),
        *("_pydatetime", "_pydecimal", "_pyio"),  # their twins in C are built in
        *("statistics", "tracemalloc", "pickle"),  # for random's self-test, and for debugging
        *("pyodide._nodesock_transport",),  # sockets, under Node
        *("tarfile", "gzip", "py_compile", "importlib.metadata"),  # installing packages
        *("zipfile", "importlib.readers", "importlib.resources", "bz2", "lzma", "compression"),
        *("difflib",),  # for guessing at a typo
    }
)


class Compiled(NamedTuple):
    bytecode: Files
    file_of: dict[str, str]  # by module, except for those frozen into the interpreter
    imports_of: dict[str, list[str]]  # by module
    loaded_at_start: list[str]


def archives() -> Files:
    """Return the tar archives of the library, the game and each part that is fetched later.

    The library is apart, so that a new version of the game seldom fetches it again.
    """
    game = _compile("compile_game", shipped_files(".py"))
    library = _compile("compile_library", _library_sources())
    at_start = [name for name in library.loaded_at_start if name.startswith(STARTUP_PACKAGES)]

    def library_for(modules: Iterable[str], *more: str) -> Files:
        wanted = (name for module in modules for name in game.imports_of[module])
        needed = reachable(library.imports_of, [*wanted, *at_start, *HIDDEN_IMPORTS, *more])
        files = (library.file_of[module] for module in needed if module in library.file_of)
        return {name: library.bytecode[name] for name in files}

    usual = library_for(
        it for it, file in game.file_of.items() if not file.startswith(WORKSHOP_CODE)
    )
    whole = library_for(game.file_of, *BOTS_LIBRARY)
    late_styles = {name: it for name, it in shipped_files(".css").items() if "/late/" in name}
    # The sandbox can fetch nothing, so Priscilla's network goes with the workshop's code.
    weights = {f"game/{NETWORK}": assets.read(NETWORK)}
    for_bots = {name: it for name, it in whole.items() if name not in usual} | weights
    contents = {"library.tar": usual, WORKSHOP_ARCHIVE: for_bots}
    for name, content in (game.bytecode | shipped_files(".txt") | late_styles).items():
        contents.setdefault(archive_of(name), {})[name] = content
    return {name: to_tar(content) for name, content in contents.items()}


def archive_of(path: str) -> str:
    """Return the archive for a file of the package. Each late part has one of its own."""
    match path.split("/"):
        case [_, part, "late", *_] | [_, "features", part, "late", *_]:
            return f"{part}.tar"
        case [_, _, catalog.PUZZLES_PART as part, name] if name.endswith(".txt"):
            return f"{part}.tar"
    if path.startswith(WORKSHOP_CODE):
        return WORKSHOP_ARCHIVE
    return "devices.tar" if path.startswith(DEVICES_CODE) else GAME_ARCHIVE


def shipped_files(ending: str) -> Files:
    """Return the files of the `game` package that have this ending and reach the page."""
    return {
        f"game/{name}": content
        for name, content in read_sources(PACKAGE).items()
        if not name.startswith(CPYTHON_ONLY) and name.endswith(ending)
    }


def reachable(imports_of: dict[str, list[str]], roots: Iterable[str]) -> set[str]:
    """Return the modules that `roots` may import, at once or later, less `EXCLUDED_IMPORTS`."""
    waiting = [module for root in roots for module in _with_packages(root)]
    closed = EXCLUDED_IMPORTS.difference(waiting)
    found: set[str] = set()
    while waiting:
        module = waiting.pop()
        if module in imports_of and module not in found:
            found.add(module)
            for name in imports_of[module]:
                if closed.isdisjoint(_with_packages(name)):
                    waiting += _with_packages(name)
    return found


def _with_packages(module: str) -> list[str]:
    """Return "a", "a.b" and "a.b.c" for the module "a.b.c"."""
    parts = module.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def _library_sources() -> Files:
    """Return the source of Pyodide's library and PyScript's package, with our stubs in place."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    pyscript = read_sources(NODE_MODULES / "@pyscript" / "core" / "src" / "stdlib" / "pyscript")
    if not pyscript:
        raise ToolError("PyScript's Python package is missing. Delete node_modules and try again.")
    sources |= {name: (TOOLS / "stubs" / file).read_bytes() for name, file in STUBS.items()}
    return sources | {f"pyscript/{name}": content for name, content in pyscript.items()}


def _compile(task: str, sources: Files) -> Compiled:
    """Run a task of compiler.py inside Pyodide, or reuse its cached result."""
    files = cached(
        task,
        [*COMPILER_FILES, to_tar(sources)],
        lambda: node.transform("run_in_pyodide.js", task, sources),
    )
    report = json.loads(files.pop("imports.json"))
    modules = report["modules"].items()
    return Compiled(
        bytecode=files,
        file_of={name: module["file"] for name, module in modules if module["file"]},
        imports_of={name: module["imports"] for name, module in modules},
        loaded_at_start=report["loaded_at_start"],
    )
