"""The trail game's user interface: its views, animations, words and input."""
