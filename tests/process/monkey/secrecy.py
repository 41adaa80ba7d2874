"""Accounting for every card that any version of any message named, in any language.

Beyond ``testkit.referee.secrecy``, it knows practice, reviews, puzzles, the coach and erased
people. It does not read pictures, downloads, suggestions for an option, or talk of a rank alone,
except among the creatures, where one emoji is both a card and its rank.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from functools import cache, cached_property

from discord import ChannelType
from discord.utils import snowflake_time

from bot.games.oldmaid.game import OLD_MAID
from engine import DECK, Ask, Card, Deal, Rank, Suit
from engine.events import Booked, Drew, Event, Gave, Received, by_move
from engine.puzzle import judge
from storage.model import Options, PlayedDeal, TableState
from testkit.loopback import Interaction, Version
from testkit.loopback.components import strings
from testkit.referee.custom_ids import MaidButton, Pick, PuzzlePick, ReviewButton, TableButton, read
from testkit.referee.record import asks_played, replay
from tests.process.monkey.controls import controls
from tests.process.monkey.old_maid import OldMaid
from tests.process.monkey.ordinary import puzzle_of
from tests.process.monkey.reading import Claim, Said, claims, spelt, tells_a_choice, voices
from tests.process.monkey.world import community_of

_COACH = "💡"


class _Dealt:
    """One deal, and what it lets each person be shown."""

    def __init__(
        self, game: TableState, played: PlayedDeal[Deal], erased: dict[int, int | None]
    ) -> None:
        self.game, self.played = game, played
        self.people = [erased.get(s.user_id, s.user_id) for s in game.players_of(played)]
        self._own: dict[int, set[Claim]] = {}

    @cached_property
    def states(self) -> list[Deal]:
        return replay(self.played)

    def hands_after(self, move: int) -> list[set[Card]]:
        """By the events, since ``states`` has nothing from the middle of a round."""
        hands = [set(hand) for hand in self.states[0].hands]
        for events in by_move(self.played.deal.events)[1 : move + 1]:
            for event in events:
                if isinstance(event, Received):
                    hands[event.seat] |= set(event.cards)
                elif isinstance(event, Gave | Booked):
                    hands[event.seat] -= set(event.cards)
        return hands

    @cached_property
    def public(self) -> set[Claim]:
        options, deal = self.game.options, self.played.deal
        known = _each(Said.LAID, options, deal.view(None).laid) | _told(options, deal.events, None)
        for ask in asks_played(self.played):
            known |= _asked_for(options, ask.rank, ask.suit)
        for book in (event for event in deal.events if isinstance(event, Booked)):
            known |= _asked_for(options, book.rank, None)
        return known

    def own(self, seat: int) -> set[Claim]:
        if seat not in self._own:
            options, hands = self.game.options, {state.hands[seat] for state in self.states}
            self._own[seat] = {
                *(Claim(Said.HAND, spelt(options, hand)) for hand in hands),
                *_each(Said.HELD, options, {card for hand in hands for card in hand}),
                *_told(options, self.played.deal.events, seat),
            }
        return self._own[seat]

    def coached(self, seat: int) -> set[Claim]:
        """Where asks name cards, the coach names those of a rank that the player could ask for."""
        options = self.game.options
        if not (options.coach and _asks_name_cards(options)):
            return set()
        ranks = {card.rank for state in self.states for card in state.hands[seat]}
        askable = (card for card in DECK if options.rules.ask_any_rank or card.rank in ranks)
        return _each(Said.NAMED, options, askable)


class Audit:
    def __init__(
        self, games: list[TableState], erased: dict[int, int | None], sent: Iterable[Interaction]
    ) -> None:
        self._deals = {
            (game.id, played.number): _Dealt(game, played, erased)
            for game in games
            if game.game is not OLD_MAID
            for played in game.deals
        }
        self._maids = [OldMaid(g, erased) for g in games if g.game is OLD_MAID and g.deals]
        self._answering: dict[int, Interaction] = {}
        self._asks = defaultdict[int | None, list[Interaction]](list)
        """By person, the taps and commands that could have sealed or planned an ask."""
        for each in sent:
            self._answering |= dict.fromkeys((version.id for version in each.shown), each)
            if each.data.get("name") == "ask" or isinstance(read(each.data.get("custom_id")), Pick):
                self._asks[each.person.id].append(each)
        self._pictured: dict[str, Claim] = {}

    def leaks(self, versions: Iterable[Version]) -> Iterator[str]:
        for version in versions:
            for fault in self._faults(version):
                to = version.audience or "everyone"
                yield f"message {version.message.id} showed {to} {fault}: {version.text!r}"

    def _faults(self, version: Version) -> Iterator[str]:
        found, shown = list(claims(version.everything)), controls(version)
        steps = {each.step: each for each in shown if isinstance(each, ReviewButton)}
        if "last" in steps:
            yield from self._faults_of_review(version, steps, [claim for claim, _ in found])
            return
        yield from self._faults_of_pictures(version, [claim for claim, _ in found])
        if day := puzzle_day(version):
            known = _in_puzzle(version, day)
            yield from (str(claim) for claim, _ in found if claim not in known)
            return
        if button := next((each for each in shown if isinstance(each, MaidButton)), None):
            (maid,) = (each for each in self._maids if each.game.id == button.table)
            yield from maid.faults_of_hand(version, [claim for claim, _ in found], button.moves)
            return
        picks = [each for each in shown if isinstance(each, Pick)]
        yield from self._faults_of_picks(version, picks, [claim for claim, _ in found])
        named = {each.table for each in shown if isinstance(each, Pick | TableButton)}
        deals = self._in_sight(version, named) if found else []
        maids = [each for each in self._maids if not named or each.game.id in named]
        if not self._asks[version.audience] and any(map(tells_a_choice, version.text.splitlines())):
            yield "a choice that they never made"
        for claim, line in found:
            if tells_a_choice(line):
                explained = claim.cards in self._ever_chosen(version.audience)
            else:
                explained = any(_explains(dealt, version, claim, line) for dealt in deals)
                explained = explained or any(each.explains(version, claim) for each in maids)
            if not (explained or claim in self._chosen(version, picks)):
                yield str(claim)

    def _in_sight(self, version: Version, named: set[int]) -> list[_Dealt]:
        """The deals that it may be about. If its buttons name a table, that table's alone."""
        return [
            dealt
            for dealt in self._deals.values()
            if not named or dealt.game.id in named
            if dealt.game.channel_id == version.message.channel.id
            or (dealt.game.practice and version.audience == dealt.people[0])
        ]

    def _chosen(self, version: Version, picks: list[Pick]) -> set[Claim]:
        """The cards that its reader typed, or that its buttons would ask for."""
        if version.audience is None:
            return set()
        chosen = set()
        if answering := self._answering.get(version.id):
            typed = (c for text in strings(answering.data) for c, _ in claims(text[:100]))
            chosen = {Claim(Said.NAMED, c.cards[:n]) for c in typed for n in range(1, 20)}
        for pick in picks:
            if pick.rank:
                options = self._deals[pick.table, pick.deal].game.options
                chosen |= _asked_for(options, pick.rank, pick.suit)
        return chosen

    def _ever_chosen(self, person: int | None) -> set[tuple[str, ...]]:
        chosen = set()
        for sent in self._asks[person]:
            pick = read(sent.data.get("custom_id"))
            if pick is None:
                chosen |= {c.cards for text in strings(sent.data) for c, _ in claims(text[:100])}
            elif pick.rank and (dealt := self._deals.get((pick.table, pick.deal))):
                chosen |= {c.cards for c in _asked_for(dealt.game.options, pick.rank, pick.suit)}
        return chosen

    def _faults_of_picks(
        self, version: Version, picks: list[Pick], found: list[Claim]
    ) -> Iterator[str]:
        """Buttons that ask are their reader's, and come with the hand of that very move."""
        for table, number, move, seat in {(p.table, p.deal, p.move, p.seat) for p in picks}:
            dealt = self._deals[table, number]
            if version.audience is None or dealt.people[seat] != version.audience:
                yield f"the buttons of seat {seat}"
            hand = spelt(dealt.game.options, dealt.states[move].hands[seat])
            yield from (str(c) for c in found if c.said is Said.HAND and c.cards != hand)

    def _faults_of_pictures(self, version: Version, found: list[Claim]) -> Iterator[str]:
        """A picture cannot be read, but it must come with its text twin, and always the same."""
        twin = next((claim for claim in found if claim.said is Said.HAND), None)
        for file in version.files:
            if not file.filename.startswith("hand"):
                continue
            if twin is None or self._pictured.setdefault(file.sha256, twin) != twin:
                yield "the picture of another hand"

    def _faults_of_review(
        self, version: Version, steps: dict[str, ReviewButton], found: list[Claim]
    ) -> Iterator[str]:
        last, channel = steps["last"], version.message.channel
        dealt = self._deals[last.table, last.deal]
        game, options = dealt.game, dealt.game.options
        ended_at = dealt.played.deal.move if game.at_once else len(dealt.played.moves)
        # A page that was made before the end would have had an earlier last move.
        if not dealt.played.results or last.move != ended_at:
            yield "a deal that was not over"
            return
        if game.practice:
            allowed = version.audience == dealt.people[0]
        else:
            place = channel.guild.discord.channels[game.channel_id]
            in_view = place is channel or place.kind is not ChannelType.private_thread
            allowed = version.audience and game.community_id == community_of(channel) and in_view
        if not allowed:
            yield "a deal that they could not have watched"
        before = steps["back"].move
        move = 0 if (before, steps["on"].move) == (0, 1) else before + 1
        known = {spelt(options, hand) for hand in dealt.hands_after(max(move - 1, 0))}
        known |= {c.cards for c in dealt.public if c.said is Said.LUCKY}
        # Where asks name cards, the ask and the coach may each name any single card.
        if _asks_name_cards(options):
            known |= {spelt(options, [card]) for card in DECK}
        yield from (str(claim) for claim in found if claim.cards not in known)


