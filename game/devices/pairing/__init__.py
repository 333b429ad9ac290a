"""How two devices find each other, by showing and scanning codes."""
