"""Adapters: the only code that touches the browser. `game.app.ports` says what each is for."""
