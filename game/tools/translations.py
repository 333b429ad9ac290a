"""Gets Babel if it is missing, and compiles the .po files to one JSON catalogue a language."""

import subprocess
import sys
import tempfile
import tomllib
from importlib.util import find_spec
from pathlib import Path

from game import catalog
from game.i18n.catalogue import Catalogue
from game.i18n.texts import LANGUAGES, compiled_json
from game.tools.cache import exclusively
from game.tools.errors import ToolError
from game.tools.files import Files
from game.tools.paths import CACHE, COMMAND_TEXTS, ROOT


def catalogues() -> tuple[Files, Files]:
    """Return the catalogues of the game's page and of the workshop, by the names they ask for.

    The game's page has none of the workshop's texts, which would only make its download larger.
    """
    if find_spec("babel") is None:
        sys.path.append(str(_fetch_babel()))
    from game.i18n.po_compiler import TranslationError

    try:
        whole = {code: compiled_json(code) for code in LANGUAGES}
    except TranslationError as error:
        raise ToolError(str(error)) from error
    return (
        {f"{code}.json": _without_workshop(it).encode() for code, it in whole.items()},
        {f"workshop-{code}.json": it.encode() for code, it in whole.items()},
    )


def _without_workshop(text: str) -> str:
    catalogue = Catalogue.from_json(text)
    forms = {key: it for key, it in catalogue.forms.items() if not key.startswith("workshop.")}
    return catalogue._replace(forms=forms).to_json()


def command_texts() -> str:
    """Return the part of the English catalogue that `replay` and `arena` use, as JSON."""
    english = Catalogue.from_json(compiled_json("en"))
    titles = (f"{game}.title" for game in catalog.GAMES)
    wanted = ("refusal.", "seat.", "at_event", "percent", "workshop.arena.", *titles)
    forms = {key: english.forms[key] for key in sorted(english.forms) if key.startswith(wanted)}
    return Catalogue("en", english.plural_rule, forms, seats_by_name={}).to_json(indent=1) + "\n"


def update_command_texts() -> None:
    """Rewrite the file that gives the commands their words in a checkout that has no Babel."""
    if COMMAND_TEXTS.read_text("utf-8") != (current := command_texts()):
        COMMAND_TEXTS.write_text(current, "utf-8", newline="\n")
        print(f"Updated {COMMAND_TEXTS} from the English texts.", file=sys.stderr)


def _fetch_babel() -> Path:
    """Return a folder that holds the pinned Babel, installing it there the first time."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    requirement: str = next(
        it for it in project["build-system"]["requires"] if it.startswith("babel==")
    )
    folder = CACHE / requirement.replace("==", "-")
    with exclusively("babel"):
        if not folder.is_dir():
            print("Fetching Babel (only this once)...", file=sys.stderr)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                _install(requirement, Path(scratch)).rename(folder)
    return folder


def _install(requirement: str, scratch: Path) -> Path:
    """Install a package under `scratch`, with the pip of a new environment, and return its folder.

    The running Python may have no pip of its own, and is left as it is.
    """
    environment, target = scratch / "venv", scratch / "packages"
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    for command in (
        [sys.executable, "-m", "venv", str(environment)],
        [str(python), "-m", "pip", "install", "--no-compile", "--target", str(target), requirement],
    ):
        done = subprocess.run(command, capture_output=True, errors="replace", check=False)
        if done.returncode:
            raise ToolError(
                "Building the site needs Babel, which could not be fetched. Mend the cause below, "
                f"or install Babel for this Python yourself.\n{done.stdout}{done.stderr}".rstrip()
            )
    return target
