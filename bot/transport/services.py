"""The parts that everything which talks to Discord needs, put together once."""

from dataclasses import dataclass

import discord
from cachetools import TTLCache

from bot.runtime.caches import MemberNames, PreferenceCache, ServerLanguages
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.transport.backlog import Backlog
from bot.transport.board_news import BoardNews
from bot.transport.chat import ChatActivity
from bot.transport.contact import SupportServer
from bot.transport.invitations import InvitationLimits
from bot.transport.late_calls import LateCalls
from bot.transport.throttle import Throttle
from bot.wording import Catalogue
from storage.db.database import Database

REPEAT_AFTER = 10 * 60
"""Seconds, before the same thing can be shared in a channel again."""
_REMEMBERED = 10_000


class ShareLimits:
    """Keeps the Share buttons from flooding a channel."""

    def __init__(self, clock: Clock) -> None:
        self.people = RateLimit(1 / (5 * 60), clock, at_once=3)
        self.channels = RateLimit(1 / 60, clock, at_once=6)
        self.recent = TTLCache[int, None](_REMEMBERED, REPEAT_AFTER, clock.monotonic)


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    client: discord.Client
    database: Database
    clock: Clock
    catalogue: Catalogue
    preferences: PreferenceCache
    languages: ServerLanguages
    names: MemberNames
    throttle: Throttle
    backlog: Backlog
    chat: ChatActivity
    share_limits: ShareLimits
    invitation_limits: InvitationLimits
    download_limit: RateLimit
    gesture_limit: RateLimit
    late_calls: LateCalls
    support_server: SupportServer
    board_news: BoardNews
