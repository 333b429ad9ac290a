"""Who plays the trail game when no person does."""
