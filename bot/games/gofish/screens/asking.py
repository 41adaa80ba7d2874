"""The buttons that make an ask: whom, for what and, in exact-card play, which card.

Their rows are the same whatever has been chosen so far. A tap redraws the hand, and the second half
of a double tap must not land on a different button.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import starmap

from discord import ButtonStyle

from bot.games.gofish.controls import Pick
from bot.games.gofish.screens.seats import called, token
from bot.table.steps import plans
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
    return Pick(*_at(table), tag, choice.target, choice.rank, choice.suit, is_planning(table))


def _at(table: Table[View]) -> tuple[int, int, int, int]:
    played = table.deals[-1]
    assert played.deal.seat is not None
    return table.id, played.number, played.deal.move, played.deal.seat


def is_planning(table: Table[View]) -> bool:
    """Whether the player's taps make plans: out of turn, and while a plan of theirs is due."""
    return not table.at_once and (not table.deals[-1].deal.my_turn or plans.due(table) is not None)


def asking_buttons(voice: Voice, table: Table[View], choice: Choice, *, off: bool) -> Screen:
    """Either row may be tapped first. The tap that leaves nothing to choose makes the ask."""
    view = table.deals[-1].deal.as_if_due()
    names = Names(voice.words, table.seats, marked=False, short=True)
    tapped, choice, targets = choice.target, _in_force(view, choice), view.targets()
    target, rank, suit = choice.target, choice.rank, choice.suit
    at, ahead = _at(table), is_planning(table)

    def offer(
        label: str, tag: str, option: Choice, *, chosen: bool, allowed: bool = True
    ) -> Button:
        style = ButtonStyle.primary if chosen and not off else ButtonStyle.secondary
        control = Pick(*at, tag, option.target, option.rank, option.suit, ahead)
        return button(label, control, style, off=off or not allowed)

    def player(seat: int) -> Button:
        label = voice("label-player", name=names.plain(seat), cards=view.hand_sizes[seat])
        picture = token(voice, seat)
        option, allowed = Choice(seat, rank, suit), seat in targets
        label = names.plain(seat) if picture else label
        made = offer(label, "whom", option, chosen=seat == target == tapped, allowed=allowed)
        return replace(made, emoji=picture) if picture else made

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
    """What a player who is awaited has to do."""
    if rest := rest_of_the_choice(voice, table, choice):
        return rest
    if voice.deck == "creatures":
        return f"{your_turn(voice, table)} 👇"
    target = _in_force(table.deals[-1].deal, choice).target
    what = (
        voice("ask-anyone")
        if target is None
        else voice("ask-them", name=called(voice, table, target))
    )
    return f"{your_turn(voice, table)} {what}"


def rest_of_the_choice(voice: Voice, table: Table[View], choice: Choice) -> str | None:
    """The question that follows once a rank has been tapped."""
    if choice.rank is None:
        return None
    view = table.deals[-1].deal.as_if_due()
    choice = _in_force(view, choice)
    if choice.rank and choice.target is None:
        return voice("ask-whom", wanted=_wanted(voice, choice))
    return voice("ask-which") if choice.rank and view.rules.exact_card and not choice.suit else None


def your_turn(voice: Voice, table: Table[View]) -> str:
    played = table.deals[-1]
    view = played.deal
    if table.at_once:
        first = view.askers[0]
        who = "you" if first == view.seat else "other"
        return voice("ask-round", number=view.round, name=called(voice, table, first), who=who)
    again = any(move.seat == view.seat and not move.by_computer for move in played.moves[-1:])
    return voice("ask-again" if again else "ask-now")


def _in_force(view: View, choice: Choice) -> Choice:
    """A choice that leads to no legal ask is dropped, and the only player to ask is chosen."""
    if choice != Choice() and not any(map(choice.allows, view.legal_asks())):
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


def offer_to_plan(voice: Voice, table: Table[View], why: str, offer: Choice) -> Screen:
    plan = button(voice("button-plan"), pick(table, "guess", offer), ButtonStyle.primary)
    return notice(f"{why} {voice('plan-offer', wanted=_wanted(voice, offer))}").buttons(plan)


def which_rank(voice: Voice, table: Table[View], typed: str, offers: Sequence[Choice]) -> Screen:
    labelled = ((_wanted(voice, offer), pick(table, "guess", offer)) for offer in offers)
    return notice(voice("which-rank", text=typed)).buttons(*starmap(button, labelled))


def _wanted(voice: Voice, offer: Choice) -> str:
    assert offer.rank is not None
    return voice.card(Card(offer.rank, offer.suit)) if offer.suit else voice.kind(offer.rank)
