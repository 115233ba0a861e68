"""The `pocket-arcade` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.catalog import GAMES, open_record
from game.core.coach import play_out
from game.core.fields import BadLink
from game.core.game import Game
from game.core.match import Match
from game.core.record import AIDS, Record
from game.core.work import finish
from game.links.link import Sender
from game.links.records import read_link, share_link

type Facts = dict[str, object]

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
MENUS = ("#today", "#friends", "#learn", "#settings", "#statistics", "#modes/")
LATE_ASSETS = os.path.join(os.path.dirname(__file__), "assets", "late")

USAGE = """\
%(prog)s [--site URL] [GAME or LINK]   play in a window
       %(prog)s [--site URL] check LINK...    replay each link; a JSON line a game
       %(prog)s [--site URL] solve LINK...    let the coach finish each; the same"""
EPILOG = f"""\
The games are {", ".join(GAMES)}. Quote a link, as in '#2048?seed=7&moves=LLUR', or give - to read
links from standard input, one a line. POCKET_ARCADE_HOME names another folder for saves."""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    site = options.site.strip().partition("#")[0]
    command, *rest = options.words or [""]
    try:
        if command in JOBS:
            return _report(JOBS[command], _links(rest), site)
        if rest:
            parser.error(f"give one game or link, or start with {' or '.join(JOBS)}")
        return _play(next(_links([command]), ""), site)
    except KeyboardInterrupt:
        return INTERRUPTED


def check(record: Record) -> tuple[Match[Game], Facts]:
    return finish(open_record(record)), {}


def solve(record: Record) -> tuple[Match[Game], Facts]:
    match, _ = check(record)
    coach = GAMES[match.state.name].load_coach()()
    if coach.asset:
        finish(coach.learn(os.path.join(LATE_ASSETS, coach.asset)))
    return finish(play_out(match, coach)), coach.facts()


type Job = Callable[[Record], tuple[Match[Game], Facts]]
JOBS: dict[str, Job] = {"check": check, "solve": solve}


def describe(match: Match[Game], site: str, sender: Sender | None, try_number: int) -> Facts:
    state = match.state
    return {
        "game": state.name,
        "status": state.status,
        "score": state.score,
        "moves": len(match.moves),
        "aids": [aid for aid in AIDS if aid in match.aids],
        **({"by": sender.initials} if sender else {}),
        **({"try": try_number} if try_number else {}),
        "link": share_link(match.record, site, sender, try_number),
        **state.facts(),
    }


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pocket-arcade", usage=USAGE, epilog=EPILOG)
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument(
        "--site",
        metavar="URL",
        default=os.environ.get("POCKET_ARCADE_SITE", ""),
        help="the address that shared links begin with (default: POCKET_ARCADE_SITE, or none)",
    )
    return parser


def _links(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        if word != "-":
            yield word
        elif sys.stdin:  # None when the shell has closed it
            lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
            yield from filter(str.strip, lines)
            lines.detach()


def _lines(job: Job, text: str, site: str) -> Iterator[str]:
    """Yield a line of JSON for each game of a link."""
    link = read_link(text)
    for record, try_number in zip(link.records, link.tries, strict=True):
        match, more = job(record)
        yield json.dumps(describe(match, site, link.sender, try_number) | more)


def _report(job: Job, links: Iterable[str], site: str) -> int:
    status = count = 0
    for count, link in enumerate(links, 1):
        try:
            lines = list(_lines(job, link, site))
        except BadLink as error:
            status = _fail(f"link {count}: {error}", BAD_INPUT)
            continue
        try:
            print(*lines, sep="\n", flush=True)
        except OSError as error:
            # Python must not try to flush again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            reader_left = isinstance(error, BrokenPipeError)  # as with `| head`
            return status if reader_left else _fail(f"cannot write: {error.strerror}", FAILED)
    return status if count else _fail("no link was given. Quote it: # starts a comment.", BAD_INPUT)


def _play(address: str, site: str) -> int:
    try:
        if address and not address[address.find("#") :].startswith(MENUS):
            read_link(address)
    except BadLink as error:
        return _fail(str(error), BAD_INPUT)

    # Only a window needs pygame, which is slow to load.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import asyncio

    from game.host.desktop.host import DesktopHost
    from game.host.desktop.window import NoDisplay

    try:
        host = DesktopHost(address, site)
    except NoDisplay as error:
        message = f"there is no display to open a window on ({error}). check and solve need none."
        return _fail(message, FAILED)
    from game.app import run

    asyncio.run(run(host))
    return 0


def _fail(message: str, status: int) -> int:
    print(f"pocket-arcade: {message}", file=sys.stderr)
    return status
