"""Parses the command line, runs the command, and reports any failure in a sentence.

Each command imports its own tools, so that `replay` starts at once.
"""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game.seats import CHARACTERS
from game.tools.errors import ToolError
from game.tools.terminal import show
from game.workshop.arena.contest import SEATS, SEEDS, Contest

# Always the same, as the browser keeps saved games by port. Not the usual 8000, where our service
# worker would go on answering for whatever is served there next.
DEFAULT_PORT = 8642
THIS_MACHINE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # for the addresses that mean "all of mine"
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(_parser().parse_args(arguments))
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where its failure can still be put into words
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`, which has seen enough
        _abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        _abandon_output()
        return _report_error(f"{error.filename or 'Cannot write'}: {error.strerror or error}.")
    except ToolError as error:
        return _report_error(str(error))


def _run(options: argparse.Namespace) -> int:
    if options.command == "replay":
        from game.tools.replay import replay_files

        return replay_files(options.files, options.json)
    if options.command == "arena":
        from game.tools.arena import play_file

        contest = Contest(options.against, options.players, options.games, options.seed)
        play_file(options.bot, contest, as_json=options.json)
        return 0
    from game.tools.completeness import check_parts

    check_parts()  # first, as importing the build already reads them
    if options.command == "build":
        _build(options.out, options.url, single_file=options.single_file)
    else:
        _serve(options.host, options.port, open_browser=not options.no_open)
    return 0


def _report_error(message: str) -> int:
    show(*f"gorila: {message}".splitlines(), stream=sys.stderr)
    return 1


def _abandon_output() -> None:
    """Send standard output nowhere, or Python's last flush would report the failure again."""
    with suppress(OSError):
        if sys.stdout is sys.__stdout__:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _build(out: Path, url: str | None, *, single_file: bool) -> None:
    from game.tools import output, site
    from game.tools.single_file import to_single_file

    if single_file:
        output.write_page(to_single_file(site.build()), out)
    else:
        output.write_site(site.published_at(site.build(), url) if url else site.build(), out)
    show(f"Wrote {out}")


def _serve(host: str, port: int, *, open_browser: bool) -> None:
    import threading
    import webbrowser

    from game.tools import site
    from game.tools.server import Server

    # The port is taken first, so that a busy one is reported before the wait for a build.
    with Server({}, host, port) as server, suppress(KeyboardInterrupt):
        server.site = site.build()
        url = server.url_at(THIS_MACHINE.get(host, host))
        print(f"Gorila is at {url} (Ctrl+C stops it)", flush=True)
        if host in THIS_MACHINE:
            print("Other devices reach it on that port, at this machine's address.", flush=True)
        if open_browser:  # in a thread, as some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _within(numbers: range) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) not in numbers:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {numbers[0]} to {numbers[-1]}"
            )
        return int(text)

    return number


def _level(text: str) -> str:
    """Return the level that a text names, by itself or by its character."""
    return {name.lower(): level for level, name in CHARACTERS.items()}.get(text.lower(), text)


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address like https://example.org/play/"
        )
    return text


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gorila", description="With no command: build the game, serve it and open it."
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to serve on (default %(default)s; 0 takes any free one)",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="this machine's address on the network, to let a phone in",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    commands = parser.add_subparsers(dest="command", title="commands")

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", type=Path, required=True, help="the folder, or file, to write")
    kind = build.add_mutually_exclusive_group()
    kind.add_argument(
        "--url", type=_url, help="where it will be published, so that links to it get a picture"
    )
    kind.add_argument(
        "--single-file", action="store_true", help="write one HTML file that plays from file://"
    )

    replay = commands.add_parser("replay", help="check records, and summarise each")
    replay.add_argument("files", nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each")

    arena = commands.add_parser(
        "arena",
        help="play a bot of your own against a character",
        description="Plays a file's choose(race) against a character. The file runs as any Python "
        "script would, with no sandbox, and can do all that you can. So run only code that you "
        "trust. Its printing and its memory have no limit here, but its time for a move has.",
    )
    _add_arena_options(arena)
    return parser


def _add_arena_options(arena: argparse.ArgumentParser) -> None:
    levels = ", ".join(f"{level} ({name})" for level, name in CHARACTERS.items())
    arena.add_argument("bot", type=Path, metavar="BOT.py", help="a file that defines choose(race)")
    arena.set_defaults(**Contest()._asdict())
    default = "(default %(default)s)"
    arena.add_argument(
        "--against", type=_level, choices=CHARACTERS, metavar="LEVEL", help=f"{levels} {default}"
    )
    arena.add_argument("--players", type=int, choices=SEATS, metavar="N", help=f"2 or 4 {default}")
    arena.add_argument(
        "--games", type=_within(range(1, 10**9)), metavar="N", help=f"how many to play {default}"
    )
    arena.add_argument(
        "--seed",
        type=_within(SEEDS),
        metavar="N",
        help=f"the same seed gives the same games, in the page too {default}",
    )
    arena.add_argument(
        "--json",
        action="store_true",
        help="print games, wins, low and high as JSON; what the bot prints goes to standard error",
    )
