"""Ships as `_colorize`, which `traceback` imports, and colours nothing.

A page shows no terminal's colours, and the real module spends a tenth of Python's start on making
its themes.
"""

from types import SimpleNamespace


class NoColours:
    def __getattr__(self, _name: str) -> str:
        return ""


def can_colorize(**_options: object) -> bool:
    return False


def get_theme(**_options: object) -> SimpleNamespace:
    return SimpleNamespace(traceback=NoColours())
