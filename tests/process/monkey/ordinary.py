"""Ordinary play: the next thing that someone would do to move a game on.

It reads the record to know what that is, and to find asks that catch, which keeps deals short. But
it uses only commands, and buttons that the person has in front of them.
"""

from collections.abc import Iterator
from functools import cache
from random import Random

from discord import ButtonStyle

from bot.games.oldmaid.game import OLD_MAID
from engine import Ask, Refused
from engine.puzzle import daily
from storage.model import Phase, Presence, Status, TableState, Tournament
from testkit.driver.base import next_taps
from testkit.loopback import Channel, Interaction, Person, Version
from testkit.referee.custom_ids import PuzzlePick, read
from testkit.referee.record import voice_of

FEWEST_PLAYERS = 4
"""For a tournament to start."""
SCROLL = 40
"""How many messages a person looks back through. 0 is all of them."""
AHEAD = 0.15
"""The share of moves before which someone plans an ask, or changes the one that they sealed."""

puzzle_of = cache(daily)


def at_table(table: TableState, channel: Channel, rng: Random) -> Interaction | None:
    """``None`` while the table is waiting for nobody."""
    people = {person.id: person for person in channel.guild.members}
    present = [people[seat.user_id] for seat in table.seats if seat.present]
    if table.closed:
        return None
    if table.pause:
        returning = can_return(table)
        return _tap(people[rng.choice(returning)], channel, table, "back") if returning else None
    if table.in_lobby:
        # The friend may find it full, so the host does not wait for ever.
        if table.expected_friend in people and (len(present) == 1 or rng.random() < 0.8):
            return _tap(people[table.expected_friend], channel, table, "join")
        guests = [p for p in people.values() if p not in present and not table.bars(p.id)]
        if not _has_enough(table):
            if guests:
                return _tap(rng.choice(guests), channel, table, "join")
            return _tap(present[0], channel, table, "leave")
        return _tap(people[table.seats[table.host].user_id], channel, table, "deal")
    if table.between_deals:
        return _tap(rng.choice(present), channel, table, "next_deal")
    if not table.waiting_for:
        return None
    if table.game is not OLD_MAID and (tap := _choose_ahead(people, channel, table, rng)):
        return tap
    move = _take if table.game is OLD_MAID else _ask
    return move(people[table.seats[table.waiting_for[0]].user_id], channel, table, rng)


def set_up(lobby: TableState, channel: Channel, rng: Random) -> Interaction:
    """The host opens one of the lobby's dialogs."""
    host = next(p for p in channel.guild.members if p.id == lobby.seats[lobby.host].user_id)
    action = rng.choice(["house_rules", "computers", "options"])
    return _tap(host, channel, lobby, action)


def at_tournament(tournament: Tournament, channel: Channel, rng: Random) -> Interaction | None:
    """``None`` while its tables are being played, and while it waits for its time."""
    person = channel.guild.members[0]
    if tournament.upcoming:
        return at_night(tournament, channel, rng)
    if tournament.between_rounds:
        action = "next_round"
    elif not tournament.in_lobby:
        return None
    elif len(tournament.playing) >= FEWEST_PLAYERS:
        action = "start"
    else:
        absent = _could_come(tournament, channel, tournament.playing)
        if not absent:
            return call_off(tournament, channel)
        person, action = rng.choice(absent), "join"
    after = tournament.round if tournament.between_rounds else ""
    found = _find(person, channel, f":tournament:{action}:{tournament.id}:{after}")
    return found or person.run(channel, "gofish tournament")


def at_night(night: Tournament, channel: Channel, rng: Random) -> Interaction | None:
    """Someone signs up or checks in, unless enough have or nobody else may."""
    signing_up = night.schedule.phase is Phase.SIGN_UP
    here, action = (night.playing, "join") if signing_up else (night.checked_in, "check_in")
    absent = _could_come(night, channel, here)
    # One more signs up than it takes, so that some nights start without somebody.
    if len(here) >= FEWEST_PLAYERS + signing_up or not absent:
        return None
    # Its message is not posted again, however far up it is.
    return _find(rng.choice(absent), channel, f":tournament:{action}:{night.id}:", scroll=0)


def is_ready(night: Tournament, channel: Channel) -> bool:
    """Whether all that it lacks is for time to pass, and not people or a free channel."""
    signing_up = night.schedule.phase is Phase.SIGN_UP
    here = night.playing if signing_up else night.checked_in
    if len(here) >= FEWEST_PLAYERS + signing_up:
        return night.schedule.phase is not Phase.WAITING
    return not _could_come(night, channel, here)


def call_off(lobby: Tournament, channel: Channel) -> Interaction | None:
    """The admin's next tap towards ending it."""
    admin, actions = channel.guild.members[0], ("end", "ask_to_end", "manage")
    found = (_find(admin, channel, f":tournament:{to}:{lobby.id}:", scroll=0) for to in actions)
    return next(filter(None, found), None)


def at_puzzle(person: Person, page: Version) -> Interaction | None:
    """A tap towards the answer, if the page is a puzzle."""
    for button in page.buttons:
        if isinstance(control := read(button.custom_id), PuzzlePick):
            asks = [(c.ask.target, c.ask.rank) for c in puzzle_of(control.day).answer]
            target, rank = next(a for a in asks if a != (control.first_target, control.first_rank))
            chosen = button.style == ButtonStyle.primary.value
            if control.target in (None, target) and control.rank in (None, rank) and not chosen:
                return person.click(page, button.custom_id)
    return None


