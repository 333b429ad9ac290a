"""Ships as `socket` and as `subprocess`. A page has neither, but asyncio's defaults name these."""

AF_UNSPEC, AI_PASSIVE = 0, 1
PIPE = -1
