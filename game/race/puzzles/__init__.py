"""The race's puzzles."""
