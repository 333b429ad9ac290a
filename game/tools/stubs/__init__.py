"""Stubs: small modules that the build adds to the page's library, or puts in place of its own."""
