"""Marks the parts of a sentence that a browser must not translate, such as a name."""

# Unicode keeps these two for a program's own use, so no name or sentence has them.
VERBATIM, END_VERBATIM = "\ufdd0", "\ufdd1"


def verbatim(text: str) -> str:
    return VERBATIM + text + END_VERBATIM


def unmarked(text: str) -> str:
    return text.replace(VERBATIM, "").replace(END_VERBATIM, "")
