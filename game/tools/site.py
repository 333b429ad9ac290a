"""Puts the static site together."""

import json
import lzma
import re
from collections.abc import Mapping
from html import escape
from pathlib import PurePosixPath
from string import Template
from typing import NamedTuple

from game import catalog
from game.core import assets
from game.features.start.page import body, splash
from game.i18n.texts import DEFAULT_LANGUAGE, texts
from game.tools import bytecode, completeness, licences, node, scripts, translations, workshop_page
from game.tools.cache import cached, fingerprint
from game.tools.files import Files, read_sources, sha256_base64, to_tar
from game.tools.paths import PACKAGE, PREBUILT_SITE, PYODIDE, ROOT, STATIC

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
PREVIEW = "preview.jpg"  # what a chat shows beside a link
FOR_GITHUB_PAGES = {".nojekyll": b""}

_BUILD_GOES_HERE = "\0build\0"  # the version depends on the page, and the page holds the version
PLAIN_VALUE = re.compile(r'="([\w#.:-]+)"(?!/)', re.ASCII)  # a slash would become part of it


class Asset(NamedTuple):
    url: str
    content: bytes
    unpacked: str | None = None  # the hash of what it holds, if it is compressed


def build() -> Files:
    """Return every file of the site. An installed wheel has them ready-made, and needs no Node."""
    if PREBUILT_SITE.is_dir():
        return read_sources(PREBUILT_SITE) | FOR_GITHUB_PAGES

    node.install_packages()
    catalogues, workshop_catalogues = translations.catalogues()
    completeness.check_texts()
    completeness.check_levels()
    translations.update_command_texts()
    (page, in_page), (runtime, in_runtime) = scripts.page(), scripts.runtime()
    (devices, in_devices), (workshop, in_workshop) = scripts.devices(), scripts.workshop()
    python = _python() | catalogues

    frame = workshop.pop("frame.js").decode().strip()
    for_sandbox = {
        "sandbox.js": workshop.pop("sandbox.js"),
        bytecode.WORKSHOP_ARCHIVE: python.pop(bytecode.WORKSHOP_ARCHIVE),
    }
    fixed = {
        "pyscript.toml": (ROOT / "pyscript.toml").read_bytes(),
        "interpreter.js": (STATIC / "runtime" / "interpreter.js").read_bytes(),
    }
    # A page's own tags ask for these, and its loader for the others.
    tagged, workshop_tagged = _assets(page), _assets(workshop)
    loaded = _assets(runtime | devices) | _packed_assets(python)
    loaded |= {name: Asset(name, content) for name, content in fixed.items()}
    workshop_loaded = _packed_assets(for_sandbox | workshop_catalogues)

    app = _by_url(tagged | loaded) | _static_folder("icons") | _manifests()
    npm_files = in_page + in_runtime + in_devices + in_workshop
    binaries = (python | runtime | devices | for_sandbox).values()
    app["licences.txt"] = licences.full_text(npm_files, binaries).encode()
    for_workshop = _by_url(workshop_tagged | workshop_loaded)

    urls = {name: it.url for name, it in (tagged | workshop_tagged).items()}
    html, workshop_html = _page(urls), workshop_page.page(urls, frame, _BUILD_GOES_HERE)
    worker = (STATIC / "service-worker.js").read_bytes()
    version = fingerprint([to_tar(app | for_workshop), (html + workshop_html).encode(), worker])
    return {
        **app,
        **for_workshop,
        "index.html": _with_build(html, version, loaded),
        workshop_page.PAGE: _with_build(
            workshop_html, version, loaded | workshop_loaded, workshop_page.ROOT
        ),
        "service-worker.js": _worker_preamble(version, app, for_workshop) + worker,
        **_static_file("embed.js"),
        **_static_file(PREVIEW),
        **_static_folder("example"),
        **FOR_GITHUB_PAGES,
    }


def published_at(site: Files, url: str) -> Files:
    """Return the site with its own address and its preview's, which chats need to show it."""
    home = escape(f"{url.removesuffix('index.html').rstrip('/')}/")
    tags = f'"{home}{PREVIEW}">\n<meta property="og:url" content="{home}">'
    page = site["index.html"].replace(f'"{PREVIEW}">'.encode(), tags.encode())
    return site | {"index.html": page}


