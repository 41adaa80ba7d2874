"""The errors with which Discord refuses a request."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from testkit.loopback.payload import Json

INVALID_FORM = 50035

FieldPath = tuple[str | int, ...]


class Refusal(NamedTuple):
    status: int
    code: int
    message: str
    path: FieldPath = ()
    """In an invalid form, the keys and indexes that lead to the field at fault."""

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.path))}: {self.message}" if self.path else self.message

    def body(self) -> Json:
        if self.code != INVALID_FORM:
            return {"code": self.code, "message": self.message}
        errors: Json = {"_errors": [{"code": "BASE_TYPE_INVALID", "message": self.message}]}
        for key in reversed(self.path):
            errors = {str(key): errors}
        return {"code": self.code, "message": "Invalid Form Body", "errors": errors}


class Refuse(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


UNAUTHORIZED = Refusal(401, 0, "401: Unauthorized")
NO_SUCH_ROUTE = Refusal(404, 0, "404: Not Found")
RATE_LIMITED = Refusal(429, 0, "You are being rate limited.")
UNKNOWN_CHANNEL = Refusal(404, 10003, "Unknown Channel")
UNKNOWN_MEMBER = Refusal(404, 10007, "Unknown Member")
UNKNOWN_ROLE = Refusal(404, 10011, "Unknown Role")
UNKNOWN_MESSAGE = Refusal(404, 10008, "Unknown Message")
UNKNOWN_WEBHOOK = Refusal(404, 10015, "Unknown Webhook")
UNKNOWN_INTERACTION = Refusal(404, 10062, "Unknown interaction")
TOO_LARGE = Refusal(413, 40005, "Request entity too large")
ALREADY_ANSWERED = Refusal(400, 40060, "Interaction has already been acknowledged.")
TOO_MANY_FOLLOW_UPS = Refusal(
    400, 40094, "This interaction has hit the maximum number of follow up messages"
)
MISSING_ACCESS = Refusal(403, 50001, "Missing Access")
WIDGET_DISABLED = Refusal(403, 50004, "Widget Disabled")
NOT_THE_AUTHOR = Refusal(403, 50005, "Cannot edit a message authored by another user")
EMPTY_MESSAGE = Refusal(400, 50006, "Cannot send an empty message")
MISSING_PERMISSIONS = Refusal(403, 50013, "Missing Permissions")
WRONG_CHANNEL_TYPE = Refusal(400, 50024, "Cannot execute action on this channel type")
EXPIRED_TOKEN = Refusal(401, 50027, "Invalid Webhook Token")
THREAD_ARCHIVED = Refusal(400, 50083, "Thread is archived")
ENTRY_POINT_REMOVED = Refusal(
    400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."
)
THREAD_EXISTS = Refusal(400, 160004, "A thread has already been created for this message")
THREAD_LOCKED = Refusal(403, 160005, "Thread is locked")
AUTOMOD = Refusal(400, 200000, "Message was blocked by automatic moderation")


def require(condition: object, rule: str, *path: str | int) -> None:
    """Refuse a payload that breaks one of Discord's limits, in the field at ``path``."""
    if not condition:
        raise Refuse(Refusal(400, INVALID_FORM, rule, path))


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Put ``path`` before the path of any field that is refused in the block."""
    try:
        yield
    except Refuse as refused:
        if refused.refusal.code == INVALID_FORM:
            refused.refusal = refused.refusal._replace(path=(*path, *refused.refusal.path))
        raise
