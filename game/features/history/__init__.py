"""The history: finished and unfinished games, people's profiles, and backups."""
