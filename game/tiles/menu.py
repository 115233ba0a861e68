"""2048 in the menus."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.fields import Fields
from game.core.game import Game
from game.core.record import Setup
from game.parts.menu import Choice, Menu, Option, Picture
from game.tiles.art import CORNER, colour_of, draw_board
from game.tiles.levels import LEVELS, has_target, level_of, levels_won, variant_of
from game.tiles.notation import MAX_SIZE, MIN_SIZE, read_board
from game.tiles.powers import EARNED_BY, NAMES
from game.tiles.rules import MODES
from game.tiles.stones import MAX_STONES
from game.tiles.style import STYLE
from game.ui.canvas import Canvas
from game.ui.theme import ink_for
from game.ui.words import phrase, tr

# The picker offers the levels as a mode, though each is a game of Classic.
MODE_NAMES = {
    "classic": phrase("Classic"),
    "power": phrase("Power"),
    "levels": phrase("Levels"),
    "coinflip": phrase("Coin flip"),
    "house": phrase("House"),
}
MODE_NOTES = {
    "classic": phrase("Each move brings a 2, or now and then a 4."),
    "power": phrase("Making a 128 earns an undo, a 256 a swap, and a 512 a removal."),
    "levels": phrase("Win a level without help to open the next."),
    "coinflip": phrase("Each move brings a 2 or a 4, evenly."),
    "house": phrase("A fixed start, on 4×4 only. Repeating a direction brings no new tile."),
}
RARE_MODES = "coinflip", "house"


def _draw_powers(canvas: Canvas, area: FRect) -> None:
    tray = draw_board(canvas, area, (128, 0, 0, 0))
    for cell, (power, tile) in enumerate(EARNED_BY.items(), 1):
        place, colour = tray.area_of(cell), colour_of(canvas, tile)
        canvas.box(place, colour, place.width * CORNER)
        canvas.icon(f"power_{NAMES[power]}", place.center, place.width * 0.66, ink_for(colour))


PICTURES: dict[str, Picture] = {
    "classic": partial(draw_board, cells=(2, 16, 512, 2048)),
    "power": _draw_powers,
    "levels": partial(draw_board, cells=(0, 0, 64, 0, 16, 32, 2, 4, 8)),
    "coinflip": partial(draw_board, cells=(2, 4, 4, 2)),
    "house": partial(draw_board, cells=read_board(str(MODES["house"].board))),
}


class TilesMenu(Menu):
    style = STYLE
    card = "2048_card"
    title = phrase("2048")
    reviewed = True

    def picture(self, canvas: Canvas, area: FRect) -> None:
        PICTURES["classic"](canvas, area)

    def describe(self, setup: Setup) -> str:
        mode, size, target = setup["mode"], int(setup["size"]), setup["target"]
        stones = int(setup.get("stones", 0))
        if (level := level_of(setup)) is not None:
            return tr("Level {level}: reach {target}", level=level + 1, target=target)
        if "board" in setup:
            return tr("{mode}, given board", mode=tr(MODE_NAMES[mode]))
        name = "" if stones and mode == "classic" else f"{tr(MODE_NAMES[mode])} "
        words = f"{name}{size}×{size}"
        if not has_target(setup):
            words = tr("{mode}, no target", mode=words)
        elif target != variant_of(mode, size, stones)["target"]:
            words = tr("{mode} to {target}", mode=words, target=target)
        return _with_stones(words, stones)

    def applicable(self, picks: Fields) -> Fields:
        if (level := _picked_level(picks)) is not None:
            return LEVELS[level]
        size = 4 if MODES[picks["mode"]].board else int(picks["size"])
        return variant_of(picks["mode"], size, int(picks.get("stones", 0)))

    def options(self, picks: Fields, has_won: Callable[[Setup], bool]) -> list[Option]:
        level, variant = _picked_level(picks), self.applicable(picks)
        mode = variant["mode"] if level is None else "levels"
        last_open = min(levels_won(has_won), len(LEVELS) - 1)
        # Choosing the levels leads to the one last chosen, or else to the highest that is open.
        last = {"level": picks.get("level", str(last_open if level is None else level))}
        modes = [
            Choice(
                tr(label),
                {"mode": name, "target": "", **(last if name == "levels" else {})},
                name == mode,
                picture=PICTURES[name],
                rare=name in RARE_MODES,
            )
            for name, label in MODE_NAMES.items()
        ]
        rest = _board_options(variant) if level is None else [_level_option(level, last_open)]
        return [Option(tr("Mode"), modes, "cards", tr(MODE_NOTES[mode])), *rest]

    def sample(self, variant: Setup) -> Fields:
        return {"seed": "5", "moves": "LDRD" * (int(variant["size"]) ** 2 // 2)}

    def next_level(self, state: Game) -> Setup | None:
        level = level_of(state.setup)
        return None if level is None or level + 1 == len(LEVELS) else LEVELS[level + 1]


def _picked_level(picks: Fields) -> int | None:
    """Return the level picked here, or the one last played while its target is among the picks."""
    return int(picks["level"]) if picks["mode"] == "levels" else level_of(dict(picks))


def _with_stones(words: str, stones: int) -> str:
    if stones > 1:
        return tr("{mode}, {count} stones", mode=words, count=stones)
    return tr("{mode}, 1 stone", mode=words) if stones else words


def _board_options(variant: Fields) -> list[Option]:
    size, stones, fixed = variant["size"], variant.get("stones", "0"), MODES[variant["mode"]].board
    sizes = [
        Choice(f"{n}×{n}", {"size": n, "target": ""}, n == size, bool(fixed) and n != size)
        for n in map(str, range(MIN_SIZE, MAX_SIZE + 1))
    ]
    counts = [
        Choice(tr("None") if n == "0" else n, {"stones": n, "target": ""}, n == stones)
        for n in map(str, range(MAX_STONES + 1))
    ]
    note = tr("Tiles stop against stones. On this board, {target} wins.", target=variant["target"])
    return [Option(tr("Size"), sizes), Option(tr("Stones"), counts, note=note)]


def _level_option(picked: int, last_open: int) -> Option:
    levels = [
        Choice(str(n + 1), {"mode": "levels", "level": str(n)}, n == picked, n > last_open)
        for n in range(len(LEVELS))
    ]
    level = LEVELS[picked]
    board = _with_stones(f"{level['size']}×{level['size']}", int(level.get("stones", 0)))
    note = tr("Reach {target} on {board}.", target=level["target"], board=board)
    return Option(tr("Level"), levels, note=note)
