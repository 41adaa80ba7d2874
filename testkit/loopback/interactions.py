"""One command, click or form on its way to the bot, and the answers that its token allows."""

from __future__ import annotations

import secrets
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from testkit.loopback import commands, components, refusals
from testkit.loopback.accounts import new_id, time_of
from testkit.loopback.faults import Fault, Route
from testkit.loopback.limits import Bucket
from testkit.loopback.members import Member
from testkit.loopback.messages import EPHEMERAL, Chat, Draft, Message, Version
from testkit.loopback.payload import Json
from testkit.loopback.refusals import Refusal, Refuse, require, within

TOKEN_LIFE = 15 * 60
FOLLOW_UPS = 5
"""For each token of an app that is there by a user install alone."""


class Action(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINKING = 5
    ACKNOWLEDGE = 6
    UPDATE = 7
    SUGGESTIONS = 8
    MODAL = 9


@dataclass(slots=True)
class Outcome:
    """What came of a request. ``status`` is ``None`` while in flight, and after a reset."""

    route: Route
    fault: Fault | None
    status: int | None = None
    refusal: Refusal | None = None
    shown: Version | None = field(default=None, repr=False)
    """What it posted, or what its edit left."""

    def __str__(self) -> str:
        outcome = self.refusal or self.status or "no response"
        return f"{self.route.name} ({outcome})"


@dataclass(eq=False)
class Sender(Member):
    """A member who sends interactions.

    Nobody sleeps between them. Instead, the time in each one's id is at least ``gap`` seconds
    after the time in their last, or exactly ``after`` seconds if the interaction is given that.
    """

    register: dict[str, Interaction] = field(repr=False)
    """Where Discord looks up everyone's interactions by their tokens."""
    gap: float
    """With 0 from the start, their ids keep to Discord's clock."""

    def next_id(self, after: float | None) -> int:
        discord = self.guild.discord
        moment = discord.now()
        if previous := discord.last_interaction_ids.get(self.id):
            # Counting from the middle of the millisecond keeps rounding from shortening the gap.
            last = time_of(previous) + 0.0005
            moment = max(moment, last + self.gap) if after is None else last + after
        discord.last_interaction_ids[self.id] = new_id(moment)
        return discord.last_interaction_ids[self.id]


class Interaction:
    """Awaiting it delivers it, unless that was done already, and waits for the bot's answer."""

    def __init__(
        self,
        person: Sender,
        channel: Chat,
        action: Action,
        data: Json,
        clicked: Version | None = None,
        after: float | None = None,
    ) -> None:
        self.discord = channel.guild.discord
        self.id = person.next_id(after)
        self.made_at = self.discord.now()
        """Its id may carry a later time, which keeps one person's taps apart."""
        self.token = f"interaction-token-{secrets.token_hex(12)}"
        self.person = person
        self.channel = channel
        self.action = action
        self.data = data
        self.clicked = clicked
        self._shown_when_tapped = clicked.message.latest if clicked else None
        self.callback: Callback | None = None
        """The kind of first answer, or ``None`` if there was none in time."""
        self.answered_after: float | None = None
        self.original: Message | None = None
        self.followups: list[Message] = []
        self.shown: list[Version] = []
        """Everything posted or edited with this token, in order."""
        self.requests: list[Outcome] = []
        """Those made with this token."""
        self.choices: list[Json] = []
        self.modal: Json | None = None
        self.expired = False
        self.bucket = Bucket("webhook", limit=5, period=2)
        self._last_message_id = channel.last_message_id
        self._started: float | None = None
        self._identifies = 0
        person.register[self.token] = self

    def __repr__(self) -> str:
        answer = self.callback.name if self.callback else "no answer"
        requests = ", ".join(map(str, self.requests))
        return f"<{self.action.name} by {self.person.name}, {answer}: {self.text!r} [{requests}]>"

    def __await__(self) -> Generator[Any, None, Interaction]:
        if self._started is None:
            self.deliver()
        return self._answer().__await__()

    @property
    def answers(self) -> list[Version]:
        """``shown``, less what is public if a tap in public was only acknowledged.

        The bot borrows such a token for the table and its calls, which may precede the answer.
        """
        lent = self.callback == Callback.ACKNOWLEDGE and self.clicked and not self.clicked.audience
        return [version for version in self.shown if version.audience or not lent]

    @property
    def message(self) -> Message | None:
        """The first message that the answer posted or rewrote."""
        return next((version.message for version in self.answers), None)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (version.text for version in self.answers)))

    def deliver(self, *, late: bool = False) -> Interaction:
        """Send it to the bot, again if need be. A late one arrives with its deadline past."""
        if self._started is None:
            self._started = time.monotonic()
        if late:
            self._started -= self.discord.deadline
        self._identifies = self.discord.gateway.identifies
        self.discord.gateway.dispatch("INTERACTION_CREATE", self.payload())
        return self

    def expire(self) -> None:
        """Age the token past its 15 minutes."""
        self.expired = True

    def is_done(self) -> bool:
        """Whether, after its first answer, the person has nothing more to wait for."""
        if self.discord.gateway.identifies != self._identifies:
            return True  # The process that owed the rest of the answer is gone.
        if self.callback == Callback.THINKING:
            return self._placeholder() is None
        return self.callback != Callback.ACKNOWLEDGE or bool(self.answers) or self._spent()

    async def _answer(self) -> Interaction:
        with suppress(TimeoutError):
            await self.discord.until(lambda: self.callback, self.discord.deadline - self._age())
            await self.discord.until(self.is_done, self.discord.patience)
        return self

    def _spent(self) -> bool:
        """Whether a public button has gone since its tap, which may be the only answer."""
        if self.clicked is None or self.clicked.message.ephemeral:
            return False
        if self.clicked.message.latest is self._shown_when_tapped:
            return False
        tapped = (b.label for b in self.clicked.buttons if b.custom_id == self.data["custom_id"])
        return any(label not in self.clicked.message.labels for label in tapped)

    def _age(self) -> float:
        assert self._started is not None, "it has not been delivered"
        return time.monotonic() - self._started

    def _placeholder(self) -> Message | None:
        thinking = self.callback == Callback.THINKING
        return self.original if thinking and self.original and self.original.loading else None

    def respond(self, kind: int, draft: Draft) -> Json:
        """Take the first answer."""
        if self.callback:
            raise Refuse(refusals.ALREADY_ANSWERED)
        if (age := self._age()) >= self.discord.deadline:
            raise Refuse(refusals.UNKNOWN_INTERACTION)
        require(kind in self._callbacks(), f"a {self.action.name} has no answer {kind}", "type")
        with within("data"):
            self._carry_out(Callback(kind), draft)
        self.callback, self.answered_after = Callback(kind), age
        return self._receipt()

    def _carry_out(self, callback: Callback, draft: Draft) -> None:
        fields = draft.fields
        match callback:
            case Callback.MESSAGE:
                self.original = self._post(draft, fields)
            case Callback.THINKING:
                self.original = self._post(None, fields)
            case Callback.ACKNOWLEDGE if self.clicked:
                self.original = self.clicked.message
            case Callback.UPDATE if self.clicked:
                # Unlike a PATCH, this keeps no file unless it is listed.
                draft = Draft({"attachments": []} | fields, draft.uploads)
                self.original = self.edit(self.clicked.message, draft)
            case Callback.SUGGESTIONS:
                require(len(fields["choices"]) <= 25, "there can be 25 suggestions", "choices")
                self.choices = fields["choices"]
            case Callback.MODAL:
                parts = fields["components"]
                require(1 <= len(fields["title"]) <= 45, "a title has 1 to 45 characters", "title")
                require(1 <= len(parts) <= 5, "a modal has 1 to 5 components", "components")
                components.check_parts(parts, filenames=set())
                self.modal = fields

    def check_token(self) -> None:
        if not self.callback:
            raise Refuse(refusals.UNKNOWN_WEBHOOK)
        if self.expired or self._age() >= TOKEN_LIFE:
            raise Refuse(refusals.EXPIRED_TOKEN)

    def follow_up(self, draft: Draft) -> Message:
        if placeholder := self._placeholder():
            # The placeholder is filled in and keeps its audience, whatever the follow-up asks for.
            return self.edit(placeholder, draft)
        if len(self.followups) >= FOLLOW_UPS and not self.channel.guild.has_app:
            raise Refuse(refusals.TOO_MANY_FOLLOW_UPS)
        self.followups.append(self._post(draft, draft.fields))
        return self.followups[-1]

    def find(self, name: str) -> Message:
        """A message that this token may fetch, edit or delete."""
        for message in filter(None, [self.original, *self.followups]):
            named = message is self.original if name == "@original" else name == str(message.id)
            if named and not (message.deleted or message.channel.deleted):
                return message
        raise Refuse(refusals.UNKNOWN_MESSAGE)

    def edit(self, message: Message, draft: Draft) -> Message:
        message.edit(draft)
        self.shown.append(message.latest)
        return message

    def _post(self, draft: Draft | None, fields: Json) -> Message:
        forced = self.channel.guild.forces_private(self.person)
        audience = self.person.id if forced or (fields.get("flags") or 0) & EPHEMERAL else None
        message = self.channel.post(self.discord.bot, draft, audience=audience)
        message.replies_to = self.original or (self.clicked.message if self.clicked else None)
        self.shown.append(message.latest)
        return message

    def _callbacks(self) -> set[Callback]:
        if self.action == Action.AUTOCOMPLETE:
            return {Callback.SUGGESTIONS}
        allowed = {Callback.MESSAGE, Callback.THINKING}
        if self.clicked:
            allowed |= {Callback.ACKNOWLEDGE, Callback.UPDATE}
        return allowed if self.action == Action.MODAL_SUBMIT else allowed | {Callback.MODAL}

    def _receipt(self) -> Json:
        about: Json = {"id": str(self.id), "type": self.action}
        resource: Json = {"type": self.callback}
        if self.original:
            about["response_message_id"] = str(self.original.id)
            about["response_message_loading"] = self.original.loading
            about["response_message_ephemeral"] = self.original.ephemeral
            if self.callback in (Callback.MESSAGE, Callback.UPDATE):
                resource["message"] = self.original.latest.payload()
        return {"interaction": about, "resource": resource}

    def _owners(self) -> Json:
        """Whose installs the interaction came by. A tap may come by someone else's."""
        guild, owners = self.channel.guild, {}
        if guild.has_app:
            owners[str(commands.GUILD_INSTALL)] = str(guild.id)
        lenders = () if guild.has_app else guild.members
        if installer := next((each for each in (self.person, *lenders) if each.has_app), None):
            owners[str(commands.USER_INSTALL)] = str(installer.id)
        return owners

    def payload(self) -> Json:
        guild, person = self.channel.guild, self.person
        payload = guild.interaction_fields(person) | {
            "id": str(self.id),
            "application_id": str(self.discord.bot.id),
            "type": self.action,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload() | {"last_message_id": self._last_message_id},
            "app_permissions": str(self.channel.app_permissions),
            "locale": person.locale,
            "context": guild.context,
            "authorizing_integration_owners": self._owners(),
            "entitlements": [],
            "attachment_size_limit": 10 * 2**20,
        }
        return payload | ({"message": self.clicked.payload()} if self.clicked else {})
