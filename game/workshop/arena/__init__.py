"""Plays a bot against the characters. It needs no page, and runs in the sandbox or a terminal."""
