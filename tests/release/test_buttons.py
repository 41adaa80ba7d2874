"""A button or menu that has been posted keeps its meaning. Add to these ids, and never change one.

They are tapped in order, on the database that 0.2.0 made. Four numbers stand for ids in it: 81 for
the channel's table, 82 for Ada's practice game, 71 for the channel's tournament and 51 for Bram.
"""

from contextlib import suppress
from dataclasses import dataclass

import pytest

from testkit.loopback.components import walk
from testkit.referee.secrecy import AS_TEXT
from tests.release.releases import V0_2_0, opened

PRACTICE = 38801272435280298


@dataclass(frozen=True)
class Tap:
    person: str
    custom_id: str
    shows: str
    """What the person is then shown, as ``read`` gives it."""
    chosen: str | None = None
    """The value of a menu."""


def switch(name):
    on, off = (f"gf:set:81:{name}:{position}" for position in ("on", "off"))
    return Tap("Ada", on, off), Tap("Ada", off, on)


TAPS = {
    "lobby": (
        Tap("Cleo", "gf:table:join:81:4:0", "You’re in."),
        Tap("Cleo", "gf:table:leave:81:4:0", "You have left the table."),
        Tap("Bram", "gf:table:claim_host:81:0:0", "**Ada** is still the host"),
        Tap("Ada", "gf:table:house_rules:81:4:0", "gf:set:81:preset:"),
        Tap("Ada", "gf:set:81:preset:", "gf:set:81:book_size:off", "pairs"),
        Tap("Ada", "gf:set:81:preset:", "gf:set:81:book_size:on", "standard"),
        *switch("book_size"),
        *switch("exact_card"),
        *switch("deal_all"),
        *switch("pass_to_asked"),
        *switch("ask_any_rank"),
        *switch("hand_over_one"),
        *switch("lucky_draw"),
        *switch("book_turn"),
        *switch("refill"),
        *switch("seven_for_three"),
        Tap("Ada", "gf:set:81:families:", "gf:set:81:families: = on", "on"),
        Tap("Ada", "gf:set:81:ending:", "gf:set:81:ending: = early", "early"),
        Tap("Ada", "gf:table:computers:81:4:0", "gf:set:81:add_computer:easy"),
        Tap("Ada", "gf:set:81:add_computer:expert", "computer, Expert"),
        Tap("Ada", "gf:set:81:remove_computer:1", "**Players** · 3 of 6"),
        Tap("Ada", "gf:table:options:81:4:0", "gf:set:81:turn_time:"),
        Tap("Ada", "gf:set:81:play_to:", "first to 20", "20"),
        Tap("Ada", "gf:set:81:turn_time:", "10 minutes a turn", "600"),
        Tap("Ada", "gf:set:81:turn_time:60", "1 minute a turn"),
        *switch("coach"),
        Tap("Ada", "gf:table:deal:81:4:0", "Game 1."),
    ),
    "rematch": (
        Tap("Ada", "gf:set:81:language:", "Revanche!", "de"),
        Tap("Esme", "gf:alerts:False:False", "gf:alerts:True:False"),
        Tap("Cleo", "gf:thread:pairs:20:0:2", "Pairs · first to 20"),
        Tap("Dev", "gf:thread::::0", "**Dev** has opened a table"),
    ),
    "in-play": (
        Tap("Ada", "gf:table:hand:81:66:0", "Your hand: 2♠"),
        Tap("Ada", "gf:table:rules:81:66:0", "gf:rules:81"),
        Tap("Ada", "gf:rules:81", "## Glossary", "glossary"),
        Tap("Ada", "gf:pick:81:2:3:0:whom:1::", "Pick a card to ask **Bram** for."),
        Tap("Ada", "gf:pick:81:2:3:0:what::7:", "Who will you ask for **sevens**?"),
        Tap("Ada", "gf:pick:81:1:3:0:what:1:7:", "That was for an earlier move"),
        Tap("Bram", "gf:pick:81:2:3:0:what:1:7:", "That button belongs to another player"),
        Tap("Ada", "gf:pick:81:2:3:0:guess:2:5:", "You asked Cleo for fives."),
        Tap("Dev", "gf:table:stop_waiting:81:0:0", "Deal me in next"),
        Tap("Dev", "gf:table:wait:81:0:0", "Give up my place"),
        Tap("Ada", "gf:table:ask_to_end:81:0:0", "gf:table:end:81:0:0"),
        Tap("Ada", "gf:table:keep:81:0:0", "The table stays open."),
        Tap("Ada", "gf:table:end:81:0:0", "The table is closed."),
    ),
    "exact-card": (
        Tap("Bram", "gf:pick:81:1:2:1:which:0:5:1", f"You took **5♠{AS_TEXT}** from Ada."),
    ),
    "paused": (Tap("Ada", "gf:table:back:81:5:0", "**Ada** is back."),),
    "between-deals": (
        Tap("Dev", "gf:table:take_over:81:24:1", "The seat and its score are yours."),
        Tap("Ada", "gf:table:next_deal:81:24:1", "Game 2."),
    ),
    "group-chat": (
        Tap("Ada", "gf:table:menu:81:6:0", "Move the table down"),
        Tap("Ada", "gf:table:bring_down:81:0:0", "on its way to the bottom"),
        Tap("Ada", "gf:board:standard:1:any:books:season:", "**Bram** · **7 books**"),
        Tap("Ada", "gf:table:kick:81:0:0", "**Bram** is off this table", "51"),
        Tap("Ada", "gf:table:quit:81:0:0", "You have left"),
    ),
    "home": (
        Tap("Ada", "gf:review:81:1:0:", "Ada 5, Cleo 5, Bram 1"),
        Tap("Ada", "gf:review:81:1:17:next", "question 17 of 61"),
        Tap("Ada", "gf:review:81:1:0:share", "Shared by **Ada**"),
        Tap("Ada", "gf:reviews", "Ada 5, Cleo 5, Bram 1", "81:1"),
        Tap("Ada", "gf:table:more:82:0:0", "Back to my cards"),
        Tap("Ada", "gf:table:give_up:82:0:0", "Drop this practice game"),
        Tap("Ada", "gf:replay:81:1:17:", "gf:replay:81:1:17:82"),
        Tap("Ada", "gf:practice:expert:quick:82", "Quick · Expert"),
        Tap("Bram", "gf:practice:easy:pairs::5", "Pairs · Easy"),
        Tap("Cleo", "gf:replay:81:1:3:82", "**A second try**"),
        Tap("Ada", "gf:table:rematch:81:65:0", "A rematch!"),
        Tap("Ada", "gf:board:pairs:1:next:wins:season:1", "Pairs\n-# Most wins · Season 1"),
        Tap(
            "Ada",
            "gf:board:standard:1:period:average:month:",
            "Books per game (5 games or more) · This month",
        ),
        Tap("Ada", "gf:board:standard:1:period:rating:week:", "Rating · This week"),
        Tap("Ada", "gf:board:practice:1:period:books:all:", "Practice\n-# Most books · All time"),
        Tap("Ada", "gf:stats:51:standard", "**Bram** · Standard"),
        Tap("Bram", "gf:stats:51:pairs:share", "Shared by **Bram**"),
        Tap("Admin", "gf:listing:show:1", "Who is on the leaderboards"),
        Tap("Admin", "gf:listing:take_off:1", "**Bram** is off the leaderboards.", "51"),
        Tap("Admin", "gf:listing:put_back:1", "**Bram** is back on the leaderboards.", "51"),
        Tap("Cleo", "gf:puzzle::", "2 January 2027"),
        Tap("Ada", "gf:puzzle:2027-01-02:share", "Streak: 1 day"),
        Tap("Cleo", "gf:solve:2027-01-02:0:whom:1:::", "gf:solve:2027-01-02:0:what:1:"),
        Tap("Cleo", "gf:solve:2027-01-02:0:what:1:1::", "2 tries left"),
        Tap("Cleo", "gf:solve:2027-01-02:1:what:::3:4", "Solved"),
        Tap("Cleo", "gf:help", "`/gofish start` opens a table."),
        Tap("Cleo", "gf:preferences", "gf:calls"),
        Tap("Cleo", "gf:calls", "gf:calls = never", "never"),
        Tap("Cleo", "gf:prefer:coach:False", "gf:prefer:coach:True"),
        Tap("Cleo", "gf:alerts:True:True", "gf:alerts:False:True"),
        Tap("Greta", "gf:language", "Tes préférences", "fr"),
        Tap("Zelda", "gf:privacy:show", "Download my data"),
        Tap("Cleo", "gf:privacy:download", "Here is what is kept about you."),
        Tap("Zelda", "gf:privacy:ask_to_erase", "Erase it for good"),
        Tap("Zelda", "gf:privacy:erase", "Your data is erased."),
        Tap("Admin", "gf:admin:show:0", "New season"),
        Tap("Admin", "gf:admin:rules:0", "gf:set::preset:"),
        Tap("Admin", "gf:set::preset:", "gf:set::book_size:off", "pairs"),
        Tap("Admin", "gf:set::pace:", "gf:set::pace: = brisk", "brisk"),
        Tap("Admin", "gf:set::pace:", "gf:set::pace: = steady", "steady"),
        Tap("Admin", "gf:set::pace:", "gf:set::pace: = slow", "slow"),
        Tap("Admin", "gf:admin:role:0", "gf:admin:role:0 = 61", "61"),
        Tap("Admin", "gf:admin:threads_on:0", "gf:admin:threads_off:0"),
        Tap("Admin", "gf:admin:threads_off:0", "gf:admin:threads_on:0"),
        Tap("Admin", "gf:admin:ask_for_season:0", "gf:admin:new_season:2"),
        Tap("Admin", "gf:admin:new_season:2", "**Season 3**"),
        Tap("Admin", "gf:admin:language:0", "gf:admin:language:0 = ja", "ja"),
        Tap("Admin", "gf:admin:language:0", "gf:admin:language:0 = auto", "auto"),
    ),
    "tournament-lobby": (
        Tap("Esme", "gf:tournament:join:71:0", "5 of 60"),
        Tap("Esme", "gf:tournament:leave:71:0", "4 of 60"),
        Tap("Ada", "gf:tournament:scoring:71:0", "### Scoring"),
        Tap("Ada", "gf:tournament:start:71:0", "**Round 1 of 1** is being played."),
    ),
    "tournament-result": (Tap("Dev", "gf:table:standings:81:53:0", "**#1** of 6, with 24 points"),),
    "tournament-table": (Tap("Ada", "gf:pick:81:1:4:2:coach:0:5:", "You took **5"),),
    "tournament": (
        Tap("Ada", "gf:tournament:mine:71:0", "Your table is <#"),
        Tap("Ada", "gf:tournament:standings:71:0", "1. **Dev** · 24 points"),
        Tap("Ada", "gf:tournament:resume:71:0", "I am trying again."),
        Tap("Ada", "gf:tournament:manage:71:0", "End a table…"),
        Tap("Admin", "gf:tournament:ask_to_end_table:71:0", "gf:tournament:end_table:71:81", "81"),
        Tap("Admin", "gf:tournament:keep:71:0", "The tournament goes on."),
        Tap("Admin", "gf:tournament:end_table:71:81", "gf:tournament:next_round:71:1"),
        Tap("Ada", "gf:tournament:next_round:71:1", "**The final** is being played."),
        Tap("Admin", "gf:tournament:ask_to_end:71:0", "gf:tournament:end:71:0"),
        Tap("Admin", "gf:tournament:end:71:0", "ended, with no champion."),
    ),
}
POSTED = {tap.custom_id: tap for taps in TAPS.values() for tap in taps}


