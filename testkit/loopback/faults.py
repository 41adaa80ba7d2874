"""What can go wrong with a request, and when it does."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from testkit.loopback import refusals
from testkit.loopback.refusals import Refusal


class Route(Enum):
    LOGIN = "GET /users/@me"
    APPLICATION = "GET /oauth2/applications/@me"
    GATEWAY = "GET /gateway/bot"
    GET_COMMANDS = "GET /applications/{application}/commands"
    SYNC_COMMANDS = "PUT /applications/{application}/commands"
    GUILDS = "GET /users/@me/guilds"
    WIDGET = "GET /guilds/{guild}/widget.json"
    MEMBER = "GET /guilds/{guild}/members/{user}"
    GIVE_ROLE = "PUT /guilds/{guild}/members/{user}/roles/{role}"
    TAKE_ROLE = "DELETE /guilds/{guild}/members/{user}/roles/{role}"
    GET_GUILD_COMMANDS = "GET /applications/{application}/guilds/{guild}/commands"
    SYNC_GUILD_COMMANDS = "PUT /applications/{application}/guilds/{guild}/commands"
    CALLBACK = "POST /interactions/{interaction}/{token}/callback"
    FOLLOW_UP = "POST /webhooks/{application}/{token}"
    TOKEN_FETCH = "GET /webhooks/{application}/{token}/messages/{message}"
    TOKEN_EDIT = "PATCH /webhooks/{application}/{token}/messages/{message}"
    TOKEN_DELETE = "DELETE /webhooks/{application}/{token}/messages/{message}"
    CHANNEL = "GET /channels/{channel}"
    EDIT_CHANNEL = "PATCH /channels/{channel}"
    HISTORY = "GET /channels/{channel}/messages"
    POST = "POST /channels/{channel}/messages"
    FETCH = "GET /channels/{channel}/messages/{message}"
    EDIT = "PATCH /channels/{channel}/messages/{message}"
    DELETE = "DELETE /channels/{channel}/messages/{message}"
    START_THREAD = "POST /channels/{channel}/messages/{message}/threads"

    @property
    def by_channel(self) -> bool:
        """Whether it is a channel's route. Unlike a token's, those count to the global limit."""
        return "/channels/" in self.value

    @property
    def by_webhook(self) -> bool:
        return "/webhooks/" in self.value


@dataclass(frozen=True)
class Fault:
    """A wait, then a refusal or a reset. With ``acts``, these come after Discord has acted."""

    refusal: Refusal | None = None
    reset: bool = False
    delay: float = 0
    gate: asyncio.Event | None = None
    retry_after: float | None = None
    acts: bool = False
    uploads_only: bool = False
    """Whether it lets a request pass that carries no file."""

    def after_acting(self) -> Fault:
        return replace(self, acts=True)


def server_error(status: int = 500) -> Fault:
    return Fault(Refusal(status, 0, f"{status}: Server Error"))


def rate_limit(retry_after: float = 0.05) -> Fault:
    return Fault(refusals.RATE_LIMITED, retry_after=retry_after)


def invalid_form(*path: str | int) -> Fault:
    """A 50035 that blames the field at ``path``."""
    return Fault(Refusal(400, refusals.INVALID_FORM, "This field is not valid.", path))


def delay(seconds: float) -> Fault:
    return Fault(delay=seconds)


def held_until(gate: asyncio.Event) -> Fault:
    """Keep the request in flight until the test sets ``gate``."""
    return Fault(gate=gate)


def upload_held_until(gate: asyncio.Event) -> Fault:
    """A slow uplink: Discord does not have a request with a file until the test sets ``gate``."""
    return Fault(gate=gate, uploads_only=True)


RESET = Fault(reset=True)
LOST_ANSWER = RESET.after_acting()
MISSING_ACCESS = Fault(refusals.MISSING_ACCESS)
MISSING_PERMISSIONS = Fault(refusals.MISSING_PERMISSIONS)
UNKNOWN_CHANNEL = Fault(refusals.UNKNOWN_CHANNEL)
UNKNOWN_MESSAGE = Fault(refusals.UNKNOWN_MESSAGE)
THREAD_ARCHIVED = Fault(refusals.THREAD_ARCHIVED)
THREAD_LOCKED = Fault(refusals.THREAD_LOCKED)
BLOCKED = Fault(refusals.AUTOMOD)

UPLOAD_BLOCKED = Fault(refusals.AUTOMOD, uploads_only=True)
UPLOAD_TOO_LARGE = Fault(refusals.TOO_LARGE, uploads_only=True)
UPLOAD_FORBIDDEN = Fault(refusals.MISSING_PERMISSIONS, uploads_only=True)

TRANSIENT = (*map(server_error, (500, 502, 503)), rate_limit(), RESET, LOST_ANSWER, delay(0.2))
"""The faults that a retry can get past."""


@dataclass(eq=False)
class Plan:
    faults: tuple[Fault, ...]
    routes: tuple[Route, ...]
    channel: object
    """The only channel whose requests it strikes, or ``None`` for all."""
    rate: float
    times: float
    hits: int = 0

    def cancel(self) -> None:
        self.times = 0


class Faults:
    """With no routes named, a plan covers them all. The earliest plan that strikes wins.

    The seed fixes the run of draws. Which request gets which draw still depends on timing.
    """

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._plans: list[Plan] = []

    def once(self, fault: Fault, *routes: Route, times: int = 1, channel: object = None) -> Plan:
        return self._add(Plan((fault,), routes, channel, 1, times))

    def always(self, fault: Fault, *routes: Route, channel: object = None) -> Plan:
        return self.at_rate(1, [fault], *routes, channel=channel)

    def at_rate(
        self, rate: float, faults: Iterable[Fault], *routes: Route, channel: object = None
    ) -> Plan:
        """Strike this share of requests, each with one of ``faults``."""
        return self._add(Plan(tuple(faults), routes, channel, rate, math.inf))

    def clear(self) -> None:
        self._plans.clear()

    def draw(self, route: Route, channel: object, *, upload: bool = False) -> Fault | None:
        for plan in self._plans:
            covered = route in (plan.routes or Route) and plan.channel in (None, channel)
            faults = [fault for fault in plan.faults if upload or not fault.uploads_only]
            if covered and faults and plan.hits < plan.times and self._rng.random() < plan.rate:
                plan.hits += 1
                return self._rng.choice(faults)
        return None

    def _add(self, plan: Plan) -> Plan:
        self._plans = [*(other for other in self._plans if other.hits < other.times), plan]
        return plan
