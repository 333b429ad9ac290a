"""¡De esa manera!, the real-time card game of arrows."""