def with_real_ids(text, channel):
    table = V0_2_0.id_in("tournament-table" if channel == "tournament" else channel)
    bram = V0_2_0.facts["people"]["Bram"]
    ids = {"81": table, "82": PRACTICE, "71": V0_2_0.id_in(channel), "51": bram}
    return ":".join(str(ids.get(field, field)) for field in text.split(":"))


def read(version):
    """Every string of a message, and ``custom_id = value`` for what each menu has selected."""
    lines = [version.everything]
    for menu in walk(version.components):
        values = [option["value"] for option in menu.get("options", ()) if option.get("default")]
        values += [role["id"] for role in menu.get("default_values", ())]
        lines += [f"{menu['custom_id']} = {value}" for value in values]
    return "\n".join(lines)


async def check(server, channel, tap):
    discord, place = server.discord, server.channels[channel]
    values = None if tap.chosen is None else [with_real_ids(tap.chosen, channel)]
    interaction = server.press(tap.person, channel, with_real_ids(tap.custom_id, channel), values)
    wanted, before = with_real_ids(tap.shows, channel), len(discord.versions)

    def shown():
        versions = (each for each in discord.versions[before:] if each.message.channel is place)
        return [each for each in versions if each.audience in (None, interaction.person.id)]

    interaction.deliver()
    with suppress(TimeoutError):
        await discord.until(lambda: any(wanted in read(each) for each in shown()))
        return
    pytest.fail(f"{tap} showed {[read(each) for each in shown()]}")


async def test_every_posted_id_still_does_what_it_did(tmp_path):
    async with opened(V0_2_0, tmp_path) as (server, _):
        for channel, taps in TAPS.items():
            for tap in taps:
                await check(server, channel, tap)
