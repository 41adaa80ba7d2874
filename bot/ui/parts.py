"""The components of a message, as plain values that know their JSON.

discord.py's own are made to stay in memory and take clicks, and are slower to build.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from discord import ButtonStyle, ui

Json = dict[str, Any]
Menu = ui.Select[ui.LayoutView] | ui.RoleSelect[ui.LayoutView] | ui.ChannelSelect[ui.LayoutView]

LABEL_LENGTH = 80
OPTION_LENGTH = 100
PLACEHOLDER_LENGTH = 150
ALT_TEXT_LENGTH = 1024
ADDRESS_LENGTH = 512


def clipped(text: str, most: int) -> str:
    """Discord refuses a whole message for one text that is too long, and names can make it so."""
    return text if len(text) <= most else text[: most - 1] + "…"


class _Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    SECTION = 9
    TEXT = 10
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17


@dataclass(slots=True)
class Text:
    content: str

    def json(self) -> Json:
        return {"type": _Kind.TEXT, "content": self.content}


@dataclass(slots=True)
class Rule:
    def json(self) -> Json:
        return {"type": _Kind.SEPARATOR, "divider": True, "spacing": 1}


@dataclass(slots=True)
class Picture:
    name: str
    alt: str
    instead: str = ""

    def json(self) -> Json:
        alt = clipped(self.alt, ALT_TEXT_LENGTH)
        item = {"media": {"url": f"attachment://{self.name}"}, "description": alt}
        return {"type": _Kind.GALLERY, "items": [item]}


@dataclass(slots=True)
class File:
    name: str

    def json(self) -> Json:
        return {"type": _Kind.FILE, "file": {"url": f"attachment://{self.name}"}}


@dataclass(slots=True)
class Button:
    label: str
    target: str
    """Its ``custom_id`` or, in the link style, its address."""
    style: ButtonStyle
    off: bool = False
    emoji: str | None = None

    def __post_init__(self) -> None:
        self.label = clipped(self.label, LABEL_LENGTH)

    def json(self) -> Json:
        button = {
            "type": _Kind.BUTTON,
            "style": self.style.value,
            "label": self.label,
            "url" if self.style is ButtonStyle.link else "custom_id": self.target,
            "disabled": self.off,
        }
        return button | {"emoji": {"name": self.emoji}} if self.emoji else button


@dataclass(slots=True)
class Row:
    buttons: Sequence[Button]

    def json(self) -> Json:
        return {"type": _Kind.ROW, "components": [button.json() for button in self.buttons]}


@dataclass(slots=True)
class MenuRow:
    menu: Menu

    def __post_init__(self) -> None:
        self.menu.placeholder = clipped(self.menu.placeholder or "", PLACEHOLDER_LENGTH)
        for option in self.menu.options if isinstance(self.menu, ui.Select) else ():
            option.label = clipped(option.label, OPTION_LENGTH)
            option.description = option.description and clipped(option.description, OPTION_LENGTH)

    def json(self) -> Json:
        return {"type": _Kind.ROW, "components": [self.menu.to_component_dict()]}


@dataclass(slots=True)
class Section:
    text: Text
    beside: Button

    def json(self) -> Json:
        components = [self.text.json()]
        return {"type": _Kind.SECTION, "components": components, "accessory": self.beside.json()}


Part = Text | Rule | Picture | File | Row | MenuRow | Section


@dataclass(slots=True)
class Box:
    parts: Sequence[Part]
    colour: int

    def json(self) -> Json:
        components = [part.json() for part in self.parts]
        return {"type": _Kind.CONTAINER, "accent_color": self.colour, "components": components}


class View(ui.LayoutView):
    """Hands parts to discord.py."""

    def __init__(self, parts: Sequence[Part | Box]) -> None:
        super().__init__(timeout=None)
        self._parts = parts
        # discord.py keeps a live view in memory. Clicks are routed by id, which outlasts restarts.
        self.stop()

    def to_components(self) -> list[Json]:
        return [part.json() for part in self._parts]

    def has_components_v2(self) -> bool:
        return True
