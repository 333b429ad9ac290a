"""What every screen is made of: markup, drawings, widgets, and input as values."""
