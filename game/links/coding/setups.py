"""A game's setup in a link."""

from game.catalog import rules_of
from game.core.fields import BadLink
from game.core.record import Setup
from game.core.work import Work
from game.links.coding.coder import CERTAIN, RARE, Coder
from game.links.coding.spelling import code_text
from game.links.link import damaged, newer

# Each field's usual values, the commonest first; "" is for a setup without that field.
USUAL: dict[str, dict[str, tuple[str, ...]]] = {
    "2048": {
        "mode": ("classic", "power", "coinflip", "house"),
        "size": ("4", "3", "5"),
        "target": ("2048", "256", "512", "128", "1024"),
        "stones": ("", "1", "2", "3"),
    },
    "mines": {
        "mode": (
            "custom",
            "expert",
            "intermediate",
            "beginner",
            *(f"countdown{n}" for n in "1234"),
        ),
        "guess": ("", "1"),
        "logic": ("", "easy", "medium", "hard"),
        "start": ("",),
        "first": ("",),
    },
    "snake": {
        "mode": ("garden", "wrap", "maze", "grid50"),
        "size": ("17x15", ""),
        "pace": ("normal", "fast", "slow", ""),
        "twists": ("",),
        "apples": ("", "3", "5"),
        "goal": ("", "25", "50", "100"),
    },
    "flappy": {"mode": ("classic", "glider"), "twists": ("",)},
}
OTHER_NAMES = ("board", "size", "mines")
MAX_OTHER_FIELDS = 32
MAX_SIDE = 64  # of a mine field


def code_setup(coder: Coder, game: str, setup: Setup) -> Work[Setup]:
    """Code a setup, less its `daily`. Return it as the game's rules spell it."""
    left = {name: value for name, value in setup.items() if name != "daily"}
    fields = {}
    if game == "mines" and coder.flag("board" in left):
        fields["board"] = yield from _code_mine_field(coder, left.pop("board", ""))
        left = {name: value for name, value in left.items() if name not in ("size", "mines")}
    for name, usual in {**USUAL.get(game, {}), "seed": ("0",)}.items():
        fields[name] = code_text(coder, left.pop(name, ""), usual)
        yield
    if len(left) > MAX_OTHER_FIELDS:
        raise ValueError("a link cannot hold so many fields")
    others = iter(sorted(left.items()))
    count = coder.below(len(left), MAX_OTHER_FIELDS + 1) if coder.flag(bool(left), RARE) else 0
    for _ in range(count):
        name, value = next(others, ("", ""))
        name = code_text(coder, name, OTHER_NAMES)
        fields[name] = code_text(coder, value)
        yield
    return _understood(game, {name: value for name, value in fields.items() if value})


def _understood(game: str, fields: Setup) -> Setup:
    """Return the setup. A field that the rules refuse or leave out would make it another game."""
    rules = rules_of(game)
    known = {name: fields[name] for name in fields.keys() & rules.setup_fields}
    try:
        setup = rules.read_setup(known)
    except BadLink:
        raise newer() from None
    if not fields.keys() <= setup.keys():
        raise newer()
    return setup


def _code_mine_field(coder: Coder, board: str) -> Work[str]:
    """Code a layout so that all with its size and count of mines are equally likely."""
    rows = board.split("/")
    width, height = coder.below(len(rows[0]), MAX_SIDE), coder.below(len(rows), MAX_SIDE)
    if not (cells := width * height):
        raise damaged()
    mines = coder.below(board.count("*"), cells)
    given = iter(board.replace("/", ""))
    coded = []
    for _ in range(height):
        row = ""
        for _ in range(width):
            is_mine = next(given, "") == "*"
            if 0 < mines < cells:
                is_mine = coder.flag(is_mine, mines * CERTAIN // cells)
            else:
                is_mine = mines > 0
            row += "*" if is_mine else "."
            mines, cells = mines - is_mine, cells - 1
        coded.append(row)
        yield
    return "/".join(coded)
