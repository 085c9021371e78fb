"""Progress bars for the host's long commands. They go to stderr, and only on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Bar = Callable[[int, int], None]


@contextmanager
def progress_bars(*labels: str) -> Iterator[list[Bar]]:
    """For each label, a function to call with the amount done and the total."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, redirect_stdout=False, disable=not console.is_terminal
    ) as display:

        def bar(label: str) -> Bar:
            task = display.add_task(label, total=None, visible=False)
            return lambda done, of: display.update(task, completed=done, total=of, visible=True)

        yield [bar(label) for label in labels]
