"""How Expert plays All at once with three players, where its network loses to Regular.

It goes for the likeliest book, allowing for quicker players, and otherwise keeps its secrets.
"""

from math import prod

from engine.ask import Ask
from engine.knowledge import Knowledge, Odds
from engine.view import View

CARD = 0.05
"""What a card is worth, in books: gained by a catch that makes no book, lost by being revealed."""
POUNCE = 0.8
"""The chance that a quicker player who holds a rank asks someone who has shown it."""


def best_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    odds, hands, quicker = Odds(knowledge), knowledge.ledger.hands, view.quicker
    book_size = view.rules.book_size

    def unspoilt(ask: Ask) -> float:
        """The chance that nobody quicker takes the rank from the asker or the player asked."""
        shown = {seat for seat in (ask.seat, ask.target) if hands[seat].shown[ask.rank]}
        return prod(1 - POUNCE * odds.holds(seat, ask.rank) for seat in quicker if shown - {seat})

    def merit(ask: Ask) -> tuple[float, float]:
        held, catch = view.holding(ask.rank), odds.catch(ask)
        could_book = held + knowledge.at_most(ask.target, ask.rank) >= book_size
        book = odds.holds_most(ask.target, ask.rank) if could_book else 0.0
        gathered = held + odds.expected(ask.target, ask.rank) / catch if catch else 0.0
        gain = book + (catch - book) * CARD * min(gathered, book_size - 1)
        revealed = 0 if hands[ask.seat].shown[ask.rank] else held
        return unspoilt(ask) * gain - (1 - book) * CARD * revealed, catch

    asks = list(view.legal_asks())
    if not view.pile_size:
        # A sure miss would draw nothing and learn nothing, so the deal might never end.
        asks = [ask for ask in asks if not knowledge.sure_miss(ask)] or asks
    merits = {ask: merit(ask) for ask in asks}
    best = max(merits.values())
    return [ask for ask, its in merits.items() if its == best]
