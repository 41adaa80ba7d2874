"""What everyone is told of each turn, in one line."""

from collections.abc import Callable, Sequence

from bot.games.oldmaid.screens.seats import short_names
from bot.table.game import Told
from bot.ui import Names
from bot.wording import Voice
from engine.oldmaid import Took, View
from storage.model import PlayedDeal, Table


def tell(
    voice: Voice, table: Table[View], played: PlayedDeal[View]
) -> Callable[[Sequence[int]], list[Told]]:
    view, names = played.deal, short_names(voice, table)

    def told(number: int) -> Told:
        if number:
            event = view.events[number - 1]
            return Told(turn_line(voice, names, event), stands_out=bool(event.safe))
        dealt = voice("oldmaid-dealt", pairs=sum(map(len, view.dealt_pairs)))
        return Told(_and_who_is_safe(voice, names, dealt, view.safe_at_the_deal))

    return lambda numbers: list(map(told, numbers))


def turn_line(voice: Voice, names: Names, event: Took) -> str:
    """It names a card only as part of a pair, whoever's view the event is from."""
    take = event.take
    line = voice(
        "oldmaid-took.pair" if event.pair else "oldmaid-took",
        name=names.bold(take.seat),
        giver=names.text(take.giver),
        number=take.position + 1,
        card="pushed" if take.pushed else "other",
        ranks=voice.many(event.pair[0].rank) if event.pair else "",
    )
    return _and_who_is_safe(voice, names, line, event.safe)


def call_news(voice: Voice, table: Table[View]) -> str:
    """It says nothing of a tease, since a call is never edited."""
    giver = table.deals[-1].deal.giver
    assert giver is not None
    return voice("oldmaid-call", name=short_names(voice, table).text(giver))


def _and_who_is_safe(voice: Voice, names: Names, line: str, safe: Sequence[int]) -> str:
    if not safe:
        return line
    who = voice.listed(map(names.bold, safe))
    return f"{line} {voice('oldmaid-safe', names=who, count=len(safe))}"
