"""In every state of a table and a seat, each button does what it says or gives a true reason."""

import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import pytest

from bot.table.channel.updates import REPOST_GAP
from bot.table.steps import lifecycle
from bot.table.steps.step import with_seat
from engine.computer import Level
from storage.model import Closure, Pause, Presence, TableState
from tests.bot.hands import SHORT
from tests.bot.world import CARD, answer, buttons, chosen, enabled, text
from tests.engine.decks import stacked

STATES = ("lobby", "in play", "deserted", "blocked", "between deals", "finished", "ended")
"""A table is paused when it is deserted, or when Discord has blocked its posts."""
SEATS = ("host", "guest", "spectator", "away", "left", "kicked", "erased")
IMPOSSIBLE = {("lobby", "away"), ("deserted", "host"), ("deserted", "guest")}
SCENES = sorted(set(product(STATES, SEATS)) - IMPOSSIBLE)
MENU_SCENES = [
    *product(("lobby", "in play"), ("host", "guest", "spectator")),
    *(("in play", "left"), ("finished", "guest")),
]
"""In a server without the bot, where the Menu button stands in for the commands."""


async def set_scene(world, state, seat):
    """A new channel and new people, since a tap may have changed the last ones for good."""
    world.channel = world.guild.create_text_channel("cards")
    ada, bram, cleo, dev = map(world.member, ("Ada", "Bram", "Cleo", "Dev"))
    await world.env.settle()
    person = {"host": ada, "spectator": dev}.get(seat, bram)
    play_to = {"play_to": 20} if state == "between deals" else {}
    await world.open(ada, bram, cleo, preset="quick", **play_to)
    table_id = (await world.game()).id

    change = partial(world.change, table_id)

    if seat == "host":  # These stay on the screen, whatever then becomes of the table.
        for dialog in ("Computers", "Options"):
            await world.tap(ada, dialog)
        await world.run(ada, "end")
    if seat == "spectator":  # The offer of a thread.
        await world.run(dev, "start")
        await world.wait(
            REPOST_GAP
        )  # The command moved the table, which must be free to move again.
    if state != "lobby":
        world.rng.decks.append(stacked(*SHORT["hands"]))
        await world.tap(ada, "Deal")

    if seat == "away":
        await change(lambda t, _: with_seat(t, 1, replace(t.seats[1], presence=Presence.AWAY)))
    elif seat == "left":
        await world.run(bram, "leave")
    elif seat == "kicked":
        await world.run(ada, "kick", player=bram)
    elif seat == "erased":
        page = answer(await world.run(bram, "privacy"))
        for label in ("Erase my data", "Erase it for good"):
            await world.tap(bram, label, page)

    if state == "deserted":
        for other in (bram, cleo, ada) if seat == "spectator" else (cleo, ada):
            await world.run(other, "leave")
    elif state == "blocked":
        await change(partial(lifecycle.pause, why=Pause.POST_REFUSED))
    elif state == "ended":
        await world.tap(world.mo, "End", answer(await world.run(world.mo, "end")))
    elif state in ("between deals", "finished"):
        second = world.bot_account if seat == "erased" else bram
        for target, rank in ((second, "7"), (second, "9"), (cleo, "9")):
            await world.ask(ada, target, rank)
    if "Menu" in buttons(world.table):
        await world.tap(person, "Menu")
    return person, table_id


@dataclass
class Tap:
    label: str
    user_id: int
    before: TableState
    after: TableState
    in_channel: TableState | None
    in_thread: TableState | None
    """The table in the thread that the answer links to."""
    moved: bool
    said: str
    offered: list[str]
    chosen: list[str]

    @property
    def seat(self):
        """The person's, before the tap."""
        index = self.before.seat_of(self.user_id)
        return None if index is None else self.before.seats[index]

    def playing_at(self, table):
        return any(seat.user_id == self.user_id and seat.present for seat in table.seats)


def came_back(tap):
    needed = tap.before.pause or not tap.playing_at(tap.before)
    return needed and tap.playing_at(tap.after) and not tap.after.pause


def dealt(tap):
    return len(tap.after.deals) == len(tap.before.deals) + 1


def took_a_seat(tap):
    return tap.seat is None and tap.playing_at(tap.after)


def showed_their_cards(tap):
    index, line = tap.before.seat_of(tap.user_id), re.search("Your hand: .*", tap.said)
    if index is None:
        return "You are watching" in tap.said and not CARD.search(tap.said)
    if line is None:
        return False
    return set(CARD.findall(line[0])) == set(map(str, tap.before.deals[-1].deal.hands[index]))


def added_a_computer(tap):
    added = tap.after.seats[len(tap.before.seats) :]
    return [seat.level for seat in added] == [Level(tap.label.removeprefix("Add ").lower())]


def opened_a_rematch(tap):
    new = tap.in_channel
    return new and new.rematch_of == tap.before.id and tap.playing_at(new)


def led_to_a_table(tap):
    """As with ``/gofish start``, a table that is already open is brought down, with the hand."""
    if tap.before.closed:
        return tap.in_channel and tap.playing_at(tap.in_channel)
    told = "already" in tap.said or (tap.moved and tap.seat and showed_their_cards(tap))
    return tap.after.repost_version > tap.before.repost_version and told


