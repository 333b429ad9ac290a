"""The start page, on which the players choose a game and take their seats."""
