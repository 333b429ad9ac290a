"""Checks that each game in the catalogue has all its parts and texts, before it is built."""

import ast
import inspect
from collections.abc import Collection, Iterator
from pathlib import Path

from game import catalog
from game.core.match import Rulebook
from game.i18n.texts import DEFAULT_LANGUAGE, texts
from game.play.definition import AnyDefinition
from game.play.procedure import Procedure
from game.tools.errors import ToolError
from game.tools.paths import PACKAGE

KEY_PREFIXES = {"t": "", "sentence": "", "Refusal": "refusal."}  # by the function that takes one


def check_games() -> None:
    """Raise a `ToolError` with one sentence for each part or text that a game lacks."""
    faults = [
        f'The game "{name}" has no {missing}.'
        for name, game in catalog.GAMES.items()
        for missing in (*missing_parts(game), *missing_texts(name, game))
    ]
    if faults:
        raise ToolError("\n".join(faults))


def missing_parts(game: AnyDefinition) -> Iterator[str]:
    for part, protocol in ("rulebook", Rulebook), ("procedure", Procedure):
        for member in *inspect.get_annotations(protocol), *vars(protocol):
            if not (member.startswith("_") or hasattr(getattr(game, part), member)):
                yield f"`{member}` in its {part}"
    for part in "presenter", "input", "bots":
        for method in sorted(getattr(getattr(game, part), "__abstractmethods__", ())):
            yield f"`{method}` in its {part}"


def missing_texts(name: str, game: AnyDefinition) -> Iterator[str]:
    """The other languages are compared with this one when they are compiled."""
    t = texts(DEFAULT_LANGUAGE)
    wanted = [
        *(f"{name}.title", f"{name}.blurb"),
        *([] if game.artwork.rules_page(t) else [f"{name}.rules"]),
        *game.input.KEYS.values(),
        *(f"preset.{preset}" for preset in game.options.presets),
        *(f"history.{mark}" for mark in getattr(game.rulebook, "MARKS", ())),
        *(key for key, _ in keys_in_code(PACKAGE / name)),
    ]
    rules = getattr(game.rulebook, "RULE_DEFAULTS", {})
    for switch in *rules, *game.options.fixed, *game.options.preferences:
        wanted += f"setting.{switch}", f"setting.{switch}.why"
    for key in dict.fromkeys(wanted):
        if key not in t.forms:
            yield f'text "{key}" in {DEFAULT_LANGUAGE}.po'


def keys_in_code(folder: Path) -> Iterator[tuple[str, Collection[str | None]]]:
    """Yield each key that a folder's code spells out, with the names of the details given to it."""
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                prefix = KEY_PREFIXES.get(ast.unparse(node.func).rpartition(".")[2])
                for key in constants(node.args[0]) if prefix is not None else ():
                    yield f"{prefix}{key}", [keyword.arg for keyword in node.keywords]


def constants(node: ast.expr) -> list[object]:
    """Return the values that an argument such as `"a"` or `"a" if … else "b"` can have."""
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []
