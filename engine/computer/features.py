"""What the expert notices about an ask."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ask import Ask
from engine.knowledge import Knowledge, Odds
from engine.view import View


class Features(NamedTuple):
    """The inputs of a network, each scaled to be near one. A change here calls for retraining."""

    # The player asked
    catch: float
    sure_catch: float
    sure_miss: float
    book: float
    """The chance that they hold the rest of the book."""
    theirs: float
    """How many of the rank they hold, on average."""
    theirs_proven: float
    their_hand: float
    their_wait: float
    """How far round the table they sit."""
    their_longest: float
    """The most that they are known to hold of any one rank."""
    their_tries: float
    """How often they have missed with this rank."""
    their_latest: float
    """Whether their latest miss was with it."""

    # The other opponents, together
    others: float
    others_proven: float

    # The asker's cards of the rank
    two_held: float
    three_held: float
    secret: float
    """Whether the ask would be the first that the table hears of them."""
    unshown: float
    suspected: float
    """The share of the asker's hidden cards that, to the table, could be of the rank."""

    # The rest of the rank
    in_pile: float
    any_in_pile: float
    lucky: float
    half_gone: float
    """Whether one of its two pairs is down."""

    # The deal
    pile: float
    pile_gone: float
    lateness: float
    last_draw: float
    """Whether the pile will be gone by the asker's next turn."""
    finish_first: float
    """Whether, at a card a turn, the asker is first to ask once the pile is gone."""
    finish_wait: float
    """How far round the table that player sits."""
    crowd: float
    careless: float
    """The share of the opponents who have been seen to pass up a sure catch."""
    my_hand: float
    sure_ranks: float
    """How many of the asker's ranks an opponent is known to hold."""
    shown_ranks: float
    """How many of them the table has heard of."""


def describe(view: View, knowledge: Knowledge) -> Iterator[tuple[Ask, Features]]:
    """Each ask worth a thought. With no pile to draw from, a sure miss is not."""
    odds, pile, players = Odds(knowledge), knowledge.pile, view.players
    opponents = [seat for seat in range(players) if seat != view.seat]
    proven = {
        card.rank: sum(knowledge.at_least(seat, card.rank) for seat in opponents)
        for card in view.hand
    }
    sure_ranks = sum(map(bool, proven.values()))
    careless = sum(knowledge.ledger.hands[seat].passes_up for seat in opponents) / len(opponents)
    for ask in view.legal_asks():
        target, rank = ask.target, ask.rank
        mine, seen = knowledge.ledger.hands[ask.seat], knowledge.ledger.hands[target]
        held, sure_miss = knowledge.at_least(ask.seat, rank), knowledge.sure_miss(ask)
        if not held or (sure_miss and not view.pile_size):
            continue
        theirs, in_pile = odds.expected(target, rank), odds.expected(pile, rank)
        in_play = knowledge.ledger.in_play[rank]
        could_book = held + knowledge.at_most(target, rank) >= view.rules.book_size
        features = Features(
            catch=odds.catch(ask),
            sure_catch=knowledge.sure_catch(ask),
            sure_miss=sure_miss,
            book=odds.holds_most(target, rank) if could_book else 0.0,
            theirs=theirs,
            theirs_proven=knowledge.at_least(target, rank),
            their_hand=view.hand_sizes[target] / 8,
            their_wait=(target - ask.seat) % players / players,
            their_longest=max(seen.shown.values()) / 2,
            their_tries=min(seen.fished_for.count(rank), 4) / 2,
            their_latest=rank in seen.fished_for[-1:],
            others=in_play - held - in_pile - theirs,
            others_proven=proven[rank] - knowledge.at_least(target, rank),
            two_held=held == 2,
            three_held=held == 3,
            secret=mine.shown[rank] == 0,
            unshown=held - mine.shown[rank],
            suspected=min(mine.exposure[rank] / max(mine.hidden, 1), 1.0),
            in_pile=in_pile,
            any_in_pile=odds.holds(pile, rank),
            lucky=4 * in_pile / max(view.pile_size, 1),
            half_gone=in_play == 2,
            pile=view.pile_size / 20,
            pile_gone=view.pile_size == 0,
            lateness=players / (players + view.pile_size),
            last_draw=view.pile_size <= players,
            finish_first=view.pile_size % players == 0,
            finish_wait=view.pile_size % players / players,
            crowd=players / 4,
            careless=careless,
            my_hand=len(view.hand) / 8,
            sure_ranks=sure_ranks / 2,
            shown_ranks=sum(map(bool, mine.shown.values())) / 4,
        )
        yield ask, features
