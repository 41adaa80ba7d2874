"""What the expert notices about an ask."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import isclose, prod
from typing import NamedTuple

from engine.ask import Ask
from engine.cards import Rank, Suit
from engine.computer import manners, tells
from engine.knowledge import Knowledge, Odds
from engine.rules import Ending
from engine.view import View

LONG_AGO = 10
"""After this many asks, people are taken to have forgotten that a rank was mentioned."""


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
    """How often they have missed with this rank since they last had none."""
    their_latest: float
    """Whether their latest miss was with it."""
    their_hidden: float
    their_ranks: float
    """How many ranks they have shown."""
    their_variety: float
    """The share of their misses that were with a rank new to them."""
    their_favourite: float
    """Whether they have shown the rank, and no other that is longer."""
    their_last: float
    """Whether their whole hand is proven to be of the rank."""
    keeps_turn: float
    """The chance of a catch or a lucky draw."""
    elsewhere: float
    """The best chance that any one other opponent holds the rank."""

    # The other opponents, together
    others: float
    others_proven: float

    # Who else is after the rank
    open_hands: float
    """How many opponents may hold it without having shown it."""
    bigger_hands: float
    """How many of ``open_hands`` are bigger than the asker's, and so likely to be asked first."""
    hunted: float
    """Whether an opponent's latest miss was with it."""
    favourite: float
    """Whether it is any opponent's longest shown rank."""

    # The asker's cards of the rank
    two_held: float
    three_held: float
    secret: float
    """Whether the ask would be the first that the table hears of them."""
    unshown: float
    suspected: float
    """The share of the asker's hidden cards that, to the table, could be of the rank."""
    none_held: float
    exposure: float
    unmentioned: float
    """How long ago the asker last asked or was asked for it. People forget."""
    named: float
    """How many of the asker's cards of the rank the table knows the suit of."""
    sure_book: float
    """Whether the opponents are proven to hold the rest of the book between them."""
    best_bets: float
    """The best chance of a catch or, with exact cards, of catching every card that is missing."""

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
    """How far round the table the player sits who is first to ask once the pile is gone."""
    crowd: float
    careless: float
    """The share of the opponents who have been seen to pass up a sure catch."""
    my_hand: float
    sure_ranks: float
    """How many of the asker's ranks an opponent is known to hold."""
    shown_ranks: float
    """How many of the asker's ranks the table has heard of."""
    lead: float
    my_ranks: float
    smallest_hand: float
    at_stake: float
    """How many of the asker's other shown ranks an opponent is likely to hold."""
    books_waiting: float
    """How many of the asker's other ranks are likely to have no card left in the pile."""
    safe_ranks: float
    """How many ranks the asker has shown and no opponent is proven to hold."""

    # The house rules
    pairs: float
    early: float
    first_out: float
    exact_card: float
    hand_over_one: float
    ask_any_rank: float
    pass_to_asked: float