def _page(urls: dict[str, str]) -> str:
    t = texts(DEFAULT_LANGUAGE)
    return Template((ROOT / "index.html").read_text("utf-8")).substitute(
        policy=POLICY,
        title=escape(f"Gorila · {t('tagline')}"),
        description=escape(t("description")),
        style=urls["style.css"],
        shell=urls["shell.js"],
        loader=urls["loader.js"],
        build=_BUILD_GOES_HERE,
        splash=shortened(splash()),
        body=shortened(body()),
    )


def _python() -> Files:
    """Return the interpreter, the library, the game, and the data that is fetched later."""
    return {
        "python.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        **bytecode.archives(),
        **{
            name: (PACKAGE / name).read_bytes()
            for name in catalog.LATE_FILES
            if assets.is_available(name)
        },
    }


def _assets(files: Files) -> dict[str, Asset]:
    return {name: Asset(_asset_url(name, content), content) for name, content in files.items()}


def _packed_assets(files: Files) -> dict[str, Asset]:
    """The ending .bin keeps a web host from treating the compression as its own, and undoing it."""
    packed = _assets({name: _pack(name, content) for name, content in files.items()})
    return {
        name: Asset(f"{it.url}.xz.bin", it.content, sha256_base64(files[name]))
        for name, it in packed.items()
    }


def _by_url(assets: Mapping[str, Asset]) -> Files:
    return {it.url: it.content for it in assets.values()}


def _with_build(html: str, version: str, loaded: Mapping[str, Asset], root: str = "") -> bytes:
    """Return a page with the description that static/loader/build.js reads."""
    files = {
        name: {"url": root + it.url, "size": len(it.content)}
        | ({"unpacked": it.unpacked} if it.unpacked else {})
        for name, it in loaded.items()
    }
    build = {"version": version, "singleFile": False, "files": files}
    description = json.dumps(build | ({"root": root} if root else {}))
    return html.replace(_BUILD_GOES_HERE, description).encode()


def _pack(name: str, content: bytes) -> bytes:
    """Compress with xz, which is a quarter smaller than gzip here, and which the page unpacks."""

    def compress() -> Files:
        return {"packed": lzma.compress(content, check=lzma.CHECK_CRC32)}

    return cached(f"xz_{PurePosixPath(name).name}", [content], compress)["packed"]


def _asset_url(name: str, content: bytes) -> str:
    """Return an address made from the content, so that no cache can mix two versions' files."""
    path = PurePosixPath(name)
    return f"assets/{path.stem}.{fingerprint([content])}{path.suffix}"


def _worker_preamble(version: str, app: Files, workshop: Files) -> bytes:
    """Return the line that tells the service worker the version, and each file's hash."""
    hashes = {
        group: {name: f"sha256-{sha256_base64(content)}" for name, content in files.items()}
        for group, files in {"files": app, "workshop": workshop}.items()
    }
    build = json.dumps({"version": version, **hashes}, indent=2)
    return f"const BUILD = {build};\n\n".encode()


def _manifests() -> Files:
    """Return two app manifests. The second is for a page that was opened as index.html."""
    manifest = (STATIC / "manifest.webmanifest").read_bytes()
    by_name = json.dumps(json.loads(manifest) | {"start_url": "index.html"}, indent=2)
    return {"manifest.webmanifest": manifest, "index.webmanifest": by_name.encode()}


def _static_file(name: str) -> Files:
    return {name: (STATIC / name).read_bytes()}


def _static_folder(folder: str) -> Files:
    return {f"{folder}/{name}": content for name, content in read_sources(STATIC / folder).items()}


def shortened(markup: str) -> str:
    """Drop the quotes and end tags that HTML does not need, to keep the first download small."""
    unquoted = re.sub("<[^>]+>", lambda tag: PLAIN_VALUE.sub(r"=\1", tag[0]), markup)
    return unquoted.replace("</option>", "")
