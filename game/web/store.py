"""Local storage, which can be blocked or full at any moment."""

from pyodide.ffi import JsException
from pyscript import window


class LocalStore:
    def __init__(self, prefix: str) -> None:
        self.prefix = prefix

    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(self.prefix + key)
        except (JsException, AttributeError):  # some web views have no storage at all
            return None
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> bool:
        try:
            window.localStorage.setItem(self.prefix + key, text)
        except (JsException, AttributeError):
            return False
        return True

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(self.prefix + key)

    def names(self) -> list[str]:
        try:
            keys = list(window.Object.keys(window.localStorage))
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]
