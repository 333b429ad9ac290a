"""Ships as `asyncio`: futures and tasks, without the loops, streams and processes of a real system.

Pyodide brings its own loop, and makes a future of each promise.
"""

from asyncio import events
from asyncio.coroutines import *  # noqa: F403
from asyncio.events import *  # noqa: F403
from asyncio.exceptions import *  # noqa: F403
from asyncio.futures import *  # noqa: F403
from asyncio.runners import *  # noqa: F403
from asyncio.tasks import *  # noqa: F403

DefaultEventLoopPolicy = vars(events)["_BaseDefaultEventLoopPolicy"]
