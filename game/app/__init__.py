"""The parts that every feature stands on: the router, the open table, overlays and ports."""
