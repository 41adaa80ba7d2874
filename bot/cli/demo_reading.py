"""Reading the demo's channel and its threads, as a member of the server can."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simcord import MemberActor
from simcord.backend.models import Message
from simcord.builders import ChannelHandle


@dataclass(frozen=True, slots=True)
class Channels:
    home: ChannelHandle

    def find(self, id_or_name: object) -> ChannelHandle:
        """The newest such thread, or else the channel. The page gives a mention only by name."""
        found = (t for t in self.home.threads if str(id_or_name) in (str(t.id), t.name))
        return max(found, key=lambda thread: thread.id, default=self.home)

    def seen_by(self, member: MemberActor | None, channel: ChannelHandle) -> list[Message]:
        """Oldest first. ``None`` sees only the public ones."""
        stored = self.home._env.backend.messages.get(channel.id, {})
        return [m for _, m in sorted(stored.items()) if m.visible_to(member.id if member else None)]

    def threads_calling(self, member: MemberActor) -> list[ChannelHandle]:
        """Those that hang off a line which mentions them. A thread has its line's id."""
        lines = self.home._env.backend.messages[self.home.id]
        return [t for t in self.home.threads if t.id in lines and mentions(lines[t.id], member)]

    def table_of(self, member: MemberActor) -> ChannelHandle | None:
        """The thread to which they have been called, while its game is on."""
        threads = self.threads_calling(member)
        return next((t for t in threads if live_table(self.seen_by(None, t))), None)


def live_table(messages: Sequence[Message]) -> Message | None:
    public = (m for m in reversed(messages) if m.visible_to(None) and not m.content)
    return next((message for message in public if "My hand" in buttons(message)), None)


def mentions(message: Message, member: MemberActor) -> bool:
    """Only plain text counts, since a table mentions people without pinging them."""
    return f"<@{member.id}>" in message.content


def says(message: Message, text: str) -> bool:
    return any(text in part.get("content", "") for part in walk(message.components))


def buttons(message: Message, *, disabled: bool = False) -> dict[str, str]:
    """Each ``custom_id`` by its label. With ``disabled``, those that cannot be tapped too."""
    return {
        part["label"]: part["custom_id"]
        for part in walk(message.components)
        if "label" in part and "custom_id" in part and (disabled or not part.get("disabled"))
    }


def walk(value: object) -> Iterator[Mapping[str, Any]]:
    """Every object in a piece of JSON."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from walk(each)
