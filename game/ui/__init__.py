"""The parts that every screen is built from: markup, drawings, widgets, keys and sounds."""
