"""The arena's command line. Each command prints one table of ``docs/computers.md``."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random
from statistics import fmean, median_high, quantiles
from time import process_time
from typing import Annotated, TypeVar

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from engine import DECK, Deal, Preset, Rules
from engine.coach import Chance
from engine.computer import Level, choose
from testkit.arena.calibration import BANDS, Calibration, Tally
from testkit.arena.contest import Contest, Estimate
from testkit.arena.games import HOUSE_RULES, random_mix
from testkit.arena.players import Player

T = TypeVar("T")
Deals = Annotated[int, typer.Option(min=2, help="Deals for each figure.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same deals.")]
Sizes = Annotated[list[int] | None, typer.Option("--players", min=2, max=6, help="Repeatable.")]

SEED = 2026
TABLE_SIZES = (2, 3, 4, 6)

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False)


@app.command()
def strength(deals: Deals = 6000, seed: Seed = SEED, sizes: Sizes = None) -> None:
    """The expert's wins against regulars."""
    table = _table("Players", "Even share %", "Expert wins %")
    for players in sizes or TABLE_SIZES:
        wins = _wins(Contest(Player.EXPERT, Player.REGULAR, Preset.STANDARD, players), deals, seed)
        table.add_row(str(players), f"{100 / players:.1f}", wins)
    Console().print(table)


@app.command()
def coach(deals: Deals = 2000, seed: Seed = SEED, against: Player = Player.REGULAR) -> None:
    """The wins of a player who takes every suggestion, from each of the two coaches."""
    table = _table("Against", "Players", "Even share %", "Usual coach %", "With secrecy %")
    for players in (2, 3, 4):
        wins = [
            _wins(Contest(player, against, Preset.STANDARD, players), deals, seed)
            for player in (Player.COACH, Player.SECRECY_COACH)
        ]
        table.add_row(against, str(players), f"{100 / players:.1f}", *wins)
    Console().print(table)


@app.command()
def styles(deals: Deals = 600, seed: Seed = SEED, against: Player = Player.FORGETFUL) -> None:
    """The expert's wins, and a regular's in the same seat, against weaker players."""
    table = _table("Against", "Players", "Expert wins %", "Regular wins %")
    for players in TABLE_SIZES:
        wins = [
            _wins(Contest(player, against, Preset.STANDARD, players), deals, seed)
            for player in (Player.EXPERT, Player.REGULAR)
        ]
        table.add_row(against, str(players), *wins)
    Console().print(table)


@app.command()
def presets(deals: Deals = 600, seed: Seed = SEED) -> None:
    """The expert's wins against regulars under the other presets."""
    table = _table("Preset", "Players", "Even share %", "Expert wins %")
    for preset in Preset:
        for players in _sizes_worth_measuring(preset):
            wins = _wins(Contest(Player.EXPERT, Player.REGULAR, preset, players), deals, seed)
            table.add_row(preset, str(players), f"{100 / players:.1f}", wins)
    Console().print(table)


@app.command()
def house_rules(
    names: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    deals: Deals = 600,
    seed: Seed = SEED,
) -> None:
    """The expert's wins against regulars under each house rule that is not a preset."""
    table = _table("House rule", "Players", "Even share %", "Expert wins %")
    if not HOUSE_RULES.keys() >= set(names or ()):
        raise typer.BadParameter(f"choose from {', '.join(HOUSE_RULES)}")
    for name in names or HOUSE_RULES:
        rules = HOUSE_RULES[name]
        for players in _smallest_and_largest(rules):
            wins = _wins(Contest(Player.EXPERT, Player.REGULAR, rules, players), deals, seed)
            table.add_row(name, str(players), f"{100 / players:.1f}", wins)
    Console().print(table)


@app.command()
def mixes(deals: Deals = 600, seed: Seed = SEED) -> None:
    """The expert's wins against regulars, with a random mix of house rules for each deal."""
    table, rng = _table("Players", "Even share %", "Expert wins %"), Random(seed)
    for players in _smallest_and_largest(Rules()):
        wins = [
            Contest(Player.EXPERT, Player.REGULAR, random_mix(players, rng), players).win_share(
                seed, number
            )
            for number in _progress(range(deals), f"mixes, {players} players")
        ]
        table.add_row(str(players), f"{100 / players:.1f}", str(Estimate.of(wins)))
    Console().print(table)


