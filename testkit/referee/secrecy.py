"""Accounting for every card that any message ever named."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.wording.voice import CREATURES
from engine import oldmaid
from engine.events import Booked, Drew, Gave, Received
from storage.model import TableState
from testkit.loopback import Version
from testkit.referee.custom_ids import MaidButton, read
from testkit.referee.reading import CHOICE, hand_line, maid_buttons, picks
from testkit.referee.record import (
    asks_played,
    go_fish_deals,
    old_maid_deals,
    replay,
    replay_takes,
    voice_of,
)

AS_TEXT = "\N{VARIATION SELECTOR-15}"
"""It follows a suit's sign, so that a phone does not draw the sign as an emoji."""
_CREATURE = f"[{CREATURES}]"
"""It is both a card and what an ask is for."""
CARD = rf"(?:(?:10|[2-9AJQK])[♠♥♦♣]{AS_TEXT}?|(?:Papa|Mama|Brother|Sister) [A-Z][a-z]+|{_CREATURE})"
_CARDS = rf"({CARD}(?:,? {CARD})*)"
_CLAIMS = {
    "held": re.compile(rf"(?:Your hand|Cards): {_CARDS}$", re.MULTILINE),
    "drew": re.compile(rf"You drew \*\*{_CARDS}\*\*"),
    # Release 0.1.0, which is audited up to its upgrade, told a player's catches this way.
    "moved": re.compile(rf"You (?:got|handed over) \*\*{_CARDS}\*\*"),
    "gave": re.compile(rf"took your \*\*{_CARDS}\*\*"),
    "got": re.compile(rf"(?:got you|and drew) \*\*{_CARDS}\*\*"),
    # Old Maid names its cards without bold.
    "picked": re.compile(rf"(?:You|A computer) took {_CARDS} (?:from|for you)"),
    "lost": re.compile(rf"took (?:your|the) {_CARDS}"),
    "lucky": re.compile(rf"Lucky draw: (?:\*\*)?{_CARDS}"),
    "caught": re.compile(rf"\*\*{_CARDS}\*\*(?=[^.]* from )"),
    "asked": re.compile(rf"(?: for| no| have| took| wants|,| and) ({CARD})"),
    "laid": re.compile(rf"(?:[Pp]air of|whole|the) ({_CREATURE})"),
}
_FOLDED = ("gave", "got", "picked", "lost")
"""These lines tell several moves at once, so each of their cards is a claim."""
_COUNTED = re.compile(rf"({_CREATURE})\1+")
"""Everyone is told how many cards an ask took, by repeating its creature."""
_FACE = re.compile(rf"{_CREATURE}(?= \*\w+: “| · computer, )")
"""Beside the ordinary deck, each computer has a creature for its face."""
_EXAMPLE = re.compile(rf"such as (?:{CARD}|`Crab` or `Mama Otter`)")
_CHOSEN = re.compile(rf"Who will you ask for \*\*{CARD}\*\*")
"""It repeats what the player has tapped."""
_OWN_WORDS = re.compile(rf"You hold {CARD} yourself|{CARD} is already laid down")
"""A refusal repeats the card that the player asked for."""

Known = dict[tuple[int | None, int | None], set[tuple[str, object]]]
"""By channel and person, or ``None`` for everyone: what may be shown, and as what."""


def leaks(games: list[TableState], versions: Iterable[Version]) -> Iterator[str]:
    known, pictured = _known(games), dict[str, str]()
    maids = {game.id: (game, replay_takes(played)) for game, played in old_maid_deals(games)}
    for version in versions:
        channel, audience = version.message.channel.id, version.audience
        mine, public = known[channel, audience], known[channel, None]
        wrong: Iterable[object]
        if isinstance(at := read(next(iter(maid_buttons(version)), None)), MaidButton):
            wrong = _wrong_on_an_old_maid_hand(version, *maids[at.table], at.moves)
        else:
            wrong = (c for c in _claims(version) if c not in mine and c not in public)
        for claim in wrong:
            whom = audience or "everyone"
            yield f"message {version.message.id} showed {claim} to {whom}: {version.text!r}"
        # A picture cannot be read, but it must come with its text twin, and always the same one.
        for file in version.files:
            if file.filename.startswith("hand"):
                twin = hand_line(version.text)
                if twin is None or pictured.setdefault(file.sha256, twin) != twin:
                    yield f"message {version.message.id} has the picture of another hand"


