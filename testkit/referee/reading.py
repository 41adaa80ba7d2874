"""Reading the bot's messages as a player does."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bot.wording.voice import CREATURES
from engine import Rank
from testkit.loopback import Channel, Interaction, Message, Version
from testkit.loopback.components import Button
from testkit.referee.custom_ids import (
    Control,
    MaidButton,
    Pick,
    TableButton,
    TournamentButton,
    read,
)

CONFIRMATIONS = ("You asked", "You took")
"""How a hand begins once its player's ask has been made."""
CHOICE = re.compile(
    r"^(?:-# )?(?:✅ You’ll ask|📝 \*\*Your plan|.*Following your plan|.*, so I didn’t ask) ?.+$"
    r"|Shall I ask for .+$",
    re.MULTILINE,
)
"""What a player is told of an ask that they have sealed or planned."""
_REMARK = re.compile(r" \S+ \*\w+: “[^”]*”\*")
_SENTENCE_END = re.compile(r"(?<=[.!❌])(?<!\\.) |\n")
_ASKER = r"(?P<asker>.+?)(?:’s stand-in 🤖)?"
_MISS = re.compile(rf"{_ASKER} asked (?P<target>.+) for (?P<wanted>.+?)(?: and .+)?\.")
"""Earlier releases told a catch this way too."""
_CATCHES = re.compile(rf"(?!🎣){_ASKER} took (?P<hauls>.+ from .+)\.")
"""A result's highlight, which has the rod, only recalls a catch."""
_TAKE = re.compile(r"(.+) took (?:the card that (.+) pushed up|(.+)’s (card \d+))")
PUSHED_UP = "the card that was pushed up"
_OWN_TAKE = re.compile(r"(?:## 😱 .+\n)?\W*You took ")
_NONE = re.compile(r", but (.+) (?:had no more|had no|didn’t have) (.+)$")
_HAUL = re.compile(r"(.+?) from (.+?)(?:, |$)")
_NUMBER = re.compile(r"^(?:an?|two|three) ")
_PLURAL_NAMES = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
_PLURALS = {
    spelling: name
    for rank, name in zip(Rank, _PLURAL_NAMES.split(), strict=True)
    for spelling in (rank.symbol, f"{rank.symbol}s", name[:-1])
} | {creature * count: creature for creature in CREATURES for count in (2, 3)}


class Shown(Protocol):
    """A message, from whichever Discord."""

    @property
    def text(self) -> str: ...

    @property
    def buttons(self) -> Sequence[Button]: ...


class Told(NamedTuple):
    asker: str
    target: str
    wanted: str


def asks_in(text: str) -> list[Told]:
    """Those of a story as the channel tells it. In Old Maid, what is wanted is a position."""
    told = []
    for sentence in _SENTENCE_END.split(_REMARK.sub("", text).replace("**", "")):
        sentence = sentence.removeprefix("-# ")
        if miss := _MISS.fullmatch(sentence):
            told.append(Told(**miss.groupdict()))
        elif catches := _CATCHES.fullmatch(sentence):
            asks = [
                (target, _NUMBER.sub("", cards))
                for haul, target in _HAUL.findall(_NONE.sub("", catches["hauls"]))
                for cards in re.split(", | and ", haul)
            ]
            asks += _NONE.findall(catches["hauls"])
            told += [Told(catches["asker"], target, _PLURALS.get(c, c)) for target, c in asks]
        elif take := _TAKE.match(sentence):
            told.append(Told(take[1], take[2] or take[3], take[4] or PUSHED_UP))
    return told


def asks_told(channel: Channel) -> list[Told]:
    """A call is left out, which tells again what was taken from its player."""
    story = (m.text for m in channel.messages if not m.latest.content)
    return asks_in("\n".join(story))


def labels(message: Shown) -> list[str]:
    return [button.label for button in message.buttons]


def has_controls(message: Shown) -> bool:
    """The button with which a lobby's call can be turned off does not count."""
    return any(not (b.custom_id or "").startswith("gf:alerts:") for b in message.buttons)


def is_over(table: Shown) -> bool:
    """A lobby that closed has "New table" where a game has "Rematch"."""
    first, *others = labels(table) or [""]
    ways_on, extras = ("Rematch", "New table", "Standings"), ("Review", "Details", "Leaderboard")
    return first in ways_on and set(others) <= {*extras, "Menu"}


def is_a_table(message: Shown) -> bool:
    """Whether it has controls, and is not a tournament's own message."""
    if not has_controls(message):
        return False
    return not isinstance(first_control(message), TournamentButton)


def is_table_line(message: Shown) -> bool:
    """Whether it calls the players of a tournament's table to their thread."""
    return message.text.startswith("🐟 Go Fish tournament")


def is_invitation(call: Shown) -> bool:
    """Whether it calls people to a lobby, and not to a turn."""
    openings = "has opened a (Go Fish )?table|is waiting for a rematch|has invited you"
    return bool(re.search(openings, call.text))


