"""The games on offer. Each is a folder with a `record` module and a `front` module."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from game.records.record import Rulebook
    from game.table import Front

GAMES = ("race", "trail")


def rulebook(game: str) -> Rulebook[Any]:
    return cast("Rulebook[Any]", import_module(f"game.{game}.record"))


def front(game: str) -> Front[Any]:
    return cast("Front[Any]", import_module(f"game.{game}.front"))
