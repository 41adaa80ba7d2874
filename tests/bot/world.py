"""The real bot and a real database in SimCord, with people to play and ways to read the screen."""

import re
from random import Random

import discord
from simcord.actors import _component_interaction
from simcord.builders import ChannelHandle, UserHandle
from simcord.results import ResponseMessage

from bot.app import GoFishBot
from bot.cli.demo_time import SimulatedClock
from bot.runtime.settings import Settings
from bot.wording.voice import AS_TEXT
from engine import DECK
from testkit.driver.simulated import SimCordDriver, sent_components
from testkit.loopback.components import texts, walk
from testkit.referee.reading import asks_in
from tests.engine.decks import stacked

PACE = 2.5
CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")


def parts(message):
    """Every component of a message, nested ones included, as the dicts that Discord holds."""
    return [
        {key: _visible(value) for key, value in part.items()}
        for part in walk(sent_components(message))
    ]


def _visible(value):
    return (
        value.replace(AS_TEXT, "").replace("\N{NO-BREAK SPACE}", " ")
        if isinstance(value, str)
        else value
    )


def raw(message):
    """A message's text, with its markup."""
    return "\n".join(part["content"] for part in parts(message) if "content" in part)


def text(message):
    """A message's text without the bold marks."""
    return raw(message).replace("**", "")


def buttons(message):
    """Each button's custom_id by its label."""
    return {part["label"]: part.get("custom_id") for part in parts(message) if part["type"] == 2}


def enabled(message):
    """The labels of the buttons that can be tapped."""
    return [p["label"] for p in parts(message) if p["type"] == 2 and not p.get("disabled")]


def chosen(message):
    """The labels of the blue buttons, which on a hand are what has been chosen of an ask."""
    blue = discord.ButtonStyle.primary.value
    return [p["label"] for p in parts(message) if p["type"] == 2 and p["style"] == blue]


def asks_told(*messages):
    """Each ask that the messages tell, caught or missed, as asker, target and what was wanted."""
    story = "\n".join(each for message in messages for each in texts(sent_components(message)))
    return asks_in(story.replace(AS_TEXT, ""))


def menus(message):
    return [part for part in parts(message) if part["type"] == 3]


def alt_texts(message):
    return [_visible(i["description"]) for part in parts(message) for i in part.get("items", [])]


def wording(message):
    """All that a message says: its text, labels, menus and alt text."""
    options = [option for menu in menus(message) for option in menu["options"]]
    offered = [f"{option['label']} {option.get('description', '')}" for option in options]
    return "\n".join([text(message), *buttons(message), *offered, *alt_texts(message)])


def board_rows(page):
    """Each row of a leaderboard's text, as a name and the figure that it is ranked by."""
    rows = re.findall(r"^(?:[🥇🥈🥉]|#\d+) (.+?) · \D*([\d,.]+)", page, re.MULTILINE)
    return [(name, float(figure.replace(",", ""))) for name, figure in rows]


def ranking(page):
    return [name for name, _ in board_rows(page)]


def answer(result):
    """The private message that answered an interaction."""
    message = result.followups[0] if result.deferred and result.followups else result.response
    assert message.ephemeral
    return message


def said(result):
    return text(answer(result))


class Rigged(Random):
    """Seeded, and deals the decks that a test has stacked before it shuffles any."""

    def __init__(self, seed):
        super().__init__(seed)
        self.decks = []

    def sample(self, population, k):
        if population is DECK and self.decks:
            return self.decks.pop(0)
        return super().sample(population, k)

    def randrange(self, start, *rest):
        return start - 1 if self.decks and not rest else super().randrange(start, *rest)


