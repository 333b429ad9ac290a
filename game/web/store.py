"""The browser's local storage as a `Store`. It can be blocked or full at any moment."""

from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window


class LocalStore:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    @cached_property
    def storage(self) -> Any:
        return window.localStorage

    @cached_property
    def get_item(self) -> Any:
        return self.storage.getItem  # each look-up makes a proxy, and every tap reads and writes

    @cached_property
    def set_item(self) -> Any:
        return self.storage.setItem

    def get(self, key: str) -> str | None:
        try:
            text = self.get_item(self.prefix + key)
        except (JsException, AttributeError):  # some web views have no storage at all
            return None
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        try:
            self.set_item(self.prefix + key, text)
        except (JsException, AttributeError):
            return False
        return True

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self.storage.removeItem(self.prefix + key)

    def names(self) -> list[str]:
        try:
            keys = list(window.Object.keys(self.storage))
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]
