"""The standings during a game, and the podium and ranking at its end."""
