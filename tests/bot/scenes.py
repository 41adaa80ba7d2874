"""Tables played without Discord or a database, and the screens that would be sent for them."""

from dataclasses import dataclass, replace
from functools import cache, partial, reduce
from itertools import count
from random import Random

from bot.games.gofish.game import GO_FISH
from bot.games.gofish.options import with_preset
from bot.games.gofish.screens import rules_pages, turn
from bot.games.gofish.screens.asking import Choice
from bot.games.gofish.screens.hand import hand
from bot.table.screens import channel
from bot.table.steps import lifecycle, lobby, planning, plans, play
from bot.table.steps.step import Moment
from bot.ui.screen import TEXT_LENGTH, Screen
from bot.wording.catalogue import Catalogue
from bot.wording.voice import Voice
from engine import DECK, Preset
from storage.model import Options, Person, Preferences, view_of
from testkit.loopback.components import check_message
from tests.bot.world import PACE, Rigged
from tests.engine.playouts import some_ask

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Eve", "Fay")
FIRST_ID = 10**18
_PLAN_IDS = count(FIRST_ID)


@dataclass
class Sent:
    """A screen in the shape of a message, for the readers in ``world``."""

    components: list[dict]
    screen: Screen

    @property
    def pictures(self):
        return [draw() for draw in self.screen.uploads.values()]


def sent(screen):
    assert screen.length <= TEXT_LENGTH, "it would have to be cut short"
    components = screen.view().to_components()
    check_message(components, set(screen.uploads), v2=True)
    return Sent(components, screen)


@cache
def english():
    return Catalogue().words("en-US")


def voice(options):
    return Voice(english(), options)


def preset(name, **changes):
    return with_preset(Options(**changes), Preset(name))


def step(game, change, rng=None):
    moment = Moment(1_800_000_000, rng or Random(0))
    after = change(replace(game, version=game.version + 1), moment)
    return lifecycle.settle(game, after, moment, PACE)


def person(game, seat):
    return Person(game.seats[seat].user_id, game.seats[seat].name)


def opened(options, names=NAMES[:3], computers=()):
    host, *guests = (Person(FIRST_ID + index, name) for index, name in enumerate(names))
    place = {"game": GO_FISH, "community_id": 1, "channel_id": 2, "locale": "en-US"}
    game = lobby.new_table(
        Moment(0, Random(0)), host, options=options, computers=computers, **place
    )
    for guest in guests:
        game = step(game, partial(lobby.join, person=guest))
    return game


def dealt(game, deck):
    """In the first deal, the first seat starts."""
    rng = Rigged(0)
    rng.decks.append(deck)
    return step(game, play.deal, rng)


def asked(game, ask):
    asker = person(game, ask.seat)
    return step(
        game,
        partial(play.move, person=asker, seat=ask.seat, action=ask, interaction_id=game.version),
    )


def asked_anything(game, rng, peek):
    """The first person who is awaited makes an ask or, all at once, seals one."""
    return asked(game, some_ask(game.deals[-1].deal, rng, peek, (*game.waiting_for, game.turn)[0]))


def planned(game, ask):
    """As in the table service, a change that only its player may know of keeps the version."""
    played, asker = game.deals[-1], person(game, ask.seat)
    tap = {"interaction_id": next(_PLAN_IDS), "at": (played.number, len(played.moves))}
    after = step(game, partial(planning.add, person=asker, seat=ask.seat, action=ask, **tap))
    assert plans.is_private_change(game, after)
    return replace(after, version=game.version)


def with_three_plans(game, seat):
    """Or with as many as the seat's cards allow."""
    legal = game.deals[-1].deal.view(seat).as_if_due().legal_asks()
    return reduce(planned, legal[-3:], game)


def playing(game, rng, peek=0.8):
    """The game now, and after each ask that is made or sealed, until the deal ends."""
    yield game
    while game.turn is not None:
        if game.at_once and not game.waiting_for:
            game = step(game, play.computer_moves, rng)
        else:
            game = asked_anything(game, rng, peek)
        yield game


def public(game, since=0):
    """The posts that tell the channel everything after version ``since``."""
    table, words, posts = view_of(game), voice(game.options), []
    while since < game.version:
        page = channel.page(words, table, since)
        posts.append(sent(page.screen))
        since = page.upto
    return posts


def private(game, seat, notice=None):
    """A seat's hand and, on its turn, the hand with a player and a rank chosen."""
    table, choices = view_of(game, seat), [None]
    if game.turn == seat:
        ask = game.deals[-1].deal.view(seat).legal_asks()[0]
        choices.append(Choice(ask.target, ask.rank))
    words = voice(game.options)
    user_id = game.seats[seat].user_id
    return [sent(hand(words, table, user_id, Preferences(), notice, each)) for each in choices]


def more(game, seat, page=0):
    """What the More button shows, during a deal."""
    if game.turn is None:
        return []
    return [sent(turn.more(voice(game.options), view_of(game, seat), Preferences(), page))]


def table_rules(game):
    return sent(rules_pages.rules_page(english(), rules_pages.Topic.THIS_TABLE, view_of(game)))


def whole_deal(game, rng):
    """The lobby, the rules, the whole story, and the asker's hand at each move."""
    screens = [*public(game), table_rules(game)]
    for now in playing(dealt(game, rng.sample(DECK, len(DECK))), rng):
        screens += private(now, now.turn or 0) + more(now, now.turn or 0)
    return screens + public(now)
