"""The five daily puzzles, their calendar and the extra puzzles."""
