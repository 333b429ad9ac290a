"""What a position is worth, put for people: the coach, the review and the best moments."""
