"""Keeping one person's slow work from holding up every table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(max_workers=1)
"""One thread ends work in the order that it began, so an older hand cannot replace a newer."""


async def in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)


async def in_thread_if(slow: bool, work: Callable[[], T]) -> T:
    """Quick work stays on the event loop, since the trip to a thread would cost more than it."""
    return await in_thread(work) if slow else work()
