"""The commands: serve, build and replay. They run on CPython, and never ship to the browser."""
