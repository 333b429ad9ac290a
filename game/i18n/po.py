"""Reads a gettext .po file, with no package, as `replay` and the page have none."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

ENTRY_PART = re.compile(r'^(msgid|msgstr)(?:\[\d+\])?\s+((?:".*"\s*)+)', re.MULTILINE)
CONTINUATION = re.compile(r'"\s*\n\s*"')
PLURAL_RULE = re.compile(r"plural=([^;\n]+)")


class Catalogue(NamedTuple):
    forms: dict[str, list[str]]  # by key: one text, or one for each plural form
    form_for: Callable[[int], int]  # the language's plural rule


def read(source: str) -> Catalogue:
    forms: dict[str, list[str]] = {}
    key = ""
    parts, quoted = zip(*ENTRY_PART.findall(source), strict=True)
    as_json = f"[{CONTINUATION.sub('', ','.join(quoted))}]"  # C's escapes are JSON's
    for part, text in zip(parts, json.loads(as_json, strict=False), strict=True):
        if part == "msgid":
            forms[key := text] = []
        else:
            forms[key].append(text)
    [header] = forms.pop("")
    [rule] = PLURAL_RULE.findall(header)
    return Catalogue(forms, plural_rule(rule))


def plural_rule(source: str) -> Callable[[int], int]:
    """The commonest is spelt out, as gettext's parser is slow to start."""
    if source.strip("()") == "n != 1":
        return lambda count: int(count != 1)
    from gettext import c2py

    return c2py(source)
