"""What every game builds on: the match, the settings, and helpers for JSON and names."""
