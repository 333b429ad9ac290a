"""The session, and the screens round a game. It reaches the browser only through `ports`."""
