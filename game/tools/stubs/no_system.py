"""Ships in place of `socket` and `subprocess`, which asyncio imports and a page cannot use.

It has only the constants that asyncio needs as default arguments.
"""

AF_UNSPEC, AI_PASSIVE = 0, 1
PIPE = -1
