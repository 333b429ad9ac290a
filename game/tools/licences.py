"""The licences of everything that the site carries, as one text."""

import json
from collections.abc import Iterable
from pathlib import Path

from game.tools.paths import ROOT, TOOLS

RULE = "=" * 80


def notice(package_folders: Iterable[str]) -> str:
    sections = [
        ("Gorila", (ROOT / "LICENSE").read_text("utf-8")),
        *(_package(ROOT / folder) for folder in sorted(package_folders)),
        ("Inside those packages", (TOOLS / "notices.txt").read_text("utf-8")),
    ]
    return "\n".join(f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections)


def _package(folder: Path) -> tuple[str, str]:
    about = json.loads((folder / "package.json").read_bytes())
    author, source = about.get("author", ""), about.get("repository", "")
    facts = {
        "Licence": about["license"],
        "Author": author["name"] if isinstance(author, dict) else author,
        "Source": source["url"] if isinstance(source, dict) else source,
    }
    heading = "\n".join(f"{fact}: {value}" for fact, value in facts.items() if value)
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
    return f"{about['name']} {about['version']}", "\n\n".join([heading, *texts])
