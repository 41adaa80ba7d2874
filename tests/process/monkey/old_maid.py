"""Which cards a game of Old Maid lets each person be shown.

A card is named only to someone who has held it, which covers its giver and its taker. The channel
is told the rank of a pair, and never a card.
"""

from collections.abc import Iterator
from itertools import accumulate

from engine import Card
from engine.oldmaid import Deal
from storage.model import TableState
from testkit.loopback import Version
from tests.process.monkey.reading import Claim, Said, spelt


class OldMaid:
    def __init__(self, game: TableState, erased: dict[int, int | None]) -> None:
        (played,) = game.deals
        deal, self.game = played.deal, game
        dealt = Deal.start(len(deal.hands), deal.dealer, deal.deck, deal.seed)
        self._states = list(accumulate(played.actions, Deal.play, initial=dealt))
        people = (erased.get(seat.user_id, seat.user_id) for seat in game.players_of(played))
        self._seats = {person: seat for seat, person in enumerate(people) if person}

    def faults_of_hand(self, version: Version, found: list[Claim], moves: int) -> Iterator[str]:
        """Its buttons say when it was made, so a card that its reader took later is a leak."""
        if (seat := self._seat_of_reader(version)) is None:
            yield "the buttons of a player"
            return
        hand, seen = self._spelt(self._states[moves].hands[seat]), self._seen(seat, moves)
        for claim in found:
            if not (claim.cards == hand if claim.said is Said.HAND else seen >= set(claim.cards)):
                yield str(claim)

    def explains(self, version: Version, claim: Claim) -> bool:
        """For a page that does not say when it was made, such as a safe player's."""
        if (seat := self._seat_of_reader(version)) is None:
            return False
        if claim.said is Said.HAND:
            return any(claim.cards == self._spelt(state.hands[seat]) for state in self._states)
        return self._seen(seat, len(self._states) - 1) >= set(claim.cards)

    def _seat_of_reader(self, version: Version) -> int | None:
        here = version.message.channel.id == self.game.channel_id
        return self._seats.get(version.audience) if here else None

    def _seen(self, seat: int, moves: int) -> set[str]:
        taken = (took.card for took in self._states[moves].events if took.take.seat == seat)
        return set(self._spelt((*self._states[0].hands[seat], *taken)))

    def _spelt(self, cards: tuple[Card, ...]) -> tuple[str, ...]:
        """In the order in which they lie."""
        return tuple(name for card in cards for name in spelt(self.game.options, [card]))
