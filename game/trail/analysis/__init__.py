"""Works out how each player did in a finished trail game."""
