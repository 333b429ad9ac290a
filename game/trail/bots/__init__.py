"""The bots that play the trail game."""
