"""Where the header, gauges, board, caption and tools go: whichever way leaves the board largest."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.layout import (
    GAP,
    TARGET,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    even_columns,
    fit,
    rows_for,
    stacked,
)

type Aspect = Callable[[FRect], float]  # a board's width over its height, in this room

GAUGES_HEIGHT = 46
TOOL_HEIGHT, TOOL_WIDTH = 52, 56
WIDEST_BAR = 560
TALLEST_BOARD = 900  # a frame costs what its pixels do
NARROWEST_HEADER = 296  # that has room for its buttons beside the title
NARROWEST_TOP_BAR = 940


class Needs(NamedTuple):
    """What goes around the board."""

    tools: int = 0  # how many buttons
    gauges: bool = True
    caption: float = 40  # its height, where it lies under the board
    panel: float = 0  # the height of something else in place of the tools


class Places(NamedTuple):
    header: FRect
    header_buttons: FRect  # the header itself, or a row below it where that is narrow
    gauges: FRect
    board: FRect
    caption: FRect
    tools: FRect
    upright: bool


def lay_out(room: FRect, aspect: Aspect, needs: Needs) -> Places:
    if room.width < room.height * 1.1:
        return _upright(room.copy(), aspect, needs)
    ways = [_beside(room.copy(), aspect, needs)]
    if room.width >= NARROWEST_TOP_BAR and not needs.panel:
        ways.append(_under_one_bar(room.copy(), aspect, needs))
    return max(ways, key=lambda places: places.board.width * places.board.height)


def tool_columns(count: int, width: float) -> int:
    return even_columns(count, width / TOOL_WIDTH)


def _tools_height(needs: Needs, width: float) -> float:
    rows = rows_for(needs.tools, tool_columns(needs.tools, width))
    return needs.panel or stacked(rows, TOOL_HEIGHT)


def _upright(room: FRect, aspect: Aspect, needs: Needs) -> Places:
    header, width = cut_top(room, TARGET, GAP), min(room.width, WIDEST_BAR)
    height = _tools_height(needs, width)
    tools = centred(cut_bottom(room, height, GAP if height else 0), width, height)
    above = GAUGES_HEIGHT + GAP if needs.gauges else 0
    inner = FRect(room.x, room.y + above, room.width, max(1, room.height - above - needs.caption))
    board = fit(inner, aspect(inner))
    board.top = inner.top + (inner.height - board.height) * 0.4
    gauges = FRect(tools.x, board.top - above, width, GAUGES_HEIGHT)
    caption = FRect(tools.x, board.bottom + 4, width, min(90, room.bottom - board.bottom - 4))
    return Places(header, header, gauges, board, caption, tools, True)


def _beside(room: FRect, aspect: Aspect, needs: Needs) -> Places:
    whole, gap = room.copy(), 12 if room.height < 500 else 28
    side = cut_left(room, max(244, min(340, room.width * 0.36)), gap)
    room = centred(room, max(1, room.width), min(room.height, TALLEST_BOARD))
    board = fit(room, aspect(room))
    side = centred(side, side.width, min(side.height, max(board.height, 420), 620))
    side.x = whole.centerx - (side.width + gap + board.width) / 2
    board.x = side.right + gap
    header = buttons = cut_top(side, TARGET, 6)
    if side.width < NARROWEST_HEADER and not needs.panel:
        buttons = cut_top(side, TARGET, 6)
    tools = cut_bottom(side, min(side.height, _tools_height(needs, side.width)), 4)
    gauges = cut_top(side if needs.gauges else side.copy(), GAUGES_HEIGHT, 4)
    return Places(header, buttons, gauges, board, side, tools, False)


def _under_one_bar(room: FRect, aspect: Aspect, needs: Needs) -> Places:
    bar = cut_top(room, TOOL_HEIGHT, GAP)
    header = centred(cut_left(bar, 340, 20), 340, TARGET)
    tools = cut_right(bar, min(needs.tools * 76, bar.width * 0.55), 20)
    gauges = centred(bar, min(bar.width, 380), GAUGES_HEIGHT)
    caption = cut_bottom(room, 26, 4)
    room = centred(room, room.width, min(room.height, TALLEST_BOARD))
    return Places(header, header, gauges, fit(room, aspect(room)), caption, tools, False)
