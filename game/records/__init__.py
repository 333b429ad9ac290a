"""A game is its record: the set-up and a list of events. This package reads and writes them."""
