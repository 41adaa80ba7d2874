"""One scenario for each of the bot's performance targets."""

from collections.abc import Callable, Coroutine

from tools.benchmark.bench import Bench
from tools.benchmark.figures import Figure
from tools.benchmark.scenarios.busy_chat import chat
from tools.benchmark.scenarios.cost import cpu
from tools.benchmark.scenarios.crowded import crowd
from tools.benchmark.scenarios.limited import limits, overload
from tools.benchmark.scenarios.long_match import match
from tools.benchmark.scenarios.long_run import soak
from tools.benchmark.scenarios.membership import servers
from tools.benchmark.scenarios.noise import quiet
from tools.benchmark.scenarios.restarted import restart
from tools.benchmark.scenarios.slow_work import stalls
from tools.benchmark.scenarios.stored import scale
from tools.benchmark.scenarios.waiting_time import waiting

Scenario = Callable[[Bench], Coroutine[None, None, list[Figure]]]

TIMED = (cpu, crowd, chat, match, stalls, limits, overload, restart, scale)
COUNTED = (quiet, waiting, servers, soak)
"""These count requests, bytes or simulated time, which a busy machine does not change."""

SCENARIOS: dict[str, Scenario] = {scenario.__name__: scenario for scenario in (*TIMED, *COUNTED)}