def _explains(dealt: _Dealt, version: Version, claim: Claim, line: str) -> bool:
    # A call and the coach's notes list what was asked for in several moves.
    if claim.said is Said.NAMED and claim.cards[1:] and (_COACH in line or version.message.pinged):
        return dealt.public.issuperset(claim.card_by_card())
    if claim in dealt.public:
        return True
    if version.audience is None or version.audience not in dealt.people:
        return False
    seat = dealt.people.index(version.audience)
    return claim in dealt.own(seat) or (_COACH in line and claim in dealt.coached(seat))


def puzzle_day(version: Version) -> date | None:
    """The day in its title, if it is the puzzle of when it was shown or of just before."""
    today = snowflake_time(version.id).date()
    days = (today, today - timedelta(1))
    return next((day for day in days if any(t in version.text for t in _titles(day))), None)


@cache
def _titles(day: date) -> set[str]:
    return {voice("puzzle-title", day=voice.words.date(day)) for voice in voices()}


def _in_puzzle(version: Version, day: date) -> set[Claim]:
    """The solver's own cards, with those of a right first ask if its buttons carry one."""
    if version.audience is None:
        return set()
    puzzle, options = puzzle_of(day), Options()
    position = puzzle.position
    tries = (each for each in controls(version) if isinstance(each, PuzzlePick))
    asks = {Ask(position.seat, t.first_target, t.first_rank) for t in tries if t.first_rank}
    so_far = judge(puzzle, list(asks))
    return {
        Claim(Said.HAND, spelt(options, so_far.view.hand)),
        Claim(Said.BOLD, spelt(options, so_far.caught)),
        *_told(options, [event for move in position.moves for event in move], position.seat),
    }


