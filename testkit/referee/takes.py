"""Checking the moves of Old Maid against the taps that made them."""

from collections.abc import Iterator, Sequence

from storage.model import TableState
from testkit.loopback import Interaction, Loopback
from testkit.loopback.interactions import Callback
from testkit.referee.custom_ids import TakeButton, read_take
from testkit.referee.reading import answer_to, tells_of_own_move
from testkit.referee.record import old_maid_deals


def answered(discord: Loopback) -> list[Interaction]:
    """The takes that a player was told had been made, in the tap's own first answer."""
    return [
        tap
        for tap in discord.interactions.values()
        if tap.callback is Callback.UPDATE and read_take(tap.data.get("custom_id"))
        if (hand := answer_to(tap)) and tells_of_own_move(hand)
    ]


def doubled(discord: Loopback, games: Sequence[TableState]) -> Iterator[str]:
    """Each person's take is their own tap on that card, at that move."""
    taps = {tap.id: tap for tap in discord.interactions.values()}
    for game, played in old_maid_deals(games):
        for number, move in enumerate(played.moves):
            if move.by_computer:
                continue
            tap, took = taps.pop(move.interaction_id or 0, None), played.deal.events[number:]
            tapped = tap and (tap.person.id, read_take(tap.data.get("custom_id")))
            button = TakeButton(game.id, number, took[0].take.position) if took else None
            if tapped != (game.players_of(played)[move.seat].user_id, button):
                yield f"table {game.id}, take {number + 1} was played by {tap}"
