"""The `edbot` command. Each subcommand imports what it needs itself, which keeps `--help` quick."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer

from edbot import __version__
from edbot.errors import HostError
from edbot.pictures import Paper

_Bar = Callable[[int, int], None]

cli = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def main() -> None:
    if sys.argv[1:] == ["run"]:
        # Nothing is open while it loads, and an exception raised amid an import can get lost.
        _on_stop_signals(lambda *_: os._exit(0))
    try:
        cli(prog_name="edbot")
    except HostError as error:
        sys.exit(f"edbot: {error}")
    except Exception as error:
        from sqlalchemy.exc import DBAPIError

        if not isinstance(error, DBAPIError):
            raise
        said = str(error.orig).partition("\n")[0]
        sys.exit(f"edbot: The database says: {said}. `edbot check` tells how to put it right.")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"edbot {__version__}")
        raise typer.Exit


@cli.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Early Detection, the speed card game, for Telegram and SMS.

    Settings come from EDBOT_* variables, in the environment or in .env.
    """


@cli.command()
def run() -> None:
    """Migrate the database and run the bot."""
    from edbot.runtime.logs import set_up_logging
    from edbot.settings import load_settings

    settings = load_settings()
    set_up_logging(settings.secrets(), as_json=settings.log_format == "json")

    from edbot import app

    _on_stop_signals(signal.default_int_handler)
    app.run(settings)
    _on_stop_signals(lambda *_: None)  # it has stopped already


@cli.command()
def check() -> None:
    """Test the token, the bot's settings and the database, and say if it runs."""
    from edbot.cli.check import report

    if not report():
        raise typer.Exit(1)


@cli.command()
def status(
    as_json: Annotated[bool, typer.Option("--json", help="For scripts.")] = False,
) -> None:
    """Say how the bot is doing. Exits with 1 if it is not running."""
    from edbot.cli.status import report
    from edbot.settings import load_settings

    if not report(load_settings(), as_json=as_json):
        raise typer.Exit(1)


@cli.command()
def service() -> None:
    """Print a systemd unit that keeps the bot running, and how to turn it on."""
    from edbot.cli.systemd import unit

    print(unit())
    if unsaved := sorted(name for name in os.environ if name.startswith("EDBOT_")):
        typer.echo(f"The service will not see {', '.join(unsaved)} unless .env has it.", err=True)
    elif not Path(".env").is_file():
        typer.echo("There is no .env in this folder, so the service will find no token.", err=True)


@cli.command()
def owner(
    list_them: Annotated[bool, typer.Option("--list", help="Show the owners.")] = False,
    remove: Annotated[
        int | None, typer.Option(metavar="ID", min=1, max=2**62, help="As --list shows it.")
    ] = None,
) -> None:
    """Print a link that makes whoever opens it an owner of the bot."""
    from edbot.cli import owners
    from edbot.settings import load_settings
    from edbot.store.schema import open_existing

    settings = load_settings()
    with closing(open_existing(settings.database_url)) as database:
        if remove:
            print(owners.remove(database, remove))
        if list_them:
            print(owners.listed(database))
        elif not remove:
            print(owners.invite(database, settings))


@cli.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port.")] = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 opens it to your network.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the real bot in a local playground. It needs no token."""
    from edbot.playground.demo import DemoError, run_demo

    try:
        run_demo(host, port, browser)
    except DemoError as error:
        raise HostError(str(error)) from None


@cli.command()
def room(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The page's port.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where guests reach it, if not directly.")
    ] = None,
    database: Annotated[Path, typer.Option(help="The room's own file.")] = Path("edbot-room.db"),
    browser: Annotated[bool, typer.Option(help="Open the host's page in a browser.")] = True,
    message: Annotated[str, typer.Option(help="For the closing screen.")] = "",
    link: Annotated[str, typer.Option(metavar="URL", help="For the closing screen.")] = "",
) -> None:
    """Play in a room, with a projector and phones. It needs no token or internet."""
    from edbot.room import Terms, run
    from edbot.runtime.logs import set_up_logging
    from edbot.settings import Address

    set_up_logging((), as_json=False)
    run(Terms(Address(host, port), public_url, message, link), database, open_browser=browser)


