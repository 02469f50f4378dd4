"""The `make24` command. Each subcommand's module is imported only when it is used."""

import gc
import os
import sys
from argparse import ArgumentParser
from collections.abc import Coroutine, Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType

from bot import __version__
from bot.errors import OperatorError

_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class BadInput(OperatorError):
    """Its message says what is wrong with the command's arguments."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = vars(_parser().parse_args(arguments))
    module, function = options.pop("action").split(".")
    if isinstance(sys.stdout, TextIOWrapper):  # on Windows, a pipe's own encoding has no cards
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status = getattr(_loaded(module), function)(**options)
        if isinstance(status, Coroutine):
            import asyncio  # only here, since it would slow the start of the other commands

            status = asyncio.run(status)
        sys.stdout.flush()
    except OperatorError as error:
        print("make24:", *str(error).split(), file=sys.stderr)
        return _BAD_INPUT if isinstance(error, BadInput) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as in `make24 export | head`; Python flushes once more on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status or 0


def _loaded(name: str) -> ModuleType:
    """Nearly all that an import makes lives on, so searching it for garbage only wastes time."""
    gc.disable()
    try:
        return import_module(f"bot.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="make24", description="The 24 game: a Telegram bot and a solver.")
    parser.add_argument("--version", action="version", version=f"make24 {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: str, summary: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(action=action)
        return subparser

    setup = command("setup", "setup.setup", "check a token, save it in .env, and ready the bot")
    setup.add_argument("-y", "--yes", action="store_true", help="change its modes without asking")

    command("run", "serving.run", "serve Telegram, with settings from the environment or .env")

    status = command("status", "status.status", "print how it is doing, and exit 1 if it needs you")
    status.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")

    play = command("play", "play.play", "play in the terminal, with no token")
    play.add_argument("--lang", default="en", help="your language, such as en, zh or pt-BR")
    play.add_argument("--private", action="store_true", help="a private chat, not a group")
    play.add_argument(
        "--database", type=Path, default="make24-play.db", metavar="FILE", help="(%(default)s)"
    )
    play.add_argument("--seed", type=int, help="deal the same hands again in a new database")

    web = command("web", "web.web", "serve the card table to browsers, with no token")
    web.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a room join (%(default)s)")
    web.add_argument("--port", type=int, default=8024, help="(%(default)s)")
    web.add_argument(
        "--database", type=Path, default="make24-web.db", metavar="FILE", help="(%(default)s)"
    )

    solve = command("solve", "maths.solve", "print a hand's solutions, or exit 1 if it has none")
    hint = command("hint", "tutor.hint", "print a hint for a hand, or exit 1 if it has no solution")
    check = command("check", "tutor.check", "check an answer, and exit 1 if it is wrong")
    check.add_argument("expression", nargs="+", help="such as '8/(3-8/3)', or worked steps")
    for subparser in (solve, hint):
        subparser.add_argument(
            "cards", nargs="+", help="2 to 6, such as A 5 5 5, 0.5 3 4 8 or -- -1/2 3 4 8"
        )
        subparser.add_argument("--in-order", action="store_true", help="keep the cards' order")
        subparser.add_argument("--some-cards", action="store_true", help="not every card is needed")
    for subparser in (solve, hint, check):
        subparser.add_argument("--target", help="the number to make (24)")
        subparser.add_argument("--whole", action="store_true", help="no step may make a fraction")
        subparser.add_argument(
            "--with",
            dest="extras",
            action="append",
            default=[],
            metavar="LIST",
            help="allow any of powers,roots,factorials,joining",
        )
    hint.add_argument("--count", type=int, choices=(1, 2, 3), default=1, help="how many hints (1)")
    solve.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")

    odds = command("odds", "maths.odds", "print how many four-card draws can be solved")
    odds.add_argument("target", nargs="?", default="24", help="the number to make (24)")
    odds.add_argument("--whole", action="store_true", help="no step may make a fraction")

    sheet = command("sheet", "sheet.sheet", "write a PDF of hands to print, with an answer key")
    sheet.add_argument("words", nargs="*", help="such as 20 easy whole, or 1 2 3 4, 3 3 8 8")
    sheet.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the PDF")
    sheet.add_argument("--hands", type=Path, metavar="FILE", help="a text or CSV file of hands")
    sheet.add_argument("--title", default="", help="for the top of each page")
    sheet.add_argument("--no-key", dest="has_key", action="store_false", help="leave out answers")
    sheet.add_argument("--seed", type=int, help="draw the same hands again")
    sheet.add_argument("--lang", default="en", help="the sheet's language")

    export = command("export", "data.export", "print each scored answer in DATABASE_URL")
    export.add_argument("--csv", dest="as_csv", action="store_true", help="with names, not as JSON")
    export.add_argument("--chat", dest="chat_id", type=int, metavar="ID", help="only this chat's")
    export.add_argument("--since", metavar="WHEN", help="such as 2026-12-14, '7 days' or March")

    backup = command("backup", "data.backup", "copy an SQLite DATABASE_URL, even while in use")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file")

    copy = command("copy-db", "data.copy_db", "copy an SQLite DATABASE_URL into PostgreSQL")
    copy.add_argument("url", metavar="URL", help="an empty PostgreSQL database")
    return parser
