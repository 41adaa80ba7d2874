"""Messages, with every version that each one has had, and the chat that holds them."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from testkit.loopback import components, refusals
from testkit.loopback.accounts import Account, new_id, timestamp
from testkit.loopback.components import Button
from testkit.loopback.members import Community
from testkit.loopback.payload import Json
from testkit.loopback.permissions import MANAGE_THREADS
from testkit.loopback.refusals import Refuse, require

EPHEMERAL, LOADING, SILENT, V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
GUILD_MESSAGES_INTENT = 1 << 9


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    size: int
    sha256: str
    data: bytes | None = field(repr=False)
    description: str | None = None
    id: int = field(default_factory=new_id)


class Draft(NamedTuple):
    """What a request asks a message to say. Uploads are keyed by the ``n`` of ``files[n]``."""

    fields: Json
    uploads: dict[str, Upload]


class _Reading(NamedTuple):
    texts: list[str]
    buttons: list[Button]


@lru_cache(maxsize=1024)
def _read(components_json: str) -> _Reading:
    """A player who is waiting reads the same screens again after every request."""
    parts = json.loads(components_json)
    return _Reading(components.texts(parts), components.buttons(parts))


@dataclass(frozen=True, slots=True)
class Version:
    """A message as it stood between two edits."""

    message: Message = field(repr=False)
    flags: int = 0
    content: str = ""
    files: tuple[Upload, ...] = ()
    # These are kept as JSON text, which is smaller, since a long run holds very many versions.
    components_json: str = "[]"
    embeds_json: str = "[]"
    id: int = field(default_factory=new_id)

    @property
    def audience(self) -> int | None:
        """The id of the only person who could see this, or ``None`` if it was public."""
        return self.message.audience

    @property
    def components(self) -> list[Json]:
        parts: list[Json] = json.loads(self.components_json)
        return parts

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.content, *_read(self.components_json).texts]))

    @property
    def buttons(self) -> list[Button]:
        return list(_read(self.components_json).buttons)

    @property
    def alt_texts(self) -> list[str]:
        return [item.get("description") or "" for item in components.pictures(self.components)]

    @property
    def everything(self) -> str:
        """Every string that reached the audience's clients, shown or not. Search it for leaks."""
        files = [[file.filename, file.description] for file in self.files]
        sent = [self.content, self.components, json.loads(self.embeds_json), files]
        return "\n".join(components.strings(sent))

    def edited(self, draft: Draft) -> Version:
        """The next version. Fields that the draft leaves out stay as they are."""
        fields = draft.fields
        flags = self.flags & ~LOADING | (fields.get("flags") or 0) & V2
        content = fields.get("content", self.content) or ""
        parts = (fields["components"] or []) if "components" in fields else self.components
        embeds = fields.get("embeds", json.loads(self.embeds_json)) or []
        files = self._files_after(draft)
        require(
            not (flags & V2 and (content or embeds)), "V2 excludes content and embeds", "content"
        )
        require(len(content) <= 2000, "content holds 2000 characters", "content")
        require(len(files) <= 10, "a message holds 10 files", "attachments")
        components.check_message(parts, {file.filename for file in files}, v2=bool(flags & V2))
        if not (content or parts or embeds or files):
            raise Refuse(refusals.EMPTY_MESSAGE)
        texts, version_id = (json.dumps(parts), json.dumps(embeds)), self.message.discord.new_id()
        return Version(self.message, flags, content, files, *texts, version_id)

    def _files_after(self, draft: Draft) -> tuple[Upload, ...]:
        listed = {str(item["id"]): item for item in draft.fields.get("attachments") or ()}
        keep_all = "attachments" not in draft.fields
        kept = [file for file in self.files if keep_all or str(file.id) in listed]
        added = [
            replace(file, description=listed.get(number, {}).get("description"))
            for number, file in draft.uploads.items()
        ]
        return (*kept, *added)

    def payload(self) -> Json:
        message = self.message
        parts, attachments = self._as_received()
        return {
            "id": str(message.id),
            "type": 0,
            "channel_id": str(message.channel.id),
            "author": message.author.payload(),
            "content": self.content if message.author.bot else "",
            "flags": self.flags,
            "components": parts,
            "embeds": json.loads(self.embeds_json),
            "attachments": attachments,
            "timestamp": timestamp(message.id),
            "edited_timestamp": None if self is message.versions[0] else timestamp(self.id),
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _as_received(self) -> tuple[list[Json], list[Json]]:
        """The components, with their files filled in, and the files that none of them shows."""

        def links(file: Upload) -> Json:
            url = f"{self.message.discord.url}/attachments/{file.id}/{file.filename}"
            return {"url": url, "proxy_url": url}

        parts, shown = self.components, set()
        by_url = {f"attachment://{file.filename}": file for file in self.files}
        for item in components.media(parts):
            if file := by_url.get(item["url"]):
                item |= links(file) | {"attachment_id": str(file.id)}
                shown.add(file.id)
        return parts, [
            {"id": str(file.id), "filename": file.filename, "size": file.size} | links(file)
            for file in self.files
            if file.id not in shown
        ]


class Message:
    """``text``, ``buttons``, ``labels`` and ``files`` are those of the latest version."""

    def __init__(self, channel: Chat, author: Account, audience: int | None) -> None:
        self.discord = channel.guild.discord
        self.id = self.discord.new_id()
        self.channel = channel
        self.author = author
        self.audience = audience
        self.versions: list[Version] = []
        self.deleted = False
        self.mentioned: frozenset[int | str] = frozenset()
        """The mentions that its post allowed: user ids, and role, everyone or here as written."""
        self.pinged: frozenset[int | str] = frozenset()
        """Those whom it notified. A silent post notifies nobody, and only marks the channel."""
        self.replies_to: Message | None = None
        """The message that its header quotes."""
        self.repeated_uploads = 0
        """How often an edit uploaded bytes that it was showing already."""

    def __repr__(self) -> str:
        seen_by = "everyone" if self.audience is None else self.audience
        return f"<Message for {seen_by}: {self.text!r} {self.labels}>"

    @property
    def latest(self) -> Version:
        return self.versions[-1]

    @property
    def text(self) -> str:
        return self.latest.text

    @property
    def buttons(self) -> list[Button]:
        return self.latest.buttons

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def files(self) -> tuple[Upload, ...]:
        return self.latest.files

    @property
    def ephemeral(self) -> bool:
        return self.audience is not None

    @property
    def loading(self) -> bool:
        """Whether it is still the "thinking" placeholder of a deferral."""
        return bool(self.latest.flags & LOADING) and not self.deleted

    @property
    def silent(self) -> bool:
        return bool(self.latest.flags & SILENT)

    @property
    def push(self) -> str | None:
        """The text of the notification that posting it sent, if any. A V2 message's is empty."""
        return self.versions[0].content if self.pinged else None

    @property
    def under_deleted_header(self) -> bool:
        """Whether its header quotes a message that is gone, or that its audience cannot see."""
        above = self.replies_to
        return above is not None and (above.deleted or above.audience not in (None, self.audience))

    def show(self, version: Version) -> None:
        self.versions.append(version)
        self.channel.log.append(version)

    def edit(self, draft: Draft) -> None:
        if self.channel.deleted:
            raise Refuse(refusals.UNKNOWN_CHANNEL)
        if self.deleted:
            raise Refuse(refusals.UNKNOWN_MESSAGE)
        if self.channel.archived and not self.ephemeral:
            raise Refuse(refusals.THREAD_ARCHIVED)
        showing = {file.sha256 for file in self.files}
        self.show(self.latest.edited(draft))
        self.report("MESSAGE_UPDATE")
        self.repeated_uploads += sum(file.sha256 in showing for file in draft.uploads.values())

    def delete(self) -> None:
        """Remove it, as the bot, a moderator, or a person dismissing an ephemeral would."""
        self.deleted = True
        if not self.ephemeral:
            self.channel.report("MESSAGE_DELETE", {"id": str(self.id)})

    def report(self, event: str) -> None:
        """Discord sends an ephemeral message's events under the intent for direct messages."""
        if not self.ephemeral:
            self.channel.report(event, self.latest.payload())


class Chat(ABC):
    """The messages of one channel. Each version that they show is added to ``log``."""

    def __init__(self, guild: Community, id_: int, log: list[Version]) -> None:
        self.guild = guild
        self.id = id_
        self.log = log
        self.last_message_id: str | None = None
        """The newest public message, even if it has been deleted since."""
        self.deleted = self.archived = self.locked = False
        self.posted: dict[int, Message] = {}
        """Every message ever made here, ephemeral and deleted ones too, oldest first."""

    @property
    def messages(self) -> list[Message]:
        """The public messages that are still there, oldest first."""
        return [m for m in self.posted.values() if not (m.deleted or m.ephemeral)]

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    @abstractmethod
    def app_permissions(self) -> int: ...

    @abstractmethod
    def payload(self) -> Json: ...

    @abstractmethod
    def check_access(self) -> None:
        """Raise ``Refuse`` unless the bot can see this channel."""

    @abstractmethod
    def _before_public_post(self, version: Version) -> None:
        """Make any change that this post brings about in the channel itself."""

    def post(
        self,
        author: Account,
        draft: Draft | None,
        *,
        audience: int | None = None,
        parse: tuple[str, ...] = ("users",),
    ) -> Message:
        """Add a message. With no draft, it is a "thinking" placeholder."""
        if self.deleted:
            raise Refuse(refusals.UNKNOWN_CHANNEL)
        if self.locked and audience is None and not self.app_permissions & MANAGE_THREADS:
            raise Refuse(refusals.THREAD_LOCKED)
        message = Message(self, author, audience)
        flags = 0 if audience is None else EPHEMERAL
        if draft is None:
            version = Version(message, flags | LOADING)
        else:
            flags |= (draft.fields.get("flags") or 0) & SILENT
            version = Version(message, flags).edited(draft)
            allowed = draft.fields.get("allowed_mentions")
            mentioned = pings(version.text, {"parse": parse} if allowed is None else allowed)
            message.mentioned = mentioned if audience is None else frozenset()
            message.pinged = frozenset() if flags & SILENT else message.mentioned
        if audience is None:
            self._before_public_post(version)
        message.show(version)
        self.posted[message.id] = message
        if audience is None:
            self.last_message_id = str(message.id)
        message.report("MESSAGE_CREATE")
        return message

    def purge(self, messages: list[Message]) -> None:
        """Delete them at once, as a moderator's bot would."""
        for message in messages:
            message.deleted = True
        self.report("MESSAGE_DELETE_BULK", {"ids": [str(each.id) for each in messages]})

    def report(self, event: str, fields: Json) -> None:
        """Tell a bot that can see this channel, and has asked for its messages' events."""
        try:
            self.check_access()
        except Refuse:
            return
        place = {"channel_id": str(self.id), "guild_id": str(self.guild.id)}
        self.guild.discord.gateway.dispatch(event, fields | place, GUILD_MESSAGES_INTENT)

    def find(self, message_id: int) -> Message:
        """A message as the channel routes find it, which leaves out ephemeral ones."""
        message = self.posted.get(message_id)
        if message is None or message.deleted or message.ephemeral:
            raise Refuse(refusals.UNKNOWN_MESSAGE)
        return message


def pings(text: str, allowed: Json) -> frozenset[int | str]:
    """Whom a new post notifies, given its ``allowed_mentions``."""
    parse = allowed.get("parse") or ()

    def mentioned(kind: str, pattern: str) -> list[str]:
        listed = set(map(str, allowed.get(kind) or ()))
        require(
            not (listed and kind in parse), f"it both parses and lists {kind}", "allowed_mentions"
        )
        return [found for found in re.findall(pattern, text) if kind in parse or found in listed]

    return frozenset(
        [int(user) for user in mentioned("users", r"<@!?(\d+)>")]
        + [f"<@&{role}>" for role in mentioned("roles", r"<@&(\d+)>")]
        + mentioned("everyone", r"@everyone|@here")
    )
