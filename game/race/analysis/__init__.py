"""What a position is worth, put for people: the coach and the review."""