def describe(
    view: View, knowledge: Knowledge, factors: Sequence[float]
) -> Iterator[tuple[Ask, Features]]:
    """Each ask worth a thought. ``factors`` say how much to read into the opponents' tells."""
    ledger, rules, pile, players = knowledge.ledger, view.rules, knowledge.pile, view.players
    odds = Odds(knowledge, [tells.exposure(seen, factors) for seen in ledger.hands])
    chances = {ask: odds.catch(ask) for ask in _plausible_asks(view, knowledge)}
    best_bets, me = _best_bets(chances), next(iter(chances)).seat
    mine, my_ranks = ledger.hands[me], {card.rank for card in view.hand}
    opponents = {seat: seen for seat, seen in enumerate(ledger.hands) if seat != me}
    longest = {seat: max(seen.shown.values()) for seat, seen in opponents.items()}
    ranks = my_ranks | best_bets.keys()
    proven = {rank: sum(knowledge.at_least(seat, rank) for seat in opponents) for rank in ranks}
    holds = {rank: {seat: odds.holds(seat, rank) for seat in opponents} for rank in ranks}
    at_stake = {rank: max(holds[rank].values()) for rank in my_ranks if mine.shown[rank]}
    waiting = {rank: 1 - odds.holds(pile, rank) for rank in my_ranks}
    careless = sum(seen.passes_up for seen in opponents.values()) / len(opponents)
    sure_ranks = sum(proven[rank] > 0 for rank in my_ranks)
    safe_ranks = sum(not proven[rank] for rank in at_stake)
    lead = len(view.books[me]) - max(len(view.books[seat]) for seat in opponents)
    smallest_hand = min(view.hand_sizes[seat] for seat in opponents)

    for rank, by_target in _candidates(chances, knowledge).items():
        held, in_play = knowledge.at_least(me, rank), ledger.in_play[rank]
        in_pile = odds.expected(pile, rank)
        lucky = in_pile / max(view.pile_size, 1) * rules.draws_can_be_lucky
        open_hands = [seat for seat, chance in holds[rank].items() if chance]
        open_hands = [seat for seat in open_hands if not knowledge.at_least(seat, rank)]
        bigger_hands = sum(view.hand_sizes[seat] > len(view.hand) for seat in open_hands)
        hunted = any(tells.hunting(seen) == rank for seen in opponents.values())
        fond = [seat for seat, seen in opponents.items() if 0 < seen.shown[rank] == longest[seat]]
        unmentioned = ledger.asks - mine.mentioned_at.get(rank, -LONG_AGO)
        for target, asks in by_target.items():
            ask, seen, theirs = asks[0], opponents[target], odds.expected(target, rank)
            catch, theirs_proven = chances[ask], knowledge.at_least(target, rank)
            could_book = held + knowledge.at_most(target, rank) >= rules.book_size
            features = Features(
                catch=catch,
                sure_catch=knowledge.sure_catch(ask),
                sure_miss=knowledge.sure_miss(ask),
                book=odds.holds_most(target, rank) if could_book else 0.0,
                theirs=theirs,
                theirs_proven=theirs_proven,
                their_hand=view.hand_sizes[target] / 8,
                their_wait=(target - me) % players / players,
                their_longest=longest[target] / 2,
                their_tries=min(seen.chased.get(rank, 0), 4) / 2,
                their_latest=tells.hunting(seen) == rank,
                their_hidden=seen.hidden / 8,
                their_ranks=sum(map(bool, seen.shown.values())) / 4,
                their_variety=len(set(seen.fished_for)) / max(len(seen.fished_for), 1),
                their_favourite=target in fond,
                their_last=theirs_proven == view.hand_sizes[target],
                keeps_turn=catch + (1 - catch) * lucky,
                elsewhere=max(its * (seat != target) for seat, its in holds[rank].items()),
                others=in_play - held - in_pile - theirs,
                others_proven=proven[rank] - theirs_proven,
                open_hands=len(open_hands) / 2,
                bigger_hands=min(bigger_hands, 2),
                hunted=hunted,
                favourite=bool(fond),
                two_held=held == 2,
                three_held=held == 3,
                secret=mine.shown[rank] == 0,
                unshown=held - mine.shown[rank],
                suspected=min(mine.exposure[rank] / max(mine.hidden, 1), 1.0),
                none_held=held == 0,
                exposure=min(mine.exposure[rank], 4) / 2,
                unmentioned=min(unmentioned / LONG_AGO, 1.0),
                named=sum(card.rank == rank for card in mine.named),
                sure_book=held + proven[rank] >= rules.book_size,
                best_bets=best_bets[rank],
                in_pile=in_pile,
                any_in_pile=odds.holds(pile, rank),
                lucky=4 * lucky,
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
                shown_ranks=len(at_stake) / 4,
                lead=lead / 4,
                my_ranks=len(my_ranks) / 6,
                smallest_hand=smallest_hand / 4,
                at_stake=sum(at_stake.values()) - at_stake.get(rank, 0.0),
                books_waiting=sum(waiting.values()) - waiting.get(rank, 0.0),
                safe_ranks=safe_ranks / 2,
                pairs=rules.pairs,
                early=rules.ending == Ending.EARLY,
                first_out=rules.ending == Ending.FIRST_OUT,
                exact_card=rules.exact_card,
                hand_over_one=rules.hand_over_one and not (rules.pairs or rules.exact_card),
                ask_any_rank=rules.ask_any_rank,
                pass_to_asked=rules.pass_to_asked,
            )
            yield from ((ask, features) for ask in asks)


def _plausible_asks(view: View, knowledge: Knowledge) -> list[Ask]:
    """A rank that the asker lacks is worth asking for only from someone who seems to hold it."""
    return [
        ask
        for ask in manners.polite_asks(view, knowledge)
        if knowledge.at_least(ask.seat, ask.rank)
        or knowledge.at_least(ask.target, ask.rank)
        or ask.rank in knowledge.ledger.hands[ask.target].chased
    ]


def _best_bets(chances: dict[Ask, float]) -> dict[Rank, float]:
    bets: dict[Rank, dict[Suit | None, float]] = defaultdict(dict)
    for ask, chance in chances.items():
        bets[ask.rank][ask.suit] = max(bets[ask.rank].get(ask.suit, 0.0), chance)
    return {rank: prod(by_suit.values()) for rank, by_suit in bets.items()}


def _candidates(
    chances: dict[Ask, float], knowledge: Knowledge
) -> dict[Rank, dict[int, list[Ask]]]:
    """By rank and target, the asks likeliest to catch. Only exact cards give more than one."""
    asks = list(chances)
    if not knowledge.ledger.pile_size:
        # A sure miss would draw nothing and learn nothing, so the deal might never end.
        asks = [ask for ask in asks if not knowledge.sure_miss(ask)] or asks
    candidates: dict[Rank, dict[int, list[Ask]]] = defaultdict(dict)
    for ask in sorted(asks, key=chances.__getitem__, reverse=True):
        best = candidates[ask.rank].setdefault(ask.target, [])
        if not best or isclose(chances[ask], chances[best[0]]):
            best.append(ask)
    return candidates
