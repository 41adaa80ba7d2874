"""Taking a turn, by ``/ask`` or by taps."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import app_commands

from bot.games.gofish import repeated_asks
from bot.games.gofish.controls import ClearPlans, Details, Pick
from bot.games.gofish.play import go_fish
from bot.games.gofish.reading import LABEL_SEPARATOR, Wanted, guess, read, readings, starts_like
from bot.games.gofish.repeated_asks import Retry, follows_an_ask
from bot.games.gofish.screens.asking import Choice, did_you_mean, offer_to_plan, which_rank
from bot.games.gofish.screens.result import details
from bot.games.gofish.screens.turn import more
from bot.runtime.slow_work import in_thread_if
from bot.table.context import Context
from bot.table.screens.refusal import above_a_hand, refusal_text
from bot.table.steps import planning, play
from bot.table.steps.refusal import Cause, TableRefusal, require_seat
from bot.ui.names import Names, as_text, tidy
from bot.wording import Refusal, Voice
from bot.wording.catalogue import FALLBACK
from engine import Ask, Card, Deal, Rank, Reason, Suit, View
from storage.model import Table, TableState, view_of


@app_commands.rename(rank_text="rank", suit_text="suit")
async def ask(
    context: Context, player: discord.User, rank_text: str, suit_text: str | None = None
) -> None:
    for_a_computer = context.is_bot(player.id) or player.id == context.person.id
    found = await (context.my_table() if for_a_computer else context.nearest_table())
    table = go_fish(await context.visit(found))
    if play.was_played(table, context.interaction.id):
        await context.show_hand(table)
        return
    seat = play.require_mover(table, context.person)
    view, voice = table.deals[-1].deal.view(seat), context.voice(table)
    targets = _targets(context, table, view, player.id)
    voices = _voices(context, table)
    try:
        wanted = _wanted(voices, rank_text, suit_text)
    except Refusal:
        guesses = (guess(f"{rank_text} {suit_text or ''}", each) for each in voices)
        meant = next((each for each in guesses if each and each.rank), None)
        # A guess that only repeats a readable rank would hide that the suit was the trouble.
        if meant is None or meant in readings(rank_text, voices):
            raise
        await _offer_a_guess(context, table, view, targets, meant)
        return
    if len(wanted) > 1:
        offers = [Choice(targets[0] if len(targets) == 1 else None, *each) for each in wanted]
        typed = as_text(tidy(f"{rank_text} {suit_text or ''}"))
        await context.reply.send(which_rank(voice, view_of(table, seat), typed, offers))
        return
    ((rank, suit),) = wanted
    question = Ask(seat, targets[0], rank, suit)
    reason = view.refusal(question)
    retry = repeated_asks.judge(table, question, context.interaction.id)
    if retry is Retry.OVERTAKEN:
        await context.show_hand(table, voice("refused-stale"))
    elif retry and len(targets) == 1:
        already = voice("already-asked", legal="no" if reason else "yes")
        choice = Choice() if reason else Choice(question.target, rank, suit)
        await context.show_hand(table, already, choice=choice)
    elif reason is Reason.NOT_YOUR_TURN and _could_be_planned(view, question):
        why = refusal_text(context.words, TableRefusal(reason, table))
        offer = Choice(targets[0] if len(targets) == 1 else None, rank, suit)
        await context.reply.send(offer_to_plan(voice, view_of(table, seat), why, offer))
    elif reason and reason is not Reason.SUIT_NEEDED:
        await _refuse(context, table, reason, question)
    elif len(targets) > 1:
        await context.show_hand(table, voice("which-computer"), choice=Choice(None, rank, suit))
    elif reason:
        unclear = voice("which-card", one=voice.one(rank))
        await context.show_hand(table, unclear, choice=Choice(targets[0], rank))
    else:
        try:
            table = await _play(context, table, question, (len(table.deals), view.move))
        except TableRefusal as refusal:
            await _show_refusal(context, await context.tables.get(table.id), refusal)
        else:
            await context.show_hand(table)


async def pick(context: Context, control: Pick) -> None:
    table = go_fish(await context.visit(await context.table(control.table)))
    if require_seat(table, context.person.id) != control.seat:
        raise TableRefusal(Cause.NOT_YOUR_BUTTON)
    if follows_an_ask(table, control.seat, context.interaction.id):
        return
    at, choice = (control.deal, control.move), Choice(control.target, control.rank, control.suit)
    try:
        if control.ahead:
            seat = planning.require_planner(table, context.person, control.deal)
        else:
            seat = play.require_mover(table, context.person, at)
        if question := choice.complete(table.deals[-1].deal.view(seat)):
            table, choice = await _play(context, table, question, at, ahead=control.ahead), Choice()
    except TableRefusal as refusal:
        # The first tap of a double tap may have been saved while this one waited for the table.
        table = go_fish(await context.tables.get(table.id))
        if not follows_an_ask(table, control.seat, context.interaction.id):
            await _show_refusal(context, table, refusal)
    else:
        await context.show_hand(table, choice=choice)


async def clear_plans(context: Context, control: ClearPlans) -> None:
    table = await context.visit(await context.table(control.table))
    try:
        await context.show_hand(await context.change(table, planning.clear, control.deal))
    except TableRefusal as refusal:
        await _show_refusal(context, await context.tables.get(table.id), refusal)


async def show_more(context: Context, found: TableState) -> None:
    table, page = go_fish(found), context.argument
    seat = require_seat(table, context.person.id)
    if not table.awaited or table.seats[seat].vacant:
        await context.show_hand(table)
        return
    preferences = await context.my_preferences()
    make = partial(more, context.voice(table), view_of(table, seat), preferences, page)
    screen = await in_thread_if(table.options.coach, make)
    await context.show_as_hand(table, screen, until_their_turn=True)


async def show_details(context: Context, control: Details) -> None:
    table = view_of(go_fish(await context.visit(await context.table(control.table))))
    played = next(
        (each for each in table.deals if each.number == control.deal and each.score), None
    )
    if played is None:
        raise Refusal("unknown-control")
    # Someone may have hidden from the leaderboard since the deal was scored.
    people = filter(None, (result.player.user_id for result in played.results))
    hidden = [user_id for user_id in people if (await context.preferences.of(user_id)).hidden]
    await context.reply.update(details(context.voice(table), table, played, hidden))


async def suggest_ranks(context: Context, typed: str) -> list[app_commands.Choice[str]]:
    voices, view = await _own_view(context)
    voice, meant = voices[0], {each.rank: each.suit for each in readings(typed, voices)}
    ranks = [
        rank
        for rank in view.ranks()
        if rank in meant
        or any(starts_like(typed, name) for v in voices for name in (v.short(rank), v.many(rank)))
    ]
    suggestions = []
    for rank in ranks:
        name = voice.short(rank)
        if view.rules.exact_card and (suit := meant.get(rank)):
            name = voice.card(Card(rank, suit))
        held = voice("suggestion-held", ranks=voice.many(rank), count=view.holding(rank))
        suggestions.append(app_commands.Choice(name=name + LABEL_SEPARATOR + held, value=name))
    return suggestions


async def suggest_suits(context: Context, typed: str) -> list[app_commands.Choice[str]]:
    voices, view = await _own_view(context)
    if not view.rules.exact_card:
        return []
    meant = readings(context.interaction.namespace.rank or "", voices)
    suits = view.suits(meant[0].rank) if meant and meant[0].rank else list(Suit)
    names = (
        voices[0].suit(suit)
        for suit in suits
        if suit and any(starts_like(typed, voice.suit(suit)) for voice in voices)
    )
    return [app_commands.Choice(name=name, value=name) for name in names]


async def _own_view(context: Context) -> tuple[list[Voice], View]:
    if (found := await context.my_table()) is None:
        raise TableRefusal(Cause.NO_TABLE)
    table = go_fish(found)
    await context.speak_at(table)
    seat = play.require_mover(table, context.person)
    return _voices(context, table), table.deals[-1].deal.view(seat)


def _could_be_planned(view: View, ask: Ask) -> bool:
    return view.as_if_due().refusal(ask) in (None, Reason.SUIT_NEEDED)


async def _offer_a_guess(
    context: Context, table: Table[Deal], view: View, targets: list[int], meant: Wanted
) -> None:
    assert view.seat is not None
    assert meant.rank is not None
    suit = meant.suit if view.rules.exact_card else None
    question = Ask(view.seat, targets[0], meant.rank, suit)
    if (reason := view.refusal(question)) and reason is not Reason.SUIT_NEEDED:
        await _refuse(context, table, reason, question)
        return
    offer = Choice(targets[0] if len(targets) == 1 else None, meant.rank, suit)
    await context.reply.send(did_you_mean(context.voice(table), view_of(table, view.seat), offer))


async def _play(
    context: Context, table: Table[Deal], question: Ask, at: tuple[int, int], *, ahead: bool = False
) -> Table[Deal]:
    try:
        made = (question.seat, question, context.interaction.id, at)
        return go_fish(await context.change(table, planning.add if ahead else play.move, *made))
    except TableRefusal as refusal:
        raise _naming(context, table, refusal, question) from None


async def _refuse(context: Context, table: Table[Deal], reason: Reason, question: Ask) -> None:
    await context.refuse(_naming(context, table, TableRefusal(reason, table), question))


def _naming(context: Context, table: Table[Deal], refusal: TableRefusal, ask: Ask) -> TableRefusal:
    """The refusal, with the words that its line needs to name the ask."""
    voice, names = context.voice(table), Names(context.words, table.seats)
    refusal.values |= {"ranks": voice.many(ask.rank), "wanted": voice.wanted(ask)}
    if ask.target in range(len(table.seats)):
        refusal.values["target"] = names.bold(ask.target)
    return refusal


async def _show_refusal(context: Context, table: TableState, refusal: TableRefusal) -> None:
    await context.show_hand(table, above_a_hand(context.words, refusal))


def _voices(context: Context, table: Table[Deal]) -> list[Voice]:
    """An ask may be typed in the player's language, the table's or English."""
    catalogue, locales = context.services.catalogue, (context.locale, table.locale, FALLBACK)
    return [Voice(words, table.options) for words in dict.fromkeys(map(catalogue.words, locales))]


def _wanted(
    voices: Sequence[Voice], rank_text: str, suit_text: str | None
) -> list[tuple[Rank, Suit | None]]:
    """Where only rank matters, a suit is ignored: "queen of hearts" asks for queens."""
    voice = voices[0]
    named = [(each.rank, each.suit) for each in readings(rank_text, voices) if each.rank]
    if not named:
        raise Refusal("unknown-rank", text=as_text(tidy(rank_text)), deck=voice.deck)
    if not voice.options.rules.exact_card:
        return list(dict.fromkeys((rank, None) for rank, _ in named))
    if suit_text is None:
        return named
    extras = [each for each in (read(suit_text, one) for one in voices) if each and each.suit]
    if not extras:
        raise Refusal("unknown-suit", text=as_text(tidy(suit_text)), deck=voice.deck)
    agreeing = [
        (rank, extra.suit)
        for rank, suit in named
        for extra in extras
        if suit in (None, extra.suit) and extra.rank in (None, rank)
    ]
    if not agreeing:
        raise Refusal("two-cards", first=as_text(tidy(rank_text)), second=as_text(tidy(suit_text)))
    return list(dict.fromkeys(agreeing))


def _targets(context: Context, table: Table[Deal], view: View, user_id: int) -> list[int]:
    """The seats that a user could mean.

    The bot's account stands for its computers. So does one's own, since Discord offers only the
    people of a group chat, and the bot is not among them.
    """
    computers = [index for index, seat in enumerate(table.seats) if not seat.present]
    if not (context.is_bot(user_id) or (computers and user_id == context.person.id)):
        seat = table.seat_of(user_id)
        if seat is None:
            raise TableRefusal(Reason.TARGET_NOT_SEATED, table)
        return [seat]
    if not computers:
        raise TableRefusal(Cause.NO_COMPUTER, table)
    return [index for index in computers if index in view.targets()] or computers[:1]
