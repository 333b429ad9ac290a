"""Reads what versions 1 and 2 stored, and moves it into the ledger and onto the shelf."""
