"""The trail game on a screen."""
