"""Reads a gettext .po file, with no package, as `replay` and the page have none."""

import json
import re
from collections.abc import Callable
from gettext import c2py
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
    for part, quoted in ENTRY_PART.findall(source):
        text = json.loads(CONTINUATION.sub("", quoted), strict=False)  # C's escapes are JSON's
        if part == "msgid":
            forms[key := text] = []
        else:
            forms[key].append(text)
    [header] = forms.pop("")
    [rule] = PLURAL_RULE.findall(header)
    return Catalogue(forms, c2py(rule))
