"""Looking back at a game: stepping through it, and its most telling moments."""
