"""Accounting for every card that any version of any message named, in any language.

Beyond ``testkit.referee.secrecy``, it knows practice, reviews, puzzles, the coach and erased
people. It does not read pictures, downloads, suggestions for an option, or talk of a rank alone,
except in a sealed or planned ask, and among the creatures, where one emoji is both a card and its
rank.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, timedelta
from functools import cache, cached_property

from discord import ChannelType
from discord.utils import snowflake_time

from bot.games.oldmaid.game import OLD_MAID
from engine import DECK, Ask, Card, Deal, Rank, Suit
from engine.events import Booked, Drew, Event, Gave, Received
from engine.puzzle import judge
from storage.model import Happening, Options, PlayedDeal, TableState
from testkit.loopback import Interaction, Version
from testkit.loopback.components import strings
from testkit.referee.custom_ids import MaidButton, Pick, PuzzlePick, ReviewButton, TableButton
from testkit.referee.record import asks_played, replay
from tests.process.monkey.choices import Choices, tells_a_choice
from tests.process.monkey.controls import controls
from tests.process.monkey.old_maid import OldMaid
from tests.process.monkey.ordinary import puzzle_of
from tests.process.monkey.reading import Claim, Said, claims, spelt, voices
from tests.process.monkey.sender import Sent
from tests.process.monkey.world import community_of

_COACH = "💡"


class _Dealt:
    """One deal, and what it lets each person be shown."""

    def __init__(
        self,
        game: TableState,
        played: PlayedDeal[Deal],
        erased: dict[int, int | None],
        seated: Collection[tuple[int, int, int]],
    ) -> None:
        self.game, self.played = game, played
        self.people = [erased.get(s.user_id, s.user_id) for s in game.players_of(played)]
        self._held_until = {
            (person, seat): sum(move.version < note.version for move in played.moves)
            for note in game.notes
            if note.what is Happening.TOOK_SEAT
            for table, seat, person in seated
            if (table, seat) == (game.id, note.seat)
        } | {(person, seat): len(played.moves) for seat, person in enumerate(self.people) if person}
        self._own: dict[tuple[int, int], set[Claim]] = {}

    def seats_of(self, person: int | None) -> dict[int, int]:
        """Each with the number of moves for which it was theirs, since a latecomer may take it."""
        return {seat: until for (who, seat), until in self._held_until.items() if who == person}

    @cached_property
    def states(self) -> list[Deal]:
        return replay(self.played)

    @cached_property
    def public(self) -> set[Claim]:
        options, deal = self.game.options, self.played.deal
        known = _each(Said.LAID, options, deal.view(None).laid) | _told(options, deal.events, None)
        for ask in asks_played(self.played):
            known |= _asked_for(options, ask.rank, ask.suit)
        for book in (event for event in deal.events if isinstance(event, Booked)):
            known |= _asked_for(options, book.rank, None)
        return known

    def own(self, seat: int, until: int) -> set[Claim]:
        if (seat, until) not in self._own:
            options, states = self.game.options, self.states[: until + 1]
            hands = {state.hands[seat] for state in states}
            self._own[seat, until] = {
                *(Claim(Said.HAND, spelt(options, hand)) for hand in hands),
                *_each(Said.HELD, options, {card for hand in hands for card in hand}),
                *_told(options, states[-1].events, seat),
            }
        return self._own[seat, until]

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
        self,
        games: list[TableState],
        erased: dict[int, int | None],
        sent: Sequence[Sent] = (),
        seated: Collection[tuple[int, int, int]] = (),
    ) -> None:
        self._deals = {
            (game.id, played.number): _Dealt(game, played, erased, seated)
            for game in games
            if game.game is not OLD_MAID
            for played in game.deals
        }
        self._maids = [OldMaid(g, erased) for g in games if g.game is OLD_MAID and g.deals]
        self._answering: dict[int, Interaction] = {
            version.id: each.interaction for each in sent for version in each.interaction.shown
        }
        self._choices = Choices(games, sent)
        self._pictured: dict[str, Claim] = {}

    def leaks(self, versions: Iterable[Version]) -> Iterator[str]:
        for version in versions:
            for fault in self._faults(version):
                to = version.audience or "everyone"
                yield f"message {version.message.id} showed {to} {fault}: {version.text!r}"

    def _faults(self, version: Version) -> Iterator[str]:
        found, shown = list(claims(version.everything)), controls(version)
        picks = [each for each in shown if isinstance(each, Pick)]
        yield from self._choices.faults(version, picks)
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
        yield from self._faults_of_picks(version, picks, [claim for claim, _ in found])
        named = {each.table for each in shown if isinstance(each, Pick | TableButton)}
        deals = self._in_sight(version, named) if found else []
        maids = [each for each in self._maids if not named or each.game.id in named]
        for claim, line in found:
            if tells_a_choice(line):
                continue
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

    def _faults_of_picks(
        self, version: Version, picks: list[Pick], found: list[Claim]
    ) -> Iterator[str]:
        """Buttons that ask are their reader's, and come with the hand of that very move."""
        for table, number, move, seat in {(p.table, p.deal, p.move, p.seat) for p in picks}:
            dealt = self._deals[table, number]
            if move > dealt.seats_of(version.audience).get(seat, -1):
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
        # All at once, these are the hands as the move's round began.
        known = {spelt(options, hand) for hand in dealt.states[max(move - 1, 0)].hands}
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
    return any(
        claim in dealt.own(seat, until) or (_COACH in line and claim in dealt.coached(seat))
        for seat, until in dealt.seats_of(version.audience).items()
    )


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
    # A forged tap can leave half of a first ask in the buttons, which counts for nothing.
    firsts = {(each.first_target, each.first_rank) for each in tries}
    asks = [Ask(position.seat, *first) for first in firsts if None not in first]
    so_far = judge(puzzle, asks)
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
