"""The art is read when it is first needed, which must not hold up the event loop."""

from collections.abc import Callable
from contextvars import ContextVar

_MAY_READ = ContextVar("may read files", default=True)


class _NeedsAFile(Exception):
    pass


def draw_if_loaded(draw: Callable[[], bytes]) -> bytes | None:
    """``None`` if the picture needs art that has yet to be read. A deck takes some 50 ms."""
    before = _MAY_READ.set(False)
    try:
        return draw()
    except _NeedsAFile:
        return None
    finally:
        _MAY_READ.reset(before)


def about_to_read() -> None:
    """Call it before reading a file, so that ``draw_if_loaded`` can give up."""
    if not _MAY_READ.get():
        raise _NeedsAFile
