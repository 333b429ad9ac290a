"""Pig, a dice game of push your luck. docs/adding-a-game.md explains this example."""
