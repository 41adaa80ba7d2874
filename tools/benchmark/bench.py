"""What every scenario is given."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar

from rich.progress import Progress, TaskID

from testkit.release import NotInHistory, release_python
from tools.benchmark.process import Process
from tools.benchmark.profiler import Profile
from tools.benchmark.release import BASELINE, Release
from tools.benchmark.server import Discord
from tools.benchmark.sizes import Size

P = TypeVar("P", bound=Process)


@dataclass(frozen=True)
class Bench:
    name: str
    size: Size
    folder: Path
    progress: Progress
    bar: TaskID
    profile: Profile | None = None

    def stage(self, doing: str, steps: float | None = None) -> Callable[[], None]:
        """Show what is being done, and give the function that marks a step of it."""
        description = f"{self.name}: {doing}"
        self.progress.reset(self.bar, total=steps or 1, description=description)
        return lambda: self.progress.advance(self.bar)

    def bot(self) -> AbstractAsyncContextManager[Process]:
        return self.process(Process)

    @asynccontextmanager
    async def process(self, kind: Callable[[Discord, Path], P]) -> AsyncIterator[P]:
        """A bot that is yet to start, with a Discord and a folder of its own."""
        async with Discord() as discord:
            bot = kind(discord, Path(mkdtemp(dir=self.folder)))
            try:
                yield bot
            finally:
                if bot.running:
                    await bot.kill()
            bot.check_log()

    def release(self) -> AbstractAsyncContextManager[Process | None]:
        """Install the baseline if need be. Without it, say why some figures are left out."""
        self.stage("installing the release")
        try:
            release_python(BASELINE)
        except NotInHistory as missing:
            self.progress.console.print(f"{self.name} leaves out {BASELINE}: {missing}")
            return nullcontext()
        return self.process(Release)

    def profiling(self, bot: Process) -> AbstractAsyncContextManager[None]:
        return self.profile.sampling(bot.pid, self.folder) if self.profile else nullcontext()
