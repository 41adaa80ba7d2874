"""The buttons and menus that have been shown, and forgeries of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from testkit.loopback import Channel, Loopback, Version
from testkit.loopback.components import Kind, walk
from testkit.referee.custom_ids import Control, read
from tests.process.monkey import odd
from tests.release.test_buttons import POSTED

LONGEST_ID = 100
SHARE = "share"
"""The field of a control that posts its page to the channel."""
WITH_AN_ACTION = ("table", "tournament", "listing", "privacy", "admin", "daily")
"""The kinds of control whose first field says what they do. Their other fields are numbers."""
UNREADABLE = "unreadable"
PINNED_TABLE = "81"
"""The table that the ids in ``POSTED`` name."""
UNRELEASED = (
    *("gf:games:0", "gf:clear:81:1", "gf:at-once:81:True", "gf:pick:81:1:0:1:what:0:7::True"),
    *("gf:report", "gf:new-table", "gf:new-table:pairs"),
    *("gf:skip-tips:81", "gf:details:81:1", "gf:table:second_table:81:0:0"),
    *("gf:maid", "gf:maid-open:2:::False", "gf:maid-take:81:1:0:0", "gf:maid-tease:81:0:0:True"),
    *("gf:maid-board:False:False:1:", "gf:maid-board:False:False:1:share"),
    *("gf:daily:show", "gf:daily:choose", "gf:daily:off"),
    *("gf:nights:False:1::season:", "gf:nights:False:1:share:season:", "gf:standings:81:1"),
    *("gf:tournament-set:81:turn_time:60", "gf:tournament-time:81"),
    *("gf:champion:show", "gf:champion:choose"),
    *(f"gf:tournament:{action}:81:0" for action in ("check_in", "take_seat", "own_table")),
    *(f"gf:tournament:{action}:81:0" for action in ("all_at_once", "take_turns", "rules")),
    *(f"gf:tournament:{action}:81:0" for action in ("set_time", "stop_repeating")),
)
"""No release has posted these yet."""


@dataclass(frozen=True)
class Offer:
    """A button or menu that can be used."""

    custom_id: str
    values: tuple[str, ...] | None
    """``None`` for a button. Empty for a menu that Discord fills, such as one of roles."""


def offers(version: Version) -> list[Offer]:
    return [
        Offer(
            part["custom_id"],
            None
            if part["type"] == Kind.BUTTON
            else tuple(option["value"] for option in part.get("options", ())),
        )
        for part in walk(version.components)
        if "custom_id" in part and not part.get("disabled")
    ]


def controls(version: Version) -> list[Control]:
    """Those of its buttons that the checks look into, disabled ones too."""
    return list(filter(None, (read(button.custom_id) for button in version.buttons)))


def known_ids() -> Iterator[str]:
    """An id of every kind of control, and one for each action or step that a kind can have.

    Nothing else in the monkey knows which controls the bot has.
    """
    yield from UNRELEASED
    yield from POSTED


def kind_of(custom_id: str) -> str:
    """Such as ``table join``. A forgery that is of no known kind is ``unreadable``."""
    kind = _kind_as_written(custom_id)
    known = kind in _known_kinds() or kind.partition(" ")[0] in _known_kinds()
    return kind if known else UNREADABLE


@cache
def _known_kinds() -> set[str]:
    return set(map(_kind_as_written, known_ids()))


def _kind_as_written(custom_id: str) -> str:
    match custom_id.split(":"):
        case ["gf", kind, action, *numbers] if kind in WITH_AN_ACTION:
            return f"{kind} {action}" if all(map(_is_storable, numbers)) else UNREADABLE
        case ["gf", kind, *fields] if SHARE in fields:
            return f"{kind} {SHARE}"
        case ["gf", "review", *_, "moment"]:
            return "review moment"
        case ["gf", "set", table, *_]:
            return "set of a table" if table else "set of a server"
        case ["gf", kind, *_]:
            return kind
    return UNREADABLE


def _is_storable(field: str) -> bool:
    return field.isdecimal() and int(field) < 2**63


class Seen:
    """Every version that had a control, and every control, as the bot shows them."""

    def __init__(self, discord: Loopback) -> None:
        self._discord = discord
        self._read = 0
        self._versions = defaultdict[tuple[Channel, int | None], list[Version]](list)
        self._by_kind = defaultdict[str, list[Offer]](list)
        for custom_id in known_ids():
            self._by_kind[kind_of(custom_id)].append(Offer(custom_id, None))

    def versions(self, channel: Channel, audience: int | None) -> Sequence[Version]:
        """Oldest first, with those that have been edited away or deleted."""
        self._catch_up()
        return self._versions[channel, audience]

    def forgery(self, rng: Random, ids: Sequence[int]) -> Offer:
        """Anyone's control from anywhere, often altered. ``ids`` are those worth aiming it at."""
        self._catch_up()
        alike = self._by_kind[rng.choice(sorted(self._by_kind))]
        offer = rng.choice(alike[-20:] if rng.random() < 0.5 else alike)
        fields = offer.custom_id.split(":")
        if ids and rng.random() < 0.6:
            fields = [str(rng.choice(ids)) if _is_an_id(field) else field for field in fields]
        if rng.random() < 0.4:
            at = rng.randrange(min(2, len(fields) - 1), len(fields))
            fields[at] = rng.choice(odd.NUMBERS) if rng.random() < 0.8 else odd.text(rng, 20)
        if rng.random() < 0.05:
            fields = rng.choice([fields[:-1], [*fields, "1"], [odd.text(rng)]])
        values = offer.values
        if rng.random() < (0.1 if values is None else 0.5):
            values = (rng.choice(odd.NUMBERS), odd.text(rng, LONGEST_ID))
        return Offer(":".join(fields)[:LONGEST_ID], values)

    def _catch_up(self) -> None:
        for version in self._discord.versions[self._read :]:
            if found := offers(version):
                self._versions[version.message.channel, version.audience].append(version)
            for offer in found:
                self._by_kind[kind_of(offer.custom_id)].append(offer)
        self._read = len(self._discord.versions)


def _is_an_id(field: str) -> bool:
    return field == PINNED_TABLE or (field.isdecimal() and len(field) > 12)
