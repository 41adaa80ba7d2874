"""The checks. Each gives a line for everything that it finds wrong."""

from collections.abc import Callable, Iterator
from itertools import combinations

from storage.model import Closure
from testkit.loopback import Interaction, interactions
from testkit.referee import audit
from tests.process.monkey.nights import faults_in_posts
from tests.process.monkey.ordinary import can_return
from tests.process.monkey.run import Outcome
from tests.process.monkey.secrecy import Audit


def no_secret_leaked(outcome: Outcome) -> Iterator[str]:
    """No card, no sealed or planned ask, and nothing of the order of cards that lie face down."""
    secrecy = Audit(outcome.evidence.games, outcome.erased, outcome.sent, outcome.seated)
    return secrecy.leaks(outcome.evidence.discord.versions)


def every_interaction_was_answered(outcome: Outcome) -> Iterator[str]:
    for sent in outcome.sent:
        if not sent.is_answered:
            yield f"{sent.interaction} for {sent.interaction.data}, {sent.how}"


def nothing_went_wrong_in_the_bot(outcome: Outcome) -> Iterator[str]:
    mended = [str(request) for sent in outcome.sent for request in _sent_again(sent.interaction)]
    findings = audit.the_bot_kept_its_head(outcome.evidence)
    return (each for each in findings if not any(map(each.endswith, mended)))


def all_that_was_open_was_finished(outcome: Outcome) -> Iterator[str]:
    """Unless nobody was left who may play it."""
    for game in outcome.evidence.games:
        cut_short = game.id in outcome.left_open and game.closed is not Closure.FINISHED
        in_play = game.closed is None and not game.pause
        if in_play or ((game.closed is None or cut_short) and can_return(game)):
            yield f"table {game.id} did not finish: closed {game.closed}, pause {game.pause}"
    for tournament in outcome.evidence.tournaments:
        if tournament.closed is None:
            yield f"tournament {tournament.id} did not finish: pause {tournament.pause}"


def no_scheduled_step_was_missed_or_doubled(outcome: Outcome) -> Iterator[str]:
    discord = outcome.evidence.discord
    for lull in outcome.lulls:
        yield from lull.faults(discord)
    for night in (each for each in outcome.evidence.tournaments if each.schedule):
        yield from faults_in_posts(discord, night)


def nobody_made_the_bot_ping_everyone(outcome: Outcome) -> Iterator[str]:
    for channel in outcome.evidence.discord.channels.values():
        everyone = {"@everyone", "@here", f"<@&{channel.guild.id}>"}
        yield from (str(post) for post in channel.posted.values() if post.mentioned & everyone)


CHECKS: tuple[Callable[[Outcome], Iterator[str]], ...] = (
    no_secret_leaked,
    every_interaction_was_answered,
    nothing_went_wrong_in_the_bot,
    all_that_was_open_was_finished,
    no_scheduled_step_was_missed_or_doubled,
    nobody_made_the_bot_ping_everyone,
)


def _sent_again(interaction: Interaction) -> Iterator[interactions.Outcome]:
    """Edits that tried to keep a private picture, and then uploaded it.

    A tap on an old version, or a forged one, can put another page on a hand's message, which the
    bot finds out in this way.
    """
    for refused, retry in combinations(interaction.requests, 2):
        if refused.refusal and retry.shown and retry.shown.audience:
            earlier = (v for v in retry.shown.message.versions if v.id < retry.shown.id)
            had = {file.filename for version in earlier for file in version.files}
            again = had & {file.filename for file in retry.shown.files}
            if any(refused.refusal.message == f"{name} is not attached" for name in again):
                yield refused
