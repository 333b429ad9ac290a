"""The workshop, a page in which people write a bot for the race and let it play."""
