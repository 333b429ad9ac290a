"""The race on a screen."""
