"""What a stored table says should have been shown."""

from functools import cache
from itertools import accumulate

from bot.wording.catalogue import Catalogue, Words
from bot.wording.names import Names
from bot.wording.voice import Voice
from engine import Deal
from storage.records import Game, Round


def replay(played: Round[Deal]) -> list[Deal]:
    """The deal as dealt, and after each ask."""
    deal = played.deal
    dealt = Deal.start(deal.rules, deal.players, deal.dealer, deal.deck)
    return list(accumulate((move.ask for move in played.moves), Deal.play, initial=dealt))


@cache
def english() -> Words:
    return Catalogue().words("en-US")


def voice_of(game: Game) -> Voice:
    return Voice(english(), game.options)


def names_at(game: Game, played: Round[Deal]) -> list[str]:
    names = Names(english(), game.players_of(played))
    return [names.plain(seat) for seat in range(played.deal.players)]
