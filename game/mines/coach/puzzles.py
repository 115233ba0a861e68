"""The position before a loss, as letters and digits. Links hold this form, so it never changes."""

import re

from game.core.fields import BadLink
from game.mines.coach.hints import Loss
from game.mines.rules.grid import Cell, grid_of
from game.mines.rules.minefield import Minefield
from game.mines.rules.modes import MAX_SIDE

# The width, the height, the cell to look at, then in hexadecimal the mines, and the cells that
# are known: open if they are safe, and flagged if not.
CODE = re.compile("x".join(["([1-9][0-9]?)"] * 2 + ["([0-9]{1,4})"] + ["([0-9a-f]{1,625})"] * 2))


def code_of_loss(state: Minefield, loss: Loss) -> str:
    """Return the puzzle in a game that has hit a mine, or "" if it had no safe move."""
    if not (loss.safe and loss.opened):
        return ""
    grid, known = state.grid, loss.opened | state.flags & loss.sure_mines
    return f"{grid.width}x{grid.height}x{state.exploded.bit_length() - 1}x{state.mines:x}x{known:x}"


def read_puzzle(code: str) -> tuple[Minefield, Cell]:
    """Return a puzzle's position and the cell to look at, or raise BadLink."""
    if parts := CODE.fullmatch(code):
        width, height, near = map(int, parts.groups()[:3])
        mines, known = int(parts[4], 16), int(parts[5], 16)
        if max(width, height) <= MAX_SIDE and not (mines | known | 1 << near) >> width * height:
            rows = grid_of(width, height).rows(mines)
            state = Minefield(Minefield.read_setup({"board": "/".join(rows)}))
            state.opened, state.flags = known & ~mines, known & mines
            state.score = state.opened.bit_count()
            return state, near
    raise BadLink("The link holds no puzzle.")