@app.command()
def waits(deals: Deals = 100, seed: Seed = SEED) -> None:
    """Each deal's longest wait for a turn, in asks, at tables of one level: median and most."""
    games: dict[str, Callable[[int, Random], Rules]] = {
        "Standard": lambda *_: Rules(),
        "pass_to_asked, hand_over_one": lambda *_: Rules(pass_to_asked=True, hand_over_one=True),
        "Random mixes": random_mix,
    }
    table = _table("Rules", "Players", *Level)
    for (name, rules), players in product(games.items(), (3, 6)):
        cells = []
        for player in map(Player, Level):
            rng = Random(seed)
            longest = [
                Contest(player, player, rules(players, rng), players).longest_wait(seed, number)
                for number in _progress(range(deals), f"{name}, {players} {player} players")
            ]
            cells.append(f"{median_high(longest)}, {max(longest)}")
        table.add_row(name, str(players), *cells)
    Console().print(table)


@app.command()
def beginner(deals: Deals = 600, seed: Seed = SEED) -> None:
    """A beginner's wins against easy computers."""
    table = _table("Players", "Even share %", "Beginner wins %")
    for players in TABLE_SIZES:
        wins = _wins(Contest(Player.BEGINNER, Player.EASY, Preset.STANDARD, players), deals, seed)
        table.add_row(str(players), f"{100 / players:.1f}", wins)
    Console().print(table)


@app.command()
def odds(deals: Deals = 100, seed: Seed = SEED, preset: Preset = Preset.STANDARD) -> None:
    """Estimated and real catches in %, at tables of each style of player."""
    styles = (Player.REGULAR, Player.BEGINNER, Player.EXPERT)
    sizes = [players for players in TABLE_SIZES if players > 2 or not preset.rules.deal_all]
    results = [Calibration() for _ in styles]
    for style, result in zip(styles, results, strict=True):
        for number in _progress(range(deals), f"odds among {style}s"):
            result.watch(Contest(style, style, preset, sizes[number % len(sizes)]), seed, number)
    table = _table("Estimated → caught", *(f"Among {style}s" for style in styles))
    for band in range(BANDS):
        label = f"{100 * band // BANDS} to {100 * (band + 1) // BANDS}%"
        table.add_row(label, *(_compare(result.by_band[band]) for result in results))
    for word in Chance:
        table.add_row(word, *(_compare(result.by_grade[word]) for result in results))
    Console().print(table)


@app.command()
def speed(deals: Deals = 20, seed: Seed = SEED, preset: Preset = Preset.STANDARD) -> None:
    """Processor time for one call of ``choose``, in milliseconds: mean and 99th percentile."""
    table = _table("Players", *Level)
    for players in _progress(_smallest_and_largest(preset.rules), "timing"):
        times = [_timings(level, preset.rules, players, deals, Random(seed)) for level in Level]
        cells = [f"{fmean(its):.1f}, {quantiles(its, n=100)[-1]:.1f}" for its in times]
        table.add_row(str(players), *cells)
    Console().print(table)


def _wins(contest: Contest, deals: int, seed: int) -> str:
    label = f"{contest.player} v {contest.against}, {contest.players} players"
    return str(Estimate.of([contest.win_share(seed, n) for n in _progress(range(deals), label)]))


def _sizes_worth_measuring(preset: Preset) -> Sequence[int]:
    if preset is Preset.STANDARD:
        return ()
    if preset is Preset.SEVEN_CARDS:
        return (3,)
    return _smallest_and_largest(preset.rules)


def _smallest_and_largest(rules: Rules) -> Sequence[int]:
    return (3, 6) if rules.deal_all else (2, 6)


def _timings(level: Level, rules: Rules, players: int, deals: int, rng: Random) -> list[float]:
    milliseconds = []
    for _ in range(deals):
        deal = Deal.start(rules, players, 0, rng.sample(DECK, len(DECK)))
        while deal.turn is not None:
            view, started = deal.view(deal.turn), process_time()
            ask = choose(level, view, rng)
            milliseconds.append(1000 * (process_time() - started))
            deal = deal.play(ask)
    return milliseconds


def _compare(tally: Tally) -> str:
    if not tally.asks:
        return "no asks"
    expected, caught = 100 * tally.expected / tally.asks, 100 * tally.caught / tally.asks
    return f"{expected:.0f} → {caught:.0f} ({tally.asks:,})"


def _progress(items: Sequence[T], label: str) -> Iterable[T]:
    return track(items, label, console=Console(stderr=True), transient=True, refresh_per_second=2)


def _table(*headings: str) -> Table:
    return Table(*headings, box=box.MARKDOWN)


if __name__ == "__main__":
    app()
