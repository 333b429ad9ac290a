"""Modules that the build adds to the library in the page, or puts in place of its own."""
