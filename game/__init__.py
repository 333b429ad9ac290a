"""Gorila: two table games, in Python, for the browser."""