def invited_friend(lobby: Shown) -> int | None:
    found = re.search(r"<@(\d+)> is invited", lobby.text)
    return int(found[1]) if found else None


def is_check_in_call(message: Shown) -> bool:
    return message.text.startswith("⏰ The Go Fish tournament starts")


def invites_to_a_tournament(message: Shown) -> bool:
    return message.text.startswith("🎣 A new Go Fish tournament")


def tournament_of(message: Message) -> int | None:
    """By the buttons that it was posted with."""
    control = first_control(message.versions[0])
    return control.tournament if isinstance(control, TournamentButton) else None


def time_in(message: Shown) -> int:
    """The first that it shows. On a night's lobby, that is its start."""
    found = re.search(r"<t:(\d+):", message.text)
    assert found
    return int(found[1])


def tells_a_result(call: Message) -> bool:
    return (call.push or "").startswith("🏁")


def first_control(message: Shown) -> Control | None:
    """Of the kinds that checks look into. A lobby's offer of All at once comes before Join."""
    return next(filter(None, (read(button.custom_id) for button in message.buttons)), None)


def first_button(table: Shown) -> TableButton:
    """It names the table, and the version that the message shows."""
    control = first_control(table)
    assert isinstance(control, TableButton)
    return control


def live_tables(channel: Channel) -> list[Message]:
    return [message for message in channel.messages if is_a_table(message) and not is_over(message)]


def names_a_champion(message: Message) -> bool:
    return message.text.startswith("🏆 You won the Go Fish tournament")


def calls_in(channel: Channel) -> list[Message]:
    """Every message that has pinged anyone there, deleted or not, but for a tournament's own."""
    pings = (message for message in channel.posted.values() if message.pinged)
    own = (is_table_line, names_a_champion, is_check_in_call, invites_to_a_tournament)
    return [each for each in pings if not any(is_one(each) for is_one in own)]


def awaited(table: Shown) -> list[int]:
    """The people whom it names: one in turn, and all at once those who have yet to choose."""
    found = re.search(r"<@.+>, your turn", table.text)
    return [int(each) for each in re.findall(r"<@(\d+)>", found[0])] if found else []


def whose_turn(table: Shown) -> int | None:
    return next(iter(awaited(table)), None)


def is_hand(message: Shown) -> bool:
    return "Your hand" in message.text


def hand_line(text: str) -> str | None:
    found = re.search(r"^(?:-# )?Your hand: (.+)$", text, re.MULTILINE)
    return found[1] if found else None


def sealed_line(hand: Shown) -> str:
    """The ask that it shows as sealed, without bold. Empty if there is none."""
    return _rest_of_line(hand, "You’ll ask ")


def plan_line(hand: Shown) -> str:
    """The asks that it shows as planned, without bold. Empty if there are none."""
    return _rest_of_line(hand, "(?:Your plan: ask|Following your plan:) ")


def _rest_of_line(shown: Shown, opening: str) -> str:
    found = re.search(f"{opening}(.+)", shown.text.replace("**", ""))
    return found[1] if found else ""


def picks(hand: Shown, *, disabled_too: bool = False, plans_too: bool = False) -> dict[str, Pick]:
    """The buttons that make or seal an ask, by ``custom_id``."""
    names = (b.custom_id for b in hand.buttons if b.custom_id and (disabled_too or not b.disabled))
    found = {name: control for name in names if isinstance(control := read(name), Pick)}
    return {name: pick for name, pick in found.items() if plans_too or not pick.ahead}


def maid_buttons(hand: Shown, kind: str = "") -> list[str]:
    """The ``custom_id`` of each that is for ``take`` or ``tease`` or, by default, for either."""
    names = (button.custom_id or "" for button in hand.buttons)
    return [name for name in names if isinstance(read(name), MaidButton) and kind in name]


def tells_of_own_move(hand: Shown) -> bool:
    """Whether it begins with a move that its reader made, in either game."""
    return hand.text.startswith(CONFIRMATIONS) or bool(_OWN_TAKE.match(hand.text))


def answer_to(interaction: Interaction) -> Version | None:
    """The first thing shown that is not a "thinking" placeholder."""
    return next((version for version in interaction.answers if version.text), None)


def confirms_an_ask(interaction: Interaction) -> bool:
    """Whether the answer tells of the ask, with no refusal above it.

    A hand that has only sealed or planned the ask, or is too late to, begins with the news of an
    earlier one.
    """
    answer = answer_to(interaction)
    if answer is None or not answer.text.startswith(CONFIRMATIONS) or sealed_line(answer):
        return False
    tapped = read(interaction.data.get("custom_id"))
    if isinstance(tapped, Pick) and tapped.ahead:
        news, before = answer.text.partition("\n")[0], interaction.clicked
        return not (CHOICE.search(answer.text) or (before and before.text.startswith(news)))
    return True
