"""Where the parts of a lesson or a puzzle go, upright or on a phone's side."""

from typing import NamedTuple

from pygame import FRect

from game.screens.board_layout import TOOL_HEIGHT, Aspect
from game.ui.layout import GAP, TARGET, centred, cut_bottom, cut_left, cut_top, fit

WIDEST = 520


class ExercisePlaces(NamedTuple):
    header: FRect
    idea: FRect
    board: FRect
    caption: FRect
    tools: FRect


def lay_out_exercise(room: FRect, aspect: Aspect) -> ExercisePlaces:
    if room.width < room.height * 1.1:
        return _upright(centred(room, min(room.width, WIDEST), min(room.height, 900)), aspect)
    return _sideways(centred(room, min(room.width, 980), min(room.height, 560)), aspect)


def _upright(room: FRect, aspect: Aspect) -> ExercisePlaces:
    roomy = room.height > 640
    header, idea = cut_top(room, TARGET, GAP), cut_top(room, 92 if roomy else 68, GAP)
    tools = cut_bottom(room, TOOL_HEIGHT, GAP / 2)
    above = room.copy()
    cut_bottom(above, 104 if roomy else 80, GAP / 2)
    board = fit(above, aspect(above))
    room.update(room.x, board.bottom + GAP / 2, room.width, room.bottom - board.bottom - GAP / 2)
    return ExercisePlaces(header, idea, board, room, tools)


def _sideways(room: FRect, aspect: Aspect) -> ExercisePlaces:
    side = cut_left(room, max(296, min(400, room.width * 0.46)), 2 * GAP)
    roomy = side.height > 400
    header, idea = cut_top(side, TARGET, GAP), cut_top(side, 104 if roomy else 80, GAP / 2)
    tools = cut_bottom(side, TOOL_HEIGHT, GAP / 2)
    return ExercisePlaces(header, idea, fit(room, aspect(room)), side, tools)
