"""Reading the components of a message that Discord has sent back."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import discord

from bot.ui.controls import Control, decode

C = TypeVar("C", bound=Control)


def _walk(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        if isinstance(component, discord.Container | discord.ActionRow):
            yield from _walk(component.children)


def controls_in(components: Iterable[discord.Component], kind: type[C]) -> Iterator[C]:
    buttons = (part for part in _walk(components) if isinstance(part, discord.Button))
    return filter(None, (decode(button.custom_id or "", kind) for button in buttons))