def _wrong_on_an_old_maid_hand(
    version: Version, game: TableState, states: list[oldmaid.Deal], moves: int
) -> Iterator[str]:
    """Its buttons say when it was made, so even a card that its reader took later is a leak.

    The buttons must follow from how many cards lie in a row, and so say nothing of their order.
    """
    voice, deal, seat = voice_of(game), states[moves], game.seat_of(version.audience or 0)
    if seat is None:
        yield "a player's buttons"
        return
    taken = (took.card for took in deal.events if took.card and took.take.seat == seat)
    seen = set(map(voice.card, (*states[0].hands[seat], *taken)))
    yield from set(re.findall(CARD, version.everything)) - seen
    held = [voice.card(card) for card in deal.hands[seat]]
    if hand_line(version.text) != " ".join(held):
        yield "another hand"
    if maid_buttons(version, "take"):
        places = range(len(deal.view(seat).legal_takes()))
        due = [(str(n + 1), f"gf:maid-take:{game.id}:1:{moves}:{n}") for n in places]
    else:
        due = [(card, f"gf:maid-tease:{game.id}:{moves}:{n}") for n, card in enumerate(held)]
    shown = [(b.label, re.sub(":(True|False)$", "", b.custom_id or "")) for b in version.buttons]
    if shown != due:
        yield f"the buttons {shown}"


def _claims(version: Version) -> Iterator[tuple[str, object]]:
    text = _EXAMPLE.sub("", version.everything)
    offered = picks(version, disabled_too=True, plans_too=True)
    yield from {("seat", (pick.table, pick.deal, pick.seat)) for pick in offered.values()}
    for button in version.buttons:
        if button.custom_id in offered and offered[button.custom_id].tag in ("what", "which"):
            # These buttons name what their seat could ask for.
            text = text.replace(f"\n{button.label}\n", "\n", 1)
    if any(pick.tag == "whom" and pick.rank for pick in offered.values()):
        text = _CHOSEN.sub("", text, 1)
    text = _COUNTED.sub(r"\1", _FACE.sub("", text))
    if version.audience:
        # ``choices`` accounts for what a player is told of their own sealed and planned asks.
        text = CHOICE.sub("", _OWN_WORDS.sub("", text))
    for kind, pattern in _CLAIMS.items():
        for cards in pattern.findall(text):
            each = re.findall(CARD, cards) if kind in _FOLDED else [cards]
            yield from ((kind, named) for named in each)
        text = pattern.sub("", text)
    yield from (("unexplained", card) for card in re.findall(CARD, text))


def _known(games: list[TableState]) -> Known:
    known: Known = defaultdict(set)
    for game, played in go_fish_deals(games):
        voice, public = voice_of(game), known[game.channel_id, None]
        events, states = played.deal.events, replay(played)
        asks = asks_played(played)
        public |= {(k, voice.wanted(ask)) for ask in asks for k in ("asked", "caught")}
        public |= {
            ("lucky", voice.card(e.lucky)) for e in events if isinstance(e, Drew) and e.lucky
        }
        public |= {("laid", voice.kind(e.rank)) for e in events if isinstance(e, Booked)}
        for seat, player in enumerate(game.players_of(played)):
            if player.user_id is None:
                continue
            moved = [e for e in events if isinstance(e, Received | Gave) and e.seat == seat]
            hands = {state.hands[seat] for state in states}
            known[game.channel_id, player.user_id] |= {
                ("seat", (game.id, played.number, seat)),
                *(("held", voice.cards(hand)) for hand in hands),
                *((k, voice.cards(e.cards)) for e in moved for k in ("moved", "caught")),
                *(("drew", voice.cards(e.cards)) for e in moved if isinstance(e, Received)),
                *(
                    ("gave" if isinstance(e, Gave) else "got", voice.card(card))
                    for e in moved
                    for card in e.cards
                ),
            }
    for game, maid in old_maid_deals(games):
        voice, course = voice_of(game), replay_takes(maid)
        passed = [(took.take, voice.card(took.card)) for took in maid.deal.events if took.card]
        for seat, player in enumerate(game.players_of(maid)):
            if player.user_id is not None:
                known[game.channel_id, player.user_id] |= {
                    *(("held", " ".join(map(voice.card, deal.hands[seat]))) for deal in course),
                    *(("picked", card) for take, card in passed if take.seat == seat),
                    *(("lost", card) for take, card in passed if take.giver == seat),
                }
    return known
