"""Links, typed or packed, to records and back."""

from itertools import takewhile

from game.catalog import GAMES, rules_of
from game.core.daily import day_number
from game.core.fields import BadLink, Fields, choice, choices, number
from game.core.record import AIDS, MAX_MOVES, Record, Setup
from game.core.work import Work, finish
from game.links import deflated
from game.links.dailies import daily_setup
from game.links.link import DAY, Link, Sender, cut_off, newer, read_initials, too_many_moves
from game.links.pasted import Reading, fields_of, readings

QUERY_VERSION = 1


def read_link(text: str) -> Link:
    """Return what a link, or its fragment alone, describes; or raise BadLink with the cause."""
    return finish(reading_link(text))


def reading_link(text: str) -> Work[Link]:
    """`read_link` as a job."""
    refusals: list[BadLink] = []
    for reading in readings(text):
        try:
            return (yield from _read(reading))._replace(purpose=reading.purpose)
        except BadLink as refusal:
            # Without the words after it, a typed link names its cause better.
            if not refusals or (reading.ends_at_space and "p" not in reading.fields):
                refusals.append(refusal)
        yield
    raise refusals[-1]


def share_link(
    record: Record, site: str = "", sender: Sender | None = None, try_number: int = 0
) -> str:
    """Return the link of a record, at the given site address."""
    return site + finish(writing_link(Link((record,), (try_number,), sender)))


def writing_link(link: Link) -> Work[str]:
    """Return the fragment that holds a link."""
    from game.links.coding import contents

    days = {record.game: record.setup.get("daily") for record in link.records}
    if link.day and [*days.values()] != [link.day] * len(link.records):
        raise ValueError("a day's link holds dailies of one date, each of another game")
    # A link holds the board itself, so that a better dealer never changes a shared game.
    records = []
    for record in link.records:
        records.append((yield from rules_of(record.game).deal(record)))
    return (yield from contents.write(link._replace(records=tuple(records))))


def stored_link(record: Record) -> str:
    """Return a link of format 1, for saves: it needs no replay to write, and rounds no times."""
    rules = rules_of(record.game)
    fields = {"v": str(QUERY_VERSION), **record.setup}
    if record.aids:
        fields["aids"] = ",".join(aid for aid in AIDS if aid in record.aids)
    if rules.clock_field and record.clock:
        fields[rules.clock_field] = str(record.clock)
    packed = deflated.pack(f"{query_of(fields)}&moves=", rules.move_separator.join(record.moves))
    return f"#{record.game}?p={packed}"


def typed_link(game: str, fields: Fields) -> str:
    return f"#{game}?{query_of(fields)}"


def query_of(fields: Fields) -> str:
    return "&".join(f"{name}={value}" for name, value in fields.items())


def read_record(game: str, fields: Fields) -> Record:
    rules = rules_of(game)
    setup = read_setup(game, fields)
    text, separator = fields.get("moves", ""), rules.move_separator
    if (text.count(separator) + 1 if separator else len(text)) > MAX_MOVES:
        raise too_many_moves()
    clock = None
    if (name := rules.clock_field) and name in fields:
        clock = number(name, fields[name], 0, rules.max_clock)
    aids = frozenset(choices(fields, "aids", AIDS))
    moves = rules.read_moves(text, setup)
    if clock == 0:  # which in a record means "at its last move"
        time_of = rules(setup).time_of
        moves = list(takewhile(lambda move: time_of(move) == 0, moves))
    return Record(game, setup, moves, clock or 0, aids)


def read_setup(game: str, fields: Fields) -> Setup:
    """Return a setup in its one spelling. A daily with a seed or a board keeps its own."""
    rules = rules_of(game)
    given = {name: fields[name] for name in rules.setup_fields if name in fields}
    if "daily" not in fields:
        return rules.read_setup(given)
    date = fields["daily"]
    day_number(date)  # refuses what is no date
    if "seed" in given or "board" in given:
        return {**rules.read_setup(given), "daily": date}
    daily = daily_setup(game, date)
    if rules.variant(rules.read_setup({**daily, **given})) != rules.variant(daily):
        raise BadLink("A daily game has its own setup: leave out mode, size and the like.")
    return daily


def _read(reading: Reading) -> Work[Link]:
    name, fields = reading.name, reading.fields
    typed_sender = Sender(read_initials(fields["by"])) if "by" in fields else None
    packed = fields.get("p", "").replace(",", "")
    if packed[:1].isdigit():  # no zlib stream begins so
        from game.links.coding import contents

        link = yield from contents.read(name, packed)
        return link._replace(sender=link.sender or typed_sender)
    if name == DAY:
        raise cut_off()
    if "p" in fields:
        fields = fields_of(deflated.unpack(packed))
    if number("v", fields.get("v", "1"), 1, 10**9) > QUERY_VERSION:
        raise newer()
    fields = {field: value.lower() for field, value in fields.items()}
    record = read_record(choice({"game": name}, "game", GAMES), fields)
    exact = not fields.keys().isdisjoint(("seed", "board", "moves", "daily"))
    return Link((record,), sender=typed_sender, exact=exact)
