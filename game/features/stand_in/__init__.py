"""Handing a seat of a running game to someone else."""
