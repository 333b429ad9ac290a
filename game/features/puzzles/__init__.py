"""The daily puzzle, its calendar and the extra puzzles."""
