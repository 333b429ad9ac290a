"""A match, the settings, and what the rules of any game must provide."""