class World(SimCordDriver):
    """One server and channel, with Ada, Bram, Cleo and Dev, and Mo the moderator."""

    def __init__(self, url, **settings):
        limits = {"user_rate_limit": 0, "global_rate_limit": 0}
        defaults = {"database_url": url, "computer_pace": PACE, **limits}
        self.settings = Settings(**defaults | settings)
        self.rng = Rigged(1)
        self.clock = SimulatedClock()
        self.bot = GoFishBot(self.settings, self.clock, self.rng)

    async def populate(self, env):
        self.env = self.clock.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.ada, self.bram, self.cleo, self.dev = map(self.member, ("Ada", "Bram", "Cleo", "Dev"))
        role = self.guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
        self.mo = self.member("Mo", roles=[role])
        await env.settle()

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def thread(self, name):
        thread = self.env.backend.create_thread(self.channel.id, name, self.ada.id)
        return ChannelHandle(self.env, self.guild, thread)

    @property
    def bot_account(self):
        """For ``/ask player:``, to ask a computer."""
        return UserHandle(self.env, self.env.backend.bot_user)

    async def restart(self, *, down_for=0):
        await self.bot.finish_work()
        await self.env.advance_time(down_for)
        # SimCord lets a private message be a channel's last, which a new bot would take for chat.
        public = (message.id for message in self.public())
        self.env.backend.get_channel(self.channel.id).last_message_id = max(public, default=None)
        self.bot = GoFishBot(self.settings, self.clock, self.rng)
        await self.env.restart_bot(self.bot)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def change(self, table_id, step):
        with self.env._bot_scope():  # So that SimCord runs the work that this starts.
            await self.bot.tables.change(table_id, step)
        await self.env.settle()

    # What people see

    def public(self):
        return list(self.newest_first())[::-1]

    def private(self, person):
        return list(self.newest_first(person))[::-1]

    def story(self):
        return "\n".join(filter(None, map(text, self.public())))

    def asks(self):
        """Each ask that the channel has been told."""
        return asks_told(*self.public())

    def seats(self):
        """What the table's picture shows, in the words of its alt text."""
        (described,) = alt_texts(self.table)
        return described

    def counts(self):
        """Everyone's cards and the pile, from the line under the table's picture."""
        return re.search(r"^-# Cards: (.*)", text(self.table), re.MULTILINE)[1]

    def calls(self):
        """The text of each call that is in the channel now."""
        own = (message for message in self.public() if message.author.bot)
        return [message.content.replace(AS_TEXT, "") for message in own if message.content]

    def latest(self, message):
        """The message as it is now. ``table`` and ``hand`` give copies that do not change."""
        return ResponseMessage(self.env, self.env.backend.get_message(self.channel.id, message.id))

    def cards(self, person):
        return re.search(r"Your hand: (.*)", text(self.hand(person)))[1]

    def pictures(self, message):
        return [self.env.backend.cdn.get(attachment.url) for attachment in message.attachments]

    def pings(self):
        """Whom each post or follow-up has pinged, in order."""
        posts = (
            r.json
            for r in self.env.http_requests
            if re.fullmatch(r"/channels/\d+/messages|/webhooks/\d+/[^/]+", r.path)
            and r.method == "POST"
            if not discord.MessageFlags._from_value(r.json.get("flags", 0)).silent
        )
        return [int(user) for post in posts for user in post["allowed_mentions"].get("users", [])]

    async def game(self):
        """The truth about the channel's open table, for what no screen may show."""
        return await self.bot.tables.in_channel(self.channel.id)

    # What people do

    async def ask(self, person, target, rank, **options):
        return await person.slash(self.channel, "ask", player=target, rank=rank, **options)

    async def choose(self, person, label, message):
        """Choose the option with that label, in whichever menu has it."""
        ((menu, value),) = [
            (menu["custom_id"], option["value"])
            for menu in menus(message)
            for option in menu["options"]
            if option["label"] == label
        ]
        return await person.select(message, [value], custom_id=menu)

    async def press(self, person, custom_id, message=None, *, wait=True):
        """Send a click for a button that the message need not have: an old or a forged one."""
        if wait:
            await self.pause_before_tap(person)
        stored = self.env.backend.get_message(self.channel.id, (message or self.table).id)
        data = {"custom_id": custom_id, "component_type": 2}
        return await _component_interaction(person, stored, data)

    async def chat(self, lines=1):
        for _ in range(lines):
            await self.dev.send(self.channel, "Anyone for lunch?")

    async def deal(self, *people, hands=(), pile="", **options):
        """Open a table and deal. With ``hands``, the first person starts."""
        await self.open(*people, **options)
        if hands:
            self.rng.decks.append(stacked(*hands, pile=pile))
        await self.tap(people[0], "Deal")

    async def play_out(self, *people, by_command=False, asks=2000):
        """Play until the deal ends, or for that many asks. The asks are mostly good ones."""
        by_id = {person.id: person for person in people}
        for _ in range(asks):
            game = await self.game()
            if game is None or game.turn is None:
                return
            if not game.waiting_for:
                await self.wait(PACE + 0.01)
                continue
            seat, deal = game.waiting_for[0], game.deals[-1].deal
            person, legal = by_id[game.seats[seat].user_id], deal.view(seat).legal_asks()
            catches = [ask for ask in legal if any(map(ask.matches, deal.hands[ask.target]))]
            ask = self.rng.choice(catches or legal)
            target = by_id.get(game.seats[ask.target].user_id)
            if by_command and target and not game.options.families:
                wanted = ask.rank.symbol + (ask.suit.symbol if ask.suit else "")
                await self.ask(person, target, wanted)
                if (await self.bot.tables.get(game.id)).version == game.version:
                    await self.make_ask(person, ask, deal.move)  # It repeated their last ask.
            else:
                await self.make_ask(person, ask, deal.move)
