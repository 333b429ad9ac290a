"""The record format, version 1, as far as both games share it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game import catalog
from game.refusal import Refusal, brief
from game.seats import LEVELS, Player, Seat, seating

VERSION = 1
MAX_NAME = 100

Event = list[Any]  # as in JSON: ["roll", 6]
Json = dict[str, Any]
T = TypeVar("T")

KINDS = {dict: "object", list: "list", str: "text", int: "number", bool: "flag"}


class State(Protocol):
    @property
    def over(self) -> bool: ...

    def places(self) -> dict[Seat, int]: ...


S = TypeVar("S", bound=State)


class Setup(NamedTuple):
    """All of a record but its events."""

    game: str
    players: tuple[Player, ...]
    rules: Mapping[str, bool]  # a missing rule has its default
    deal: Json  # the game's own fields: who starts, or the piles

    def to_json(self) -> Json:
        return {
            "format": f"gorila/{self.game}",
            "version": VERSION,
            "players": [player._asdict() for player in self.players],
            "rules": dict(self.rules),
            **self.deal,
        }


class Rulebook(Protocol[S]):
    """What a game's `record` module gives, so that its records can be replayed."""

    RULE_DEFAULTS: dict[str, bool]
    DEAL_FIELDS: tuple[str, ...]

    def start(self, setup: Setup) -> S: ...

    def apply(self, state: S, event: Event) -> S: ...

    def options(self, state: S) -> Sequence[Event]:
        """Every legal event. Short links count on the order, so it must never change."""

    def summary(self, state: S) -> Json: ...


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def typed(value: object, kind: type[T], where: str) -> T:
    """`value`, if it is exactly of this JSON type: `true` is no number."""
    if type(value) is not kind:
        raise Refusal(f"not_{KINDS[kind]}", where=where, found=brief(value))
    return value


def field(data: Json, key: str, kind: type[T], prefix: str = "") -> T:
    if key not in data:
        raise Refusal("missing_field", where=prefix + key)
    return typed(data[key], kind, prefix + key)


def read_setup(data: Json) -> Setup:
    game = field(data, "format", str).removeprefix("gorila/")
    if game not in catalog.GAMES or game == data["format"]:
        raise Refusal("unknown_format", found=brief(data["format"]))
    check_version(data, VERSION)
    listed = field(data, "players", list)
    if len(listed) > 4:
        raise Refusal("player_count", count=len(listed))
    players = tuple(read_player(entry, f"players[{i}]") for i, entry in enumerate(listed))
    seating(player.seat for player in players)

    rulebook = catalog.rulebook(game)
    rules = typed(data.get("rules", {}), dict, "rules")
    for key, value in rules.items():
        if key not in rulebook.RULE_DEFAULTS:
            raise Refusal("unknown_rule", rule=brief(key))
        typed(value, bool, f"rules.{key}")
    return Setup(game, players, rules, {k: data[k] for k in rulebook.DEAL_FIELDS if k in data})


def check_version(data: Json, known: int) -> None:
    if (version := field(data, "version", int)) != known:
        raise Refusal(
            "newer_version" if version > known else "no_such_version", found=brief(version)
        )


def read_player(entry: object, where: str) -> Player:
    data = typed(entry, dict, where)
    seat, name = field(data, "seat", int, f"{where}."), field(data, "name", str, f"{where}.")
    if len(name) > MAX_NAME:
        raise Refusal("name_too_long", where=where, limit=MAX_NAME)
    if name != whole_characters(name):
        raise Refusal("name_not_text", where=where)
    if (bot := data.get("bot")) is not None and bot not in LEVELS:
        raise Refusal("unknown_bot", found=brief(bot))
    return Player(seat, name, bot)


def whole_characters(text: str) -> str:
    """Drop halves of emoji, which JSON and text fields let through but UTF-8 cannot hold."""
    return text.encode(errors="ignore").decode()
