"""What a button or menu stands for, and its ``custom_id``.

Buttons already posted must keep working: never change a code or the order of fields, and give
each new field a default.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform

from pydantic import Field, TypeAdapter, ValidationError

Number = Annotated[int, Field(ge=0, lt=2**63)]
SHARE = "share"
"""The ``tag`` of a control that posts its page to the channel."""
DOUBLE_TAP = 1.0
"""Seconds within which a second tap is taken for a slip of the finger."""
BETWEEN_SWITCHES = 0.5
"""People go from one switch to another faster than they read a new screen."""

_PREFIX = "gf"


@dataclass_transform(frozen_default=True)
class Control:
    """Each subclass is a frozen dataclass, whose code and fields make up the id.

    A field named ``tag`` keeps apart the ids of buttons that would otherwise be the same.
    """

    code: ClassVar[str]
    is_move: ClassVar[bool] = False
    _repeat_after: ClassVar[float]

    def __init_subclass__(cls, code: str, repeat_after: float = DOUBLE_TAP) -> None:
        cls.code, cls._repeat_after = code, repeat_after
        dataclass(frozen=True)(cls)

    @property
    def group(self) -> Hashable:
        """The same for controls that people tap one after another on purpose."""
        return self.code

    @property
    def repeat_after(self) -> float:
        """Seconds after this tap for which the rest of its group is ignored."""
        return self._repeat_after


C = TypeVar("C", bound=Control)


def control_id(code: str, *values: object) -> str:
    """The way to lead to another feature, whose controls cannot be imported."""
    return ":".join((_PREFIX, code, *["" if each is None else f"{each}" for each in values]))


def encode(control: Control | str) -> str:
    return (
        control if isinstance(control, str) else control_id(control.code, *vars(control).values())
    )


def decode(custom_id: str, *kinds: type[C]) -> C | None:
    """``None`` for an id that is of none of these kinds, or that the bot could not have made."""
    by_code = {kind.code: kind for kind in kinds}
    match custom_id.split(":"):
        case [prefix, code, *values] if prefix == _PREFIX and code in by_code:
            names = [field.name for field in fields(by_code[code])]  # type: ignore[arg-type]
            given = {
                name: value if value or name == "tag" else None
                for name, value in zip(names, values, strict=False)
            }
            with suppress(ValidationError):
                control: C = _reader(by_code[code]).validate_python(given)
                return control if len(values) <= len(names) else None
    return None


def read_number(value: str) -> int | None:
    """A menu's value as an id or a count. ``None`` for one that the database could not hold."""
    return int(value) if value.isdecimal() and len(value) < 20 and int(value) < 2**63 else None


_reader: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
