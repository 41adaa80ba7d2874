"""Starting a deal, the steps that take and tease, and how a deal and its moves are stored."""

from random import Random
from typing import cast

from bot.table.steps import gestures, play
from bot.table.steps.refusal import Cause, TableRefusal, require_game
from bot.table.steps.step import Moment
from engine import Reason
from engine.cards import read_cards
from engine.oldmaid import DECK, Deal, Take
from storage.loading import BadRow
from storage.model import Columns, Options, Person, Table, TableState

NAME = "oldmaid"
SEED_BITS = 128


def old_maid(table: TableState) -> Table[Deal]:
    """The same table, now known to be playing this game."""
    require_game(table, NAME)
    return cast(Table[Deal], table)


def checked(options: Options) -> Options:
    """Of a server's defaults only these apply. The rest are Go Fish's."""
    return Options(turn_time=options.turn_time, pace=options.pace)


def start(options: Options, players: int, previous: Deal | None, rng: Random) -> Deal:
    deck = rng.sample(DECK, len(DECK))
    return Deal.start(players, rng.randrange(players), deck, rng.getrandbits(SEED_BITS))


def take(
    table: TableState,
    moment: Moment,
    person: Person,
    position: int,
    interaction_id: int,
    at: tuple[int, int],
) -> TableState:
    if play.was_played(table, interaction_id):
        return table
    seat = play.require_mover(table, person, at)
    takes = old_maid(table).deals[-1].deal.view(seat).legal_takes()
    if position >= len(takes):
        raise TableRefusal(Reason.NO_SUCH_CARD if takes else Cause.NOT_YOUR_BUTTON, table)
    return play.move(table, moment, person, seat, takes[position], interaction_id)


def tease(
    table: TableState, moment: Moment, person: Person, position: int | None, hand_changed_at: int
) -> TableState:
    """Once a hand has changed, a position from its old buttons may be another card's."""
    seat = play.require_mover(table, person)
    if old_maid(table).deals[-1].deal.view(seat).hand_changed_at != hand_changed_at:
        raise TableRefusal(Cause.STALE, table)
    return gestures.make(table, seat, position)


def deal_columns(deal: Deal) -> Columns:
    deck = " ".join(map(str, deal.deck))
    return {"rules": {"seed": f"{deal.seed:x}"}, "dealer": deal.dealer, "deck": deck}


def read_deal(row: Columns) -> Deal:
    try:
        deck, seed = read_cards(str(row["deck"])), int(row["rules"]["seed"], 16)
    except (KeyError, TypeError, ValueError):
        raise BadRow from None
    return Deal.start(row["players"], row["dealer"], deck, seed)


def take_columns(take: Take) -> Columns:
    """The columns are named for Go Fish's asks."""
    return {"target": take.giver, "rank": take.position, "suit": int(take.pushed)}


def read_take(row: Columns) -> Take:
    return Take(row["seat"], row["target"], row["rank"], bool(row["suit"]))