def _told(options: Options, events: Iterable[Event], seat: int | None) -> set[Claim]:
    told = set()
    for event in events:
        if isinstance(event, Drew) and event.lucky:
            told.add(Claim(Said.LUCKY, spelt(options, [event.lucky])))
        elif isinstance(event, Received | Gave) and event.seat == seat:
            told.add(Claim(Said.BOLD, spelt(options, event.cards)))
            if isinstance(event, Gave):
                told |= _each(Said.GAVE, options, event.cards)
            else:
                told.add(Claim(Said.DREW, spelt(options, event.cards)))
                told |= _each(Said.GOT, options, event.cards)
    return told


def _asks_name_cards(options: Options) -> bool:
    """They do with exact cards, and among the creatures."""
    return options.rules.exact_card or options.families


def _asked_for(options: Options, rank: Rank, suit: Suit | None) -> set[Claim]:
    """What the words of an ask can be taken for. A creature looks the same in every suit."""
    if not _asks_name_cards(options) or (options.rules.exact_card and suit is None):
        return set()
    cards = [Card(rank, suit or Suit.SPADES)]
    return _each(Said.NAMED, options, cards) | _each(Said.BOLD, options, cards)


def _each(said: Said, options: Options, cards: Iterable[Card]) -> set[Claim]:
    return {Claim(said, spelt(options, [card])) for card in cards}