PROMISES = {
    "Join|Take over from .*": took_a_seat,
    "Leave|Leave the game": lambda tap: tap.seat and not tap.playing_at(tap.after),
    "Deal|Next deal": dealt,
    "House rules": lambda tap: re.search("# (House rules|Rules at this table)", tap.said),
    "Computers": lambda tap: "# Computer players" in tap.said,
    "Options": lambda tap: "# Options" in tap.said,
    "Add .*": added_a_computer,
    "Off": lambda tap: tap.after.options.coach and not tap.before.options.coach,
    "All at once": lambda tap: tap.after.at_once and not tap.before.at_once,
    "My hand": showed_their_cards,
    "Watch": showed_their_cards,
    "Deal me in next": lambda tap: tap.after.is_waiting(tap.user_id),
    "New table": led_to_a_table,
    "Rules": lambda tap: "# Rules at this table" in tap.said,
    "More": lambda tap: "Back to my cards" in tap.offered,
    r".+ · \d cards|\w+ ×\d|\d": lambda tap: tap.label in tap.chosen,
    "I’m back|Resume": came_back,
    "End the game": lambda tap: not tap.before.closed and tap.after.closed is Closure.ENDED,
    "Keep playing": lambda tap: "stays open" in tap.said and not tap.after.closed,
    "Rematch": opened_a_rematch,
    "Review": lambda tap: "Review" in tap.said and "Every question" in tap.offered,
    "Details": lambda tap: "Ada 2 books (sevens, nines)" in tap.said,
    "Open a table in a new thread|Play at a second table": lambda tap: (
        tap.in_thread and tap.playing_at(tap.in_thread)
    ),
    "Menu": lambda tap: "# Menu" in tap.said,
    "My games": lambda tap: re.match("### Your games|You aren’t in any games", tap.said),
    "Leaderboard": lambda tap: "leaderboard" in tap.said.lower(),
    "My stats": lambda tap: re.match("### 📊 Bram", tap.said),
    "Preferences": lambda tap: "preferences" in tap.said.lower(),
    "Privacy": lambda tap: "Erase my data" in tap.offered,
    "Play a practice game": lambda tap: "Practice" in tap.said and "Your hand" in tap.said,
    "Today’s puzzle": lambda tap: "sure to get you all four" in tap.said,
    "Old Maid": lambda tap: "Tease them!" in tap.said,
    "Move the table down": lambda tap: tap.moved,
    "End the game…": lambda tap: "Keep playing" in tap.offered and not tap.after.closed,
}

REASONS = {
    "You have not finished a game here yet": lambda tap: not tap.before.closed,
    "There is no finished game to review": lambda tap: not tap.before.closed,
    "You already have a seat": lambda tap: tap.playing_at(tap.before),
    "You are already in the game": lambda tap: tap.playing_at(tap.before),
    "You are not playing at this table": lambda tap: tap.seat is None,
    "You were removed": lambda tap: tap.before.bars(tap.user_id),
    "Only the host, Ada": lambda tap: not (tap.seat and tap.seat.host),
    "The cards have already been dealt": lambda tap: tap.before.deals and not tap.before.closed,
    "That game is over": lambda tap: tap.before.closed,
    "A computer is playing your seat": lambda tap: tap.seat and not tap.seat.present,
    "You have left, and a computer is playing your seat. You can take it back": lambda tap: (
        tap.seat.presence is Presence.LEFT and not (tap.before.closed or tap.before.pause)
    ),
    "You have left, and the table is paused. You can take your seat back": lambda tap: (
        tap.seat.presence is Presence.LEFT and tap.before.pause and not tap.before.closed
    ),
}


def one_of(checks, matches, words):
    return next((check for key, check in checks.items() if matches(key, words)), None)


@pytest.mark.parametrize(("state", "seat"), SCENES)
async def test_each_button_does_what_its_label_says_or_gives_a_true_reason(world, state, seat):
    assert await walk(world, state, seat)


@pytest.mark.parametrize(("state", "seat"), MENU_SCENES)
async def test_so_does_each_button_in_a_server_without_the_bot(world, monkeypatch, state, seat):
    monkeypatch.setattr(world.bot, "get_guild", lambda _: None)
    assert {("Menu", False), ("Privacy", True)} <= await walk(world, state, seat)


async def walk(world, state, seat):
    """Tap every button in sight. Returns each one's label, and whether it was private."""

    def on(message):
        private = message.flags.ephemeral
        return {(label, private): (buttons(message)[label], message) for label in enabled(message)}

    tried, shown, changed = set(), {}, True
    while changed or shown.keys() - tried:
        if changed:
            person, table_id = await set_scene(world, state, seat)
            messages = (*world.public(), *world.private(person))
            shown = {key: button for message in messages for key, button in on(message).items()}
            if shown.keys() <= tried:
                break
        label, private = key = min(shown.keys() - tried)
        tried.add(key)

        before, last_post = await world.bot.tables.get(table_id), world.public()[-1]
        result = await world.press(person, *shown[key])
        reply = result.followups[0] if result.followups else result.response
        reply = reply if reply and reply.ephemeral else None
        after, in_channel = await world.bot.tables.get(table_id), await world.game()
        said, *labels = (text(reply), enabled(reply), chosen(reply)) if reply else ("", [], [])
        link = re.search(r"<#(\d+)>", said)
        in_thread = link and await world.bot.tables.in_channel(int(link[1]))
        moved = world.table.id > last_post.id
        tap = Tap(label, person.id, before, after, in_channel, in_thread, moved, said, *labels)
        changed = after != before or in_channel not in (None, before)

        promise = one_of(PROMISES, re.fullmatch, label)
        assert promise, f"what should {label} do?"
        if not promise(tap):
            reason = one_of(REASONS, re.match, said)
            assert reason, (label, said)
            assert reason(tap), (label, said)
            assert not changed, (label, said)
            # The table's buttons are for everyone. One on a private screen is offered to them.
            assert not (private and label in ("I’m back", "Resume")), (label, said)
            shown = on(reply) | shown
    return tried
