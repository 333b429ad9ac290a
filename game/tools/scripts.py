"""The page's JavaScript and CSS, bundled and minified."""

from game.tools import node
from game.tools.cache import cached
from game.tools.files import Files, read_folder, to_tar
from game.tools.paths import LOCK_FILE, STATIC, TOOLS


def runtime() -> Files:
    """runtime.js, which holds PyScript and Pyodide, and packages.json, which lists its parts."""
    return _bundle("runtime", read_folder(STATIC / "runtime"))


def page() -> Files:
    """style.css, loader.js, and each script at the top of static/."""
    sources = {path.name: path.read_bytes() for path in STATIC.glob("*.js")}
    sources["style.css"] = b"\n".join(read_folder(STATIC / "css").values())
    sources |= {f"loader/{name}": code for name, code in read_folder(STATIC / "loader").items()}
    return _bundle("page", sources)


def _bundle(task: str, sources: Files) -> Files:
    return cached(
        f"bundle_{task}",
        [LOCK_FILE, TOOLS / "bundle.js", to_tar(sources)],
        lambda: node.transform("bundle.js", task, sources),
    )
