"""Opening a game from a link or a file, and sharing one."""
