"""A message to be sent, put together from ``parts``."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from itertools import pairwise
from math import ceil
from typing import Self

import discord
import orjson
from discord import ButtonStyle, ui

from bot.ui.controls import Control, encode
from bot.ui.parts import (
    Box,
    Button,
    File,
    MenuRow,
    Part,
    Picture,
    Row,
    Rule,
    Section,
    Text,
    View,
    clipped,
)
from bot.wording import Words

SEA = discord.Colour(0x1B9AAA)
GOLD = discord.Colour(0xF2B134)
TEXT_LENGTH = 4000
BUTTONS_IN_A_ROW = 3
"""Discord allows five, but a phone wraps the row unless their labels are very short."""
PLAIN_TEXT_LENGTH = 2000


@dataclass
class Screen:
    """Each method adds a part below the others and returns the screen."""

    accent: discord.Colour | None = SEA
    """The colour of the box around it all. ``None`` leaves the box out."""
    items: list[Part] = field(default_factory=list)
    uploads: dict[str, Callable[[], bytes]] = field(default_factory=dict)
    above: list[Text] = field(default_factory=list)
    """Text that stands above the box, where lines are longer."""
    text_only: bool = False
    """Puts text in the place of each picture."""

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(item, Picture) for item in self.items)

    @property
    def has_controls(self) -> bool:
        return any(isinstance(item, Row | MenuRow | Section) for item in self.items)

    @property
    def length(self) -> int:
        """The characters that count towards Discord's limit."""
        return sum(len(text.content) for text in self._texts())

    @property
    def wording(self) -> str:
        return "\n".join(text.content for text in self._texts())

    def without_pictures(self) -> Self:
        uploads = {name: draw for name, draw in self.uploads.items() if not name.endswith(".png")}
        plain = replace(self, items=[], uploads=uploads)
        for item in self.items:
            if isinstance(item, Picture | Text):
                plain.text(item.instead if isinstance(item, Picture) else item.content)
            else:
                plain.items.append(item)
        return plain

    def add(self, other: Self) -> Self:
        self.items += other.items
        self.uploads |= other.uploads
        return self

    def text(self, *lines: str | None) -> Self:
        """Add the lines that are not empty, to the text just above if there is one."""
        if content := "\n".join(filter(None, lines)):
            if self.items and isinstance(above := self.items[-1], Text):
                above.content += "\n" + content
            else:
                self.items.append(Text(content))
        return self

    def text_above(self, *lines: str) -> Self:
        self.above += [Text("\n".join(lines))] if lines else []
        return self

    def rule(self) -> Self:
        if self.items:
            self.items.append(Rule())
        return self

    def picture(self, kind: str, draw: partial[bytes], alt: str, instead: str = "") -> Self:
        """``instead`` is the text that stands for it where it cannot be shown.

        The file is named for its subject, so a message that has it already can keep it.
        """
        if self.text_only:
            return self.text(instead)
        subject = orjson.dumps(draw.args, default=list)
        name = f"{kind}-{blake2b(subject, digest_size=6).hexdigest()}.png"
        self.uploads[name] = draw
        self.items.append(Picture(name, alt, instead))
        return self

    def file(self, name: str, content: bytes) -> Self:
        self.uploads[name] = lambda: content
        self.items.append(File(name))
        return self

    def buttons(self, *buttons: Button | None, in_a_row: int = BUTTONS_IN_A_ROW) -> Self:
        """Add the buttons in as few rows as will hold them, whose lengths differ by at most one."""
        if shown := list(filter(None, buttons)):
            rows = ceil(len(shown) / in_a_row)
            starts = (ceil(row * len(shown) / rows) for row in range(rows + 1))
            self.items += (Row(shown[start:end]) for start, end in pairwise(starts))
        return self

    def beside(self, text: str, accessory: Button) -> Self:
        self.items.append(Section(Text(text), accessory))
        return self

    def menu(
        self, control: Control, placeholder: str, options: Iterable[discord.SelectOption]
    ) -> Self:
        menu = ui.Select[ui.LayoutView](
            custom_id=encode(control), placeholder=placeholder, options=list(options)
        )
        self.items.append(MenuRow(menu))
        return self

    def role_menu(self, control: Control, placeholder: str, chosen: int | None) -> Self:
        menu = ui.RoleSelect[ui.LayoutView](
            custom_id=encode(control),
            placeholder=placeholder,
            min_values=0,
            default_values=[discord.Object(chosen)] if chosen else [],
        )
        self.items.append(MenuRow(menu))
        return self

    def channel_menu(self, control: Control, placeholder: str, chosen: int | None) -> Self:
        menu = ui.ChannelSelect[ui.LayoutView](
            custom_id=encode(control),
            placeholder=placeholder,
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            min_values=0,
            default_values=[discord.Object(chosen)] if chosen else [],
        )
        self.items.append(MenuRow(menu))
        return self

    def view(self) -> View:
        while (excess := self.length - TEXT_LENGTH) > 0:  # Discord would refuse all of it.
            longest = max(self._texts(), key=lambda text: len(text.content))
            longest.content = clipped(longest.content, max(len(longest.content) - excess, 1))
        boxed = self.items if self.accent is None else [Box(self.items, self.accent.value)]
        return View([*self.above, *boxed])

    def _texts(self) -> list[Text]:
        inner = [item.text for item in self.items if isinstance(item, Section)]
        return [item for item in (*self.above, *self.items) if isinstance(item, Text)] + inner


@dataclass
class PublicScreen(Screen):
    """A screen for the channel. It is made from a spectator's view, or from scores."""

    mentioned: Collection[int] = ()

    @property
    def mentions(self) -> discord.AllowedMentions:
        """One that is not allowed can show as unknown. Edits and silent posts make no sound."""
        return _allowing(self.mentioned)


@dataclass(frozen=True, slots=True)
class PlainText:
    """A public message of plain text. Notifications show nothing of one made of components."""

    content: str
    users: Collection[int] = ()
    roles: Collection[int] = ()
    """It pings these roles and ``users``, and nobody else that it mentions."""
    button: Button | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "content", clipped(self.content, PLAIN_TEXT_LENGTH))

    @property
    def pings(self) -> discord.AllowedMentions:
        return _allowing(self.users, self.roles)

    def view(self) -> ui.View:
        view = ui.View(timeout=None)
        if self.button:
            view.add_item(ui.Button(label=self.button.label, custom_id=self.button.target))
        view.stop()  # Otherwise discord.py would keep it in memory.
        return view


def button(
    label: str,
    control: Control | str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    off: bool = False,
    emoji: str | None = None,
) -> Button:
    return Button(label, encode(control), style, off, emoji)


def link(label: str, address: str) -> Button:
    return Button(label, address, ButtonStyle.link)


def switch(words: Words, control: Control, *, on: bool) -> Button:
    style = ButtonStyle.success if on else ButtonStyle.secondary
    return button(words("switch-on" if on else "switch-off"), control, style)


def notice(text: str) -> Screen:
    return Screen(accent=None).text(text)


def small(text: str) -> str:
    return f"-# {text}"


def _allowing(users: Collection[int], roles: Collection[int] = ()) -> discord.AllowedMentions:
    allowed = discord.AllowedMentions.none()
    allowed.users, allowed.roles = (
        list(map(discord.Object, ids)) or False for ids in (users, roles)
    )
    return allowed
