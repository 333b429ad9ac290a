"""The one error that the commands show as a sentence instead of a traceback."""


class ToolError(Exception):
    """Something that the person at the terminal can put right."""
