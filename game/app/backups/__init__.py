"""Saving everything as a file, and restoring such a file after a preview."""
