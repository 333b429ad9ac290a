"""Records from outside, as files and links, and their limits."""
