"""The buttons that make an ask: whom, for what and, in exact-card play, which card.

Their rows are the same whatever has been chosen so far. A tap redraws the hand, and the second half
of a double tap must not land on a different button.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import starmap

from discord import ButtonStyle

from bot.games.gofish.controls import Pick
from bot.games.gofish.screens.seats import token
from bot.ui import Button, Names, Screen, button, notice
from bot.wording.voice import AS_TEXT, Voice
from engine import Ask, Card, Rank, Suit, View
from storage.model import Table

RANKS_IN_A_ROW = {"cards": 4, "creatures": 5, "families": 3}
"""By deck. A phone would wrap a longer row."""


@dataclass(frozen=True, slots=True)
class Choice:
    """What has been chosen so far of an ask."""

    target: int | None = None
    rank: Rank | None = None
    suit: Suit | None = None

    def allows(self, ask: Ask) -> bool:
        return (
            self.target in (None, ask.target)
            and self.rank in (None, ask.rank)
            and self.suit in (None, ask.suit)
        )

    def complete(self, view: View) -> Ask | None:
        """The ask, once nothing is left to choose."""
        if view.seat is None or self.target is None or self.rank is None:
            return None
        if view.rules.exact_card and self.suit is None:
            return None
        return Ask(view.seat, self.target, self.rank, self.suit)


def pick(table: Table[View], tag: str, choice: Choice) -> Pick:
    played = table.deals[-1]
    assert played.deal.seat is not None
    at = (table.id, played.number, played.deal.move, played.deal.seat)
    return Pick(*at, tag, choice.target, choice.rank, choice.suit)


def asking_buttons(voice: Voice, table: Table[View], choice: Choice, *, off: bool) -> Screen:
    """Either row may be tapped first. The tap that leaves nothing to choose plays the ask."""
    view, names = table.deals[-1].deal, Names(voice.words, table.seats, marked=False, short=True)
    tapped, choice, targets = choice.target, _in_force(view, choice), view.targets()
    target, rank, suit = choice.target, choice.rank, choice.suit

    def offer(
        label: str, tag: str, option: Choice, *, chosen: bool, allowed: bool = True
    ) -> Button:
        style = ButtonStyle.primary if chosen and not off else ButtonStyle.secondary
        return button(label, pick(table, tag, option), style, off=off or not allowed)

    def player(seat: int) -> Button:
        label = voice("label-player", name=names.plain(seat), cards=view.hand_sizes[seat])
        picture = token(voice, seat)
        option, allowed = Choice(seat, rank, suit), seat in targets
        label = names.plain(seat) if picture else label
        made = offer(label, "whom", option, chosen=seat == target == tapped, allowed=allowed)
        return replace(made, emoji=picture)

    def kind(each: Rank) -> Button:
        count = 0 if voice.deck == "families" else view.holding(each)
        label = voice("label-rank", rank=voice.picture(each) or voice.short(each), count=count)
        option = Choice(target, each, suit if each == rank else None)
        return offer(label, "what", option, chosen=each == rank)

    def card(each: Suit) -> Button:
        label = voice.card(Card(rank, each)) if rank else each.symbol + AS_TEXT
        label = voice.suit(each) if voice.options.families else label
        allowed = rank is not None and each in view.suits(rank)
        return offer(
            label, "which", Choice(target, rank, each), chosen=each == suit, allowed=allowed
        )

    screen = Screen().buttons(
        *(player(s) for s in range(view.players) if s != view.seat), in_a_row=2
    )
    screen.buttons(*map(kind, view.ranks()), in_a_row=RANKS_IN_A_ROW[voice.deck])
    return screen.buttons(*map(card, Suit if view.rules.exact_card else ()), in_a_row=len(Suit))


def prompt(voice: Voice, table: Table[View], choice: Choice) -> str:
    """What is still to be chosen."""
    played = table.deals[-1]
    choice = _in_force(played.deal, choice)
    if choice.rank and choice.target is None:
        return voice("ask-whom", wanted=_wanted(voice, choice))
    if choice.rank and played.deal.rules.exact_card and not choice.suit:
        return voice("ask-which")
    turn = your_turn(voice, table)
    if voice.deck == "creatures":
        return f"{turn} 👇"
    if choice.target is None:
        return f"{turn} {voice('ask-anyone')}"
    name = Names(voice.words, table.seats, marked=False, short=True).bold(choice.target)
    return f"{turn} {voice('ask-them', name=name)}"


def your_turn(voice: Voice, table: Table[View]) -> str:
    played = table.deals[-1]
    again = any(m.seat == played.deal.seat and not m.by_computer for m in played.moves[-1:])
    return voice("ask-again" if again else "ask-now")


def _in_force(view: View, choice: Choice) -> Choice:
    """A choice that leads to no legal ask is dropped, and the only player to ask is chosen."""
    if not any(map(choice.allows, view.legal_asks())):
        choice = Choice()
    targets = view.targets()
    return replace(choice, target=targets[0]) if len(targets) == 1 else choice


def did_you_mean(voice: Voice, table: Table[View], offer: Choice) -> Screen:
    wanted = _wanted(voice, offer)
    question = voice("did-you-mean", wanted=wanted)
    if offer.target is not None:
        name = Names(voice.words, table.seats).bold(offer.target)
        question = voice("did-you-mean.from", wanted=wanted, name=name)
    label = voice("did-you-mean.button", wanted=wanted)
    return notice(question).buttons(button(label, pick(table, "guess", offer), ButtonStyle.primary))


def which_rank(voice: Voice, table: Table[View], typed: str, offers: Sequence[Choice]) -> Screen:
    labelled = ((_wanted(voice, offer), pick(table, "guess", offer)) for offer in offers)
    return notice(voice("which-rank", text=typed)).buttons(*starmap(button, labelled))


def _wanted(voice: Voice, offer: Choice) -> str:
    assert offer.rank is not None
    return voice.card(Card(offer.rank, offer.suit)) if offer.suit else voice.kind(offer.rank)