def can_return(table: TableState) -> list[int]:
    """The people who have a seat, or may take theirs back."""
    seats = (seat for seat in table.seats if seat.presence is not Presence.KICKED)
    return [seat.user_id for seat in seats if seat.user_id]


def _could_come(tournament: Tournament, channel: Channel, here: list[int]) -> list[Person]:
    entrants = enumerate(tournament.entrants)
    out = {each.user_id for n, each in entrants if n in here or each.status is Status.REMOVED}
    return [p for p in channel.guild.members if p.id not in out and not tournament.bars(p.id)]


def _has_enough(table: TableState) -> bool:
    try:
        table.game.check_players(table.options, len(table.seats))
    except Refused:
        return False
    return True


def _ask(person: Person, channel: Channel, table: TableState, rng: Random) -> Interaction:
    played, wanted = table.deals[-1], _best_ask(table)
    seat = table.seats[wanted.target]
    named = next((p for p in channel.guild.members if p.id == seat.user_id), None)
    if named is None and sum(not each.present for each in table.seats) == 1:
        named = channel.guild.discord.bot
    if named and _has_commands(person) and not table.practice and rng.random() < 0.7:
        return person.run(channel, "ask", player=named, rank=voice_of(table).wanted(wanted))
    this_move = f":pick:{table.id}:{played.number}:{played.deal.move}:"
    for version in _in_sight(person, channel, this_move):
        for custom_id in next_taps(version, wanted):
            return person.click(version, custom_id)
    if table.practice:
        return person.run(channel, "gofish practice")
    return _tap(person, channel, table, "hand")


def _choose_ahead(
    people: dict[int, Person], channel: Channel, table: TableState, rng: Random
) -> Interaction | None:
    """A tap by someone who is not awaited. It may be refused, so the move may come first."""
    played = table.deals[-1]
    this_move = Random(f"{table.id}:{played.deal.move}")
    idle = [n for n, seat in enumerate(table.seats) if seat.present and n not in table.awaited]
    if not idle or this_move.random() > AHEAD or rng.random() < 0.2:
        return None
    seat = this_move.choice(idle)
    legal = played.deal.view(seat).as_if_due().legal_asks()
    if not legal:
        return None
    person, wanted = people[table.seats[seat].user_id], this_move.choice(legal)
    if any(plan.action == wanted for plan in played.plans_of(seat)):
        return None
    for version in _in_sight(person, channel, f":pick:{table.id}:{played.number}:"):
        for custom_id in next_taps(version, wanted, plans_too=True):
            return person.click(version, custom_id)
    return _tap(person, channel, table, "hand")


def _take(person: Person, channel: Channel, table: TableState, rng: Random) -> Interaction:
    """Mostly a card that makes a pair. Now and then its holder teases first."""
    played = table.deals[-1]
    view, hands = played.deal.view(table.turn), played.deal.hands
    holder = next((p for p in channel.guild.members if table.seat_of(p.id) == view.giver), None)
    positions, changed_at = (
        range(len(hands[view.giver])),
        played.deal.view(view.giver).hand_changed_at,
    )
    tease = f":maid-tease:{table.id}:{changed_at}:{rng.choice(positions)}:"
    if holder and rng.random() < 0.2 and (tap := _find(holder, channel, tease)):
        return tap
    held = {card.rank for card in view.hand}
    pairing = [at for at, card in enumerate(hands[view.giver]) if card.rank in held]
    position = rng.choice(pairing if pairing and rng.random() < 0.7 else positions)
    wanted = f"gf:maid-take:{table.id}:{played.number}:{len(played.moves)}:{position}"
    for version in _in_sight(person, channel, f'"{wanted}"'):
        return person.click(version, wanted)
    return _tap(person, channel, table, "hand")


def _best_ask(table: TableState) -> Ask:
    """Each tap of one move gets the same ask. Some asks miss, so that the turn goes round."""
    deal, seat = table.deals[-1].deal, table.waiting_for[0]
    rng, legal = Random(table.id + deal.move), deal.view(seat).legal_asks()
    # Catching ranks that the asker lacks lays few books, and a match could then last for hours.
    held = {card.rank for card in deal.hands[seat]}
    useful = (ask for ask in legal if ask.rank in held)
    catches = [ask for ask in useful if any(map(ask.matches, deal.hands[ask.target]))]
    return rng.choice(catches if catches and rng.random() < 0.95 else legal)


def _tap(person: Person, channel: Channel, table: TableState, action: str) -> Interaction:
    """If the button is not in sight, ask for a message that has it."""
    found = _find(person, channel, f":table:{action}:{table.id}:")
    return found or _typist(person, channel).run(channel, "gofish table")


def _find(person: Person, channel: Channel, part: str, scroll: int = SCROLL) -> Interaction | None:
    for version in _in_sight(person, channel, part, scroll):
        for button in version.buttons:
            if not button.disabled and part in (button.custom_id or ""):
                return person.click(version, button.custom_id)
    return None


def _in_sight(
    person: Person, channel: Channel, part: str, scroll: int = SCROLL
) -> Iterator[Version]:
    """Newest first, those with that part of a ``custom_id``. Decoding them all would be slow."""
    latest = (message.latest for message in reversed(person.sees(channel)[-scroll:]))
    return (version for version in latest if part in version.components_json)


def _has_commands(person: Person) -> bool:
    return person.has_app or person.guild.has_app


def _typist(person: Person, channel: Channel) -> Person:
    return next(filter(_has_commands, (person, *channel.guild.members)))
