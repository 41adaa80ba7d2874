"""Decks that deal the hands a test asks for."""

from itertools import zip_longest

from engine import DECK, Card
from engine.cards import read_cards


def stacked(*hands: str, pile: str = "", dealer: int | None = None) -> tuple[Card, ...]:
    """The 52 cards, top first, that deal ``hands`` to seats 0, 1, ... in the order written.

    ``pile`` is the top of the pile; the unused cards lie below it, aces first. The dealer is the
    last seat unless named, so seat 0 starts. Write each hand in full, at the size the rules deal.
    """
    first = 0 if dealer is None else (dealer + 1) % len(hands)
    in_turn = [read_cards(hand) for hand in hands[first:] + hands[:first]]
    sizes = [len(hand) for hand in in_turn]
    if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
        raise ValueError(f"dealing one card at a time cannot give hands of {sizes}")
    top = [card for lap in zip_longest(*in_turn) for card in lap if card] + [*read_cards(pile)]
    if twice := sorted({str(card) for card in top if top.count(card) > 1}):
        raise ValueError(f"named twice: {' '.join(twice)}")
    return (*top, *(card for card in DECK if card not in top))
