"""Turns the site into one HTML file, by making each address in its page a data: URL."""

import base64
import html
import json
import re
from pathlib import PurePosixPath

from game.tools.files import Files, sha256_base64
from game.tools.server import CONTENT_TYPES
from game.tools.site import POLICY

BUILD = re.compile(r'(?<=id="build">).*?(?=</script>)')
NEEDLESS_LINKS = re.compile(
    r'<(link rel="(preload|manifest|apple-touch-icon)"|meta property="og:image).*\n'
)
WORKSHOP_LINK = re.compile(r'<a href="workshop/".*?</a>')  # a single file has no workshop
REFERENCE = re.compile(r'\b(href|src)="([^"]+)"')


def to_single_file(site: Files) -> bytes:
    def data_url(name: str) -> str:
        kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return f"data:{kind.replace(' ', '')};base64,{base64.b64encode(site[name]).decode()}"

    def inline_reference(found: re.Match[str]) -> str:
        attribute, name = found.groups()
        return f'{attribute}="{data_url(name)}"' if name in site else found[0]

    def inline_files(found: re.Match[str]) -> str:
        build = json.loads(found[0])
        for file in build["files"].values():
            file["url"] = data_url(file["url"])
        return json.dumps(build | {"singleFile": True})

    # PyScript imports its interpreter by the address in pyscript.toml.
    import_map = json.dumps({"imports": {"./interpreter.js": data_url("interpreter.js")}})
    licences = html.escape(site["licences.txt"].decode())

    page = WORKSHOP_LINK.sub("", NEEDLESS_LINKS.sub("", site["index.html"].decode()))
    page = page.replace(POLICY, _policy(import_map))
    page = page.replace("</head>", f'<script type="importmap">{import_map}</script>\n</head>')
    page = BUILD.sub(inline_files, REFERENCE.sub(inline_reference, page))
    page = page.replace("</body>", f'<template id="licences">\n{licences}</template>\n</body>')
    return page.encode()


def _policy(inline_script: str) -> str:
    """Return a Content-Security-Policy that allows the import map, and no network."""
    digest = sha256_base64(inline_script.encode())
    return POLICY.replace("'self'", "data:").replace(
        "script-src", f"script-src 'sha256-{digest}' blob:"
    )
