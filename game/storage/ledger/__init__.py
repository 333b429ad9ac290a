"""The ledger: facts about people and games, from which every figure is derived."""
