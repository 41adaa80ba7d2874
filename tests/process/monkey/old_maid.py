"""Which cards a game of Old Maid lets each person be shown.

A card is named only to someone who has held it, which covers its giver and its taker. The channel
is told the rank of a pair, and never a card. Cards that lie face down are only ever numbered.
"""

from collections.abc import Iterator
from itertools import accumulate

from engine import Card
from engine.oldmaid import Deal
from storage.model import TableState
from testkit.loopback import Version
from testkit.loopback.components import walk
from tests.process.monkey.reading import Claim, Said, spelt

_TELLING = ("label", "custom_id", "emoji", "disabled")


class OldMaid:
    def __init__(self, game: TableState, erased: dict[int, int | None]) -> None:
        (played,) = game.deals
        deal, self.game = played.deal, game
        dealt = Deal.start(len(deal.hands), deal.dealer, deal.deck, deal.seed)
        self._states = list(accumulate(played.actions, Deal.play, initial=dealt))
        self._moves = played.moves
        people = (erased.get(seat.user_id, seat.user_id) for seat in game.players_of(played))
        self._seats = {person: seat for seat, person in enumerate(people) if person}

    def faults_of_hand(self, version: Version, found: list[Claim], moves: int) -> Iterator[str]:
        """Its buttons say when it was made, so it may name only their cards then, and the news."""
        if (seat := self._seat_of_reader(version)) is None:
            yield "the buttons of a player"
            return
        hand = self._spelt(self._states[moves].hands[seat])
        known = {*hand, *self._in_the_news(seat, moves)}
        for claim in found:
            if not (claim.cards == hand if claim.said is Said.HAND else known >= set(claim.cards)):
                yield str(claim)
        if not self._shows_only_positions(version, seat, moves):
            yield "face-down cards that can be told apart"

    def explains(self, version: Version, claim: Claim) -> bool:
        """For a page that does not say when it was made, such as a safe player's."""
        if (seat := self._seat_of_reader(version)) is None:
            return False
        if claim.said is Said.HAND:
            return any(claim.cards == self._spelt(state.hands[seat]) for state in self._states)
        return self._seen(seat, len(self._states) - 1) >= set(claim.cards)

    def _shows_only_positions(self, version: Version, seat: int, moves: int) -> bool:
        """The buttons that take a card differ by their numbers alone, but for one that is up."""
        parts = (part for part in walk(version.components) if "custom_id" in part)
        if not (row := [part for part in parts if ":maid-take:" in part["custom_id"]]):
            return True
        state, styles = self._states[moves], [part["style"] for part in row]
        if state.turn != seat or max(map(styles.count, styles)) < len(styles) - 1:
            return False
        return [{k: v for k, v in part.items() if v and k in _TELLING} for part in row] == [
            {"label": str(at + 1), "custom_id": f"gf:maid-take:{self.game.id}:1:{moves}:{at}"}
            for at in range(len(state.hands[state.view(None).giver]))
        ]

    def _in_the_news(self, seat: int, moves: int) -> tuple[str, ...]:
        """The cards that they have taken or lost, from their own last move on."""
        made = enumerate(self._moves[:moves])
        last = max((n for n, move in made if move.seat == seat and not move.by_computer), default=0)
        events = self._states[moves].events[last:]
        return self._spelt(tuple(took.card for took in events if took.involves(seat)))

    def _seat_of_reader(self, version: Version) -> int | None:
        here = version.message.channel.id == self.game.channel_id
        return self._seats.get(version.audience) if here else None

    def _seen(self, seat: int, moves: int) -> set[str]:
        taken = (took.card for took in self._states[moves].events if took.take.seat == seat)
        return set(self._spelt((*self._states[0].hands[seat], *taken)))

    def _spelt(self, cards: tuple[Card, ...]) -> tuple[str, ...]:
        """In the order in which they lie."""
        return tuple(name for card in cards for name in spelt(self.game.options, [card]))
