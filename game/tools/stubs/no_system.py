"""Ships as `socket` and `subprocess`, with only the constants that asyncio's defaults name."""

AF_UNSPEC, AI_PASSIVE = 0, 1
PIPE = -1
