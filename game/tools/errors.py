"""Defines the error that the commands show as a sentence instead of a traceback."""


class ToolError(Exception):
    """A failure that the person at the terminal can put right."""