@cli.command()
def export() -> None:
    """Print every game as a line of JSON."""
    from edbot.runtime.worker import give_way
    from edbot.service.history.export import exported_text
    from edbot.settings import load_settings
    from edbot.store.schema import open_existing

    give_way()
    with (
        closing(open_existing(load_settings().database_url)) as database,
        database.reading() as session,
    ):
        try:
            for piece in exported_text(session):
                sys.stdout.buffer.write(piece.encode())
            sys.stdout.flush()
        except BrokenPipeError:
            raise  # the reader has seen enough, and Typer ends quietly
        except OSError as error:
            with suppress(OSError):
                sys.stdout.close()  # or Python would try, and complain, again as it exits
            raise HostError(f"Cannot write the export: {error.strerror}") from None


@cli.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="- is standard output.")],
) -> None:
    """Save the database to a file, also while the bot runs."""
    from edbot.runtime.worker import give_way
    from edbot.settings import load_settings
    from edbot.store.backup import private_file, save
    from edbot.store.database import Database

    give_way()
    _on_stop_signals(signal.default_int_handler)
    with (
        closing(Database(load_settings().database_url)) as database,
        private_file(file, database) as target,
        _progress_bars("Saving") as bars,
    ):
        rows = save(database, target, *bars)
    typer.echo(f"Saved {rows:,} rows of {database} to {file}", err=str(file) == "-")


@cli.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="- is standard input.")],
) -> None:
    """Load a backup into an empty database of either kind."""
    from edbot.settings import load_settings
    from edbot.store import backup
    from edbot.store.database import Database

    _on_stop_signals(signal.default_int_handler)
    with (
        closing(Database(load_settings().database_url)) as database,
        backup.rereadable(file) as source,
        _progress_bars("Checking", "Loading") as bars,
    ):
        rows = backup.restore(database, source, *bars)
    print(f"Restored {rows:,} rows into {database}")


@cli.command()
def rebuild() -> None:
    """Recompute standings and ratings from the stored games."""
    from edbot.service.standings import recounts
    from edbot.settings import load_settings
    from edbot.store.schema import open_existing

    with closing(open_existing(load_settings().database_url)) as database:
        games = recounts.rebuild(database)
    print(f"Rebuilt the standings and ratings from {games:,} game{'' if games == 1 else 's'}")


@cli.command()
def foldout(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf")],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The sheet.")] = Paper.A4,
    language: Annotated[str, typer.Option(help="A language code, such as da.")] = "en",
) -> None:
    """Write a printable, foldable table card."""
    from edbot.language.i18n import languages, translator

    if language.lower() not in map(str.lower, languages()):
        raise HostError(f"--language must be one of {', '.join(languages())}, not {language!r}.")
    if file.suffix.lower() != ".pdf":
        raise HostError(f"The foldout is a PDF, so its name must end in .pdf: {file}")

    from edbot.pictures.foldout import foldout_pdf

    try:
        file.write_bytes(foldout_pdf(translator(language), paper))
    except OSError as error:
        raise HostError(f"Cannot write {file}: {error.strerror}") from None
    print(f"Wrote {file}")


def _on_stop_signals(handler: Callable[[int, FrameType | None], object]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, handler)


@contextmanager
def _progress_bars(*labels: str) -> Iterator[list[_Bar]]:
    """For each label, a function that takes the amount done and the total. Only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, redirect_stdout=False, disable=not console.is_terminal
    ) as display:

        def bar(label: str) -> _Bar:
            task = display.add_task(label, total=None, visible=False)
            return lambda done, of: display.update(task, completed=done, total=of, visible=True)

        yield [bar(label) for label in labels]
