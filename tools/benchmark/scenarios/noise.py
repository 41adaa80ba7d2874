"""How much a deal disturbs its channel. These figures are counts, not times."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from storage.model import Calls
from testkit.referee.reading import calls_in
from tools.benchmark.bench import Bench
from tools.benchmark.club import FOUR_NAMES, PATIENCE, Club
from tools.benchmark.figures import Figure
from tools.benchmark.seeding import choose_calls, create_clubs
from tools.benchmark.traffic import each, play_deal, play_deal_when_called

ASKS = 56
"""The targets are for a deal of this length."""
NEAREST_SHARE = 0.25


@dataclass(frozen=True)
class Noise:
    """Of one deal, from its lobby to its result."""

    asks: int
    public: int
    pings: int
    private: int
    under_deleted_header: int
    repeated_uploads: int
    channel_requests: int


Measure = tuple[str, Callable[[Noise], float], float]
"""A name, the way to read it from a deal, and its target."""

COUNTED: Measure = ("counted requests an ask", lambda deal: deal.channel_requests / deal.asks, 0.3)
MEASURES: Sequence[Measure] = (
    ("public messages", lambda deal: deal.public, 3),
    ("pings", lambda deal: deal.pings, 0),
    ("new private messages", lambda deal: deal.private, 12),
    ("under a deleted header", lambda deal: deal.under_deleted_header, 0),
    ("repeated uploads", lambda deal: deal.repeated_uploads, 0),
    COUNTED,
)


async def quiet(bench: Bench) -> list[Figure]:
    """Messages, pings and requests in a four-player deal, for players who watch and who do not.

    Each figure is the most in the quarter of the deals that came nearest to 56 asks.
    """
    attentive = await _play(bench, "attentive players", play_deal)
    # Players who look away are called at once. These come back too fast to be taken for such
    # players, so they ask to be called at every turn, which makes the same calls.
    soon = partial(play_deal_when_called, late=False)
    prompt = await _play(bench, "players who come back soon", soon, Calls.EVERY_TURN)
    late = await _play(bench, "players who are late", partial(play_deal_when_called, late=True))
    return [
        *_figures("Attentive", attentive, targets=MEASURES),
        *_figures("Called, back soon", prompt, targets=[COUNTED]),
        *_figures("Called, tokens lapsed", late, targets=[]),
    ]


def _figures(kind: str, deals: list[Noise], targets: Sequence[Measure]) -> Iterator[Figure]:
    count = max(1, round(len(deals) * NEAREST_SHARE))
    nearest = sorted(deals, key=lambda deal: abs(deal.asks - ASKS))[:count]
    for row in MEASURES:
        name, measure, target = row
        at_most = target if row in targets else None
        yield Figure(f"{kind}: {name}", max(map(measure, nearest)), "", at_most)
        yield Figure("  mean of all deals", fmean(map(measure, deals)))
        yield Figure("  most in any deal", max(map(measure, deals)))
    yield Figure(f"{kind}: deals", len(deals))
    yield Figure("  their mean asks", fmean(deal.asks for deal in deals))
    yield Figure(f"  deals taken as near {ASKS} asks", count)
    yield Figure("  the shortest of those", min(deal.asks for deal in nearest))
    yield Figure("  the longest of those", max(deal.asks for deal in nearest))


async def _play(
    bench: Bench, who: str, play: Callable[[Club], Awaitable[None]], calls: Calls | None = None
) -> list[Noise]:
    async with bench.bot() as bot:
        bot.discord.deadline = PATIENCE  # Nothing here is timed, and the machine may be busy.
        bot.discord.webhook_limits = True
        clubs = create_clubs(bot, bench.size.quiet_deals, FOUR_NAMES)
        if calls:
            await choose_calls(bot, clubs, calls)
        await bot.start()
        step = bench.stage(who, len(clubs))

        async def play_one(club: Club) -> None:
            await play(club)
            step()

        async with bench.profiling(bot):
            with bot.discord.tracing() as trace:
                # All the clubs play at once, since they spend most of their time under their
                # tokens' limits.
                await each(clubs, play_one, len(clubs))
                # A token's limit can hold a request back for two seconds.
                await bot.until_idle(2.5)
    made = (exchange for tap in trace.taps for exchange in tap.exchanges)
    requests = Counter(exchange.channel.id for exchange in made if exchange.route.by_channel)
    return [_noise(club, requests[club.channel.id]) for club in clubs]


def _noise(club: Club, channel_requests: int) -> Noise:
    messages = club.channel.posted.values()
    return Noise(
        asks=len(club.asks),
        public=sum(not message.ephemeral for message in messages),
        pings=len(calls_in(club.channel)),
        private=sum(message.ephemeral for message in messages),
        under_deleted_header=sum(message.under_deleted_header for message in messages),
        repeated_uploads=sum(message.repeated_uploads for message in messages),
        channel_requests=channel_requests,
    )
