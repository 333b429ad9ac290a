"""Writes licences.txt, which has the licence of everything that the site carries.

npm packages are known from the bundler's inputs. What lies inside them, such as the libraries built
into the WebAssembly, is listed in notices/parts.toml, each with a marker to search the site for.
"""

import json
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from game.tools.errors import ToolError
from game.tools.paths import ROOT, TOOLS

NOTICES = TOOLS / "notices"
SEPARATOR = "=" * 80
PACKAGE_OF = re.compile(r".*node_modules/(?:@[^/]+/)?[^/]+")
VENDORED = re.compile(r"/(?:3rd-party|third[-_]party|vendor(?:ed)?)/")


class Notice(NamedTuple):
    title: str
    facts: dict[str, str]
    text: str = ""  # its own licence file; without one, the standard text is added at the end


@cache
def parts_file() -> dict[str, Any]:
    """Return the contents of notices/parts.toml."""
    return tomllib.loads((NOTICES / "parts.toml").read_text("utf-8"))


def full_text(npm_files: Iterable[str], binaries: Iterable[bytes]) -> str:
    """Return the text of licences.txt.

    `npm_files` are the paths of the bundled files, and `binaries` are all else that ships.
    """
    paths = sorted(npm_files)
    packages = sorted({found[0] for path in paths if (found := PACKAGE_OF.match(path))})
    notices = [*map(_package, packages), *_parts(paths, list(binaries))]
    standard = sorted({it.facts["Licence"] for it in notices if not it.text} - {"public domain"})
    sections = [
        ("Gorila", (ROOT / "LICENSE").read_text("utf-8")),
        *((it.title, f"{_facts(it)}\n\n{it.text}") for it in notices),
        *((f"The text of the licence {name}", _standard_text(name)) for name in standard),
    ]
    return "\n".join(
        f"{SEPARATOR}\n{title}\n{SEPARATOR}\n\n{text.strip()}\n" for title, text in sections
    )


def _package(folder: str) -> Notice:
    about = json.loads((ROOT / folder / "package.json").read_bytes())
    author, source = about.get("author", ""), about.get("repository", "")
    facts = {
        "Licence": about["license"],
        "Copyright": author["name"] if isinstance(author, dict) else author,
        "Source": source["url"] if isinstance(source, dict) else source,
        "Changes": parts_file()["changes"].get(about["name"], ""),
    }
    texts = (path.read_text("utf-8") for path in sorted((ROOT / folder).glob("LICEN[CS]E*")))
    return Notice(f"{about['name']} {about['version']}", facts, "\n\n".join(texts))


def _parts(paths: list[str], binaries: list[bytes]) -> list[Notice]:
    """Return a notice for each part in parts.toml whose marker is in something that ships."""
    parts = parts_file()["part"]
    for path in filter(VENDORED.search, paths):
        if not any(part["marker"] in path for part in parts):
            raise ToolError(f"{path} would ship with no notice. Add it to {NOTICES}/parts.toml.")
    everything = ["\n".join(paths).encode(), *binaries]
    return [
        Notice(
            f"{part['name']}, in {part['within']}",
            {fact.title(): part.get(fact, "") for fact in ("licence", "copyright", "changes")},
        )
        for part in parts
        if any(part["marker"].encode() in shipped for shipped in everything)
    ]


def _facts(notice: Notice) -> str:
    facts = dict(notice.facts)
    if not notice.text and facts["Licence"] != "public domain":
        facts["Licence"] += ", whose text is at the end"
    return "\n".join(f"{fact}: {value}" for fact, value in facts.items() if value)


def _standard_text(licence: str) -> str:
    if not (file := NOTICES / f"{licence}.txt").is_file():
        raise ToolError(f"Something would ship under {licence} without its text. Add {file}.")
    return file.read_text("utf-8")
