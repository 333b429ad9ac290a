"""The history's sheets: who plays here, the shelf, finished games, and each person's profile."""
