"""Links, typed or packed, to records and back."""

import re
from typing import NamedTuple

from game.rules.catalog import GAMES, rules_of
from game.rules.daily import daily_seed
from game.rules.fields import BadLink, Fields, choice, number
from game.rules.game import Setup
from game.rules.packing import MAX_QUERY_LENGTH, pack, too_long, unpack
from game.rules.record import AIDS, FORMAT, MAX_MOVES, Aid, Record

# What chat apps and sentences leave at the end of a link.
TRAILING = ".,;:!?)]}>'\"”’»…。\uff0c\uff01\uff1f\uff09"
INVISIBLE = re.compile("[\\s\ufeff\u00ad\u200b-\u200f\u2060]+")
# Other spaces and line breaks are dropped, but "0 31 58" must not become one number.
SPACED_NUMBERS = re.compile(r"(?<=[0-9])[^\S\r\n]+(?=[0-9])")
ESCAPES = re.compile(r"(?:%(?:25)*[0-9A-Fa-f]{2})+")


class Link(NamedTuple):
    record: Record
    # False without a seed, board, moves or date: the link names a mode, not one game.
    exact: bool


def read_link(text: str) -> Link:
    """Return what a link, or its fragment alone, describes; or raise BadLink with the cause."""
    game, fields = _split(text)
    if "p" in fields:
        fields = _fields(unpack(fields["p"].replace(",", "")))
    fields = {name: value.lower() for name, value in fields.items()}
    exact = not fields.keys().isdisjoint(("seed", "board", "moves", "daily"))
    return Link(read_record(game, fields), exact)


def read_record(game: str, fields: Fields) -> Record:
    if number("v", fields.get("v", "1"), 1, 10**9) > FORMAT:
        raise BadLink("The link comes from a newer version of the arcade. Update, then try again.")
    rules = rules_of(game)
    setup = read_setup(game, fields)
    text, separator = fields.get("moves", ""), rules.move_separator
    if (text.count(separator) + 1 if separator else len(text)) > MAX_MOVES:
        raise BadLink("The link has too many moves: the limit is {limit}.", limit=MAX_MOVES)
    clock = 0
    if name := rules.clock_field:
        clock = number(name, fields.get(name, "0"), 0, rules.max_clock)
    aids = _read_aids(fields.get("aids", ""))
    return Record(game, setup, rules.read_moves(text, setup), clock, aids)


def read_setup(game: str, fields: Fields) -> Setup:
    rules = rules_of(game)
    given = {name: fields[name] for name in rules.setup_fields if name in fields}
    if "daily" not in fields:
        return rules.read_setup(given)
    daily = rules.daily_fields(daily_seed(game, fields["daily"]))
    setup = rules.read_setup({**given, **daily})
    if rules.variant(setup) != rules.variant(rules.read_setup(daily)):
        raise BadLink("A daily game has its own setup: leave out mode, size and the like.")
    return {**setup, "daily": fields["daily"]}


def query_of(fields: Fields) -> str:
    return "&".join(f"{name}={value}" for name, value in fields.items())


def typed_link(game: str, fields: Fields) -> str:
    return f"#{game}?{query_of(fields)}"


def share_link(record: Record, site: str = "") -> str:
    """Return the packed link of a record, at the given site address."""
    rules = rules_of(record.game)
    fields = {"v": str(FORMAT), **record.setup}
    if record.aids:
        fields["aids"] = ",".join(aid for aid in AIDS if aid in record.aids)
    if rules.clock_field and record.clock:
        fields[rules.clock_field] = str(record.clock)
    packed = pack(f"{query_of(fields)}&moves=", rules.move_separator.join(record.moves))
    return f"{site}#{record.game}?p={packed}"


def _split(text: str) -> tuple[str, dict[str, str]]:
    """Return the game and the fields of a link as people paste it."""
    if len(text) > MAX_QUERY_LENGTH:
        raise too_long()
    listed = SPACED_NUMBERS.sub(",", ESCAPES.sub(_unescape, text))
    fragment = INVISIBLE.sub("", listed).rpartition("#")[2]
    name, _, query = fragment.replace("&amp;", "&").replace("&", "?").partition("?")
    game = choice({"game": name.lower().strip(TRAILING + "/<(")}, "game", GAMES)
    return game, _fields(_without_punctuation(query))


def _unescape(run: re.Match[str]) -> str:
    # A link that passed through two apps has its percent signs escaped again, as %25.
    digits = "".join(escape[-2:] for escape in run[0].split("%"))
    return bytes.fromhex(digits).decode(errors="replace")


def _without_punctuation(query: str) -> str:
    bare = query.rstrip(TRAILING)
    # Dots are also the cells of a typed mine field, whose last row is as long as its first.
    if board := re.search(r"\?board=([.*]+)/(?:[.*/]*/)?([.*]*)[^?=]*$", "?" + query.lower()):
        return query[: board.start(2) - 1] + board[2][: len(board[1])]
    return bare


def _fields(query: str) -> dict[str, str]:
    """Return the fields of a query. An added `?utm=…` or `&utm=…` is one more field, unread."""
    fields: dict[str, str] = {}
    for pair in query.replace("?", "&").split("&", 100):
        name, _, value = pair.partition("=")
        fields.setdefault(name.lower(), value)
    return fields


def _read_aids(text: str) -> frozenset[Aid]:
    named = {choice({"aids": name}, "aids", AIDS) for name in set(text.split(",")) if name}
    return frozenset(aid for aid in AIDS if aid in named)
