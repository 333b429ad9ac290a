"""Finds the daily puzzles, and checks them."""
