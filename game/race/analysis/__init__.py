"""Explains races to people: the coach, the review, the puzzles and the best moments."""
