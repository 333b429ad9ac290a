"""The race's user interface: its views, animations, words and input."""
