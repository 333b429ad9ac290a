"""Puts the static site together."""

import gzip
import json
from pathlib import PurePosixPath
from string import Template

from game import assets
from game.tools import bytecode, node, scripts
from game.tools.cache import cached, fingerprint
from game.tools.files import Files, read_folder
from game.tools.paths import NODE_MODULES, PACKAGE, PREBUILT_SITE, ROOT, STATIC

POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def build() -> Files:
    """Every file of the site. An installed wheel carries them ready-made, and needs no Node."""
    if PREBUILT_SITE.is_dir():
        return read_folder(PREBUILT_SITE)
    from game.screens.page import body

    node.install_packages()
    page = scripts.page()
    runtime = scripts.runtime()
    site = {f"icons/{name}": content for name, content in read_folder(STATIC / "icons").items()}

    def publish(name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        url = f"assets/{path.stem}.{fingerprint([content])}{path.suffix}"
        site[url] = content
        return url

    packed = {"python.wasm": (NODE_MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()}
    packed |= bytecode.archives()
    packed |= {n: (PACKAGE / n).read_bytes() for n in assets.LATE if (PACKAGE / n).is_file()}
    downloads = {
        name: {"url": publish(f"{name}.bin", _pack(name, content)), "size": len(content)}
        for name, content in packed.items()
    }
    downloads["runtime.js"] = {"url": publish("runtime.js", runtime["runtime.js"]), "size": 0}
    site["interpreter.js"] = (STATIC / "runtime" / "interpreter.js").read_bytes()
    site["pyscript.toml"] = (ROOT / "pyscript.toml").read_bytes()
    html = Template((ROOT / "index.html").read_text("utf-8")).substitute(
        policy=POLICY,
        style=publish("style.css", page["style.css"]),
        shell=publish("shell.js", page["shell.js"]),
        loader=publish("loader.js", page["loader.js"]),
        downloads=json.dumps(downloads),
        body=body(),
    )
    return site | {"index.html": html.encode(), ".nojekyll": b""}


def _pack(name: str, content: bytes) -> bytes:
    step = f"pack_{PurePosixPath(name).name}"
    return cached(step, [content], lambda: {"packed": gzip.compress(content, mtime=0)})["packed"]
