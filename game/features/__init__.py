"""One folder for each feature, with its state, its views and its actions."""
