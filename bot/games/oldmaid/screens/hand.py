"""A player's private screen: news, their cards, and one set of buttons at the very end.

On their turn the buttons are the face-down cards. Otherwise they are the player's own, to push up.
"""

from functools import partial

import discord
from discord import ButtonStyle

from bot.games.oldmaid import pictures
from bot.games.oldmaid.controls import TakeCard, Tease
from bot.games.oldmaid.screens import news, seats
from bot.table.controls import Action
from bot.table.screens import status
from bot.table.screens.hand import without_cards
from bot.table.steps import turn_clock
from bot.ui import GOLD, SEA, Screen, button, small
from bot.wording.voice import Voice, deadline_time
from engine.oldmaid import View
from storage.model import Preferences, Table

PURPLE = discord.Colour(0xB36BE8)
NUMBERS_IN_A_ROW, CARDS_IN_A_ROW = 5, 4
"""As many as a phone has room for. A hand has at most 13 cards, one of each rank."""


def hand(
    voice: Voice, table: Table[View], user_id: int, preferences: Preferences, top_line: str | None
) -> Screen:
    """``table`` is the view of that person's seat."""
    screen = Screen(text_only=preferences.text_only).text(top_line)
    if without_cards(screen, voice, table, user_id):
        return screen
    view = table.deals[-1].deal
    assert view.seat is not None
    screen.text(*news.my_cards(voice, table))
    if not table.awaited:
        ending = voice("oldmaid-me.caught" if view.hand else "oldmaid-me.escaped")
        return screen.text(ending, small(voice("hand-deal-over")))

    held_up = table.pause or not table.seats[view.seat].present
    taking = view.seat in table.awaited and not held_up
    screen.accent = GOLD if taking else PURPLE if news.just_took_the_old_maid(view) else SEA
    if others := news.others_turn(voice, table):
        screen.text(small(others))
    _add_cards(screen, voice, view, preferences, taking=taking)
    screen.text(small(_figures(voice, table)))
    if held_up:
        screen.text(status.pause(voice, table) or voice("refused-away"))
        return screen.buttons(status.table_button(voice, table, Action.BACK))
    if taking:
        return _add_taking(screen, voice, table)
    return _add_teasing(screen, voice, table) if view.hand else screen


def _add_cards(
    screen: Screen, voice: Voice, view: View, preferences: Preferences, *, taking: bool
) -> None:
    assert view.seat is not None
    assert view.giver is not None
    if not view.hand:
        screen.text(voice("hand-empty"), voice("oldmaid-me.safe"))
        return
    taken = [event.card for event in view.events if event.take.seat == view.seat]
    fresh = next((card for card in taken[-1:] if card in view.hand), None)
    deck = (seats.letters(voice), preferences.four_colour)
    mine = pictures.FaceUp(view.hand, view.pushed[view.seat], fresh, *deck)
    if taking:
        on_offer = pictures.FaceDown(view.hand_sizes[view.giver], view.pushed[view.giver])
        draw = partial(pictures.turn_picture, mine, on_offer)
    elif news.just_took_the_old_maid(view):
        draw = partial(pictures.caught_picture, mine)
    else:
        draw = partial(pictures.hand_picture, mine)
    line = voice("hand", cards=" ".join(map(voice.card, view.hand)))
    screen.picture("hand", draw, line).text(line)


def _figures(voice: Voice, table: Table[View]) -> str:
    """How many cards the others hold, and the player's deadline."""
    view, names = table.deals[-1].deal, seats.short_names(voice, table)
    parts = [
        voice("score-figure", name=names.text(seat), count=count)
        for seat, count in enumerate(view.hand_sizes)
        if count and seat != view.seat
    ]
    if view.seat in table.waiting_for and (deadline := turn_clock.deadline(table)):
        parts.append(voice("score-deadline", when=deadline_time(voice, deadline)))
    return voice("score-cards", figures=" · ".join(parts))


def _add_taking(screen: Screen, voice: Voice, table: Table[View]) -> Screen:
    played = table.deals[-1]
    takes = played.deal.legal_takes()
    giver = seats.short_names(voice, table).bold(takes[0].giver)
    if pushed := next((take for take in takes if take.pushed), None):
        screen.text(voice("oldmaid-take.pushed", name=giver, number=pushed.position + 1))
    else:
        screen.text(voice("oldmaid-take", name=giver))
    buttons = (
        button(
            str(take.position + 1),
            TakeCard(table.id, played.number, len(played.moves), take.position),
            ButtonStyle.success if take.pushed else ButtonStyle.primary,
        )
        for take in takes
    )
    return screen.buttons(*buttons, in_a_row=NUMBERS_IN_A_ROW)


def _add_teasing(screen: Screen, voice: Voice, table: Table[View]) -> Screen:
    view = table.deals[-1].deal
    assert view.seat is not None
    assert view.turn is not None
    name, pushed = seats.short_names(voice, table).bold(view.turn), view.pushed[view.seat]
    key = "oldmaid-choosing" if view.giver == view.seat else "hand-waiting"
    hint = (
        voice("oldmaid-tease")
        if pushed is None
        else voice("oldmaid-tease.up", card=voice.card(view.hand[pushed]))
    )
    buttons = (
        button(
            voice.card(card),
            Tease(table.id, view.hand_changed_at, position, up=position != pushed),
            ButtonStyle.success if position == pushed else ButtonStyle.secondary,
        )
        for position, card in enumerate(view.hand)
    )
    screen.text(f"{voice(key, name=name)} {hint}")
    return screen.buttons(*buttons, in_a_row=CARDS_IN_A_ROW)
