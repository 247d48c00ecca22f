"""The `hearts` command. Each command imports what it needs when it runs, so that starting is quick."""

import sys

import typer

from hearts.cli import admin, arena, backup, bot, coaching, serve
from hearts.rules import HeartsError

app = typer.Typer(
    help="The card game Hearts. With no command, start a game in your browser; `serve`'s options work too.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(serve.OPEN, hidden=True)(serve.serve)
for command in (
    serve.serve,
    bot.bot,
    arena.arena,
    coaching.review,
    coaching.hint,
    backup.backup,
    backup.restore,
):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(f"Hearts Hollow {version('hearts-hollow')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, serve.OPEN)
    try:
        app(arguments, prog_name="hearts")
    except HeartsError as error:
        sys.exit(str(error))
