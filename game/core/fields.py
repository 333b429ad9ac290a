"""Helpers that check the fields of parsed JSON, and name the field at fault in a refusal."""

import json
from collections.abc import Container
from typing import Any, TypeVar

from game.refusal import Refusal, brief

Json = dict[str, Any]
T = TypeVar("T")

KINDS = {dict: "object", list: "list", str: "text", int: "number", bool: "flag"}

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def typed(value: object, kind: type[T], where: str) -> T:
    """Return `value` if it has exactly this JSON type, so that `true` is not taken for a number."""
    if type(value) is not kind:
        raise Refusal(f"not_{KINDS[kind]}", where=where, found=brief(value))
    return value


def field(data: Json, key: str, kind: type[T], prefix: str = "") -> T:
    """Return a required field of this type. `prefix` goes before its name in a refusal."""
    if key not in data:
        raise Refusal("missing_field", where=prefix + key)
    return typed(data[key], kind, prefix + key)


def one_of(data: Json, key: str, known: Container[str]) -> str:
    """Return a required text field, which must have one of the `known` values."""
    if (value := field(data, key, str)) not in known:
        raise Refusal("unknown_value", where=key, found=brief(value))
    return value


def check_version(data: Json, newest: int) -> int:
    """Return the `version` field, which must be from 1 to `newest`."""
    if not 1 <= (version := field(data, "version", int)) <= newest:
        raise Refusal("newer_version" if version > 1 else "no_such_version", found=brief(version))
    return version


def require_version(version: int, needed: int) -> None:
    """Refuse a record that uses something which its own version did not have."""
    if version < needed:
        raise Refusal("needs_version", found=version, needed=needed)


def without_surrogates(text: str) -> str:
    """Drop halves of emoji, which JSON and text fields let through but UTF-8 cannot hold."""
    return text.encode(errors="ignore").decode()
