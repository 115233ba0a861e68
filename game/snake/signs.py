"""What stands on the board until the snake sets off: the controls, and a sign for each twist."""

from pygame import FRect

from game.input.events import Device
from game.parts import start_sign
from game.snake.emblems import draw_twist
from game.snake.looks import Look
from game.ui.layout import centred, cut_left, cut_top, fit, grid
from game.ui.scene import Scene
from game.ui.words import phrase, tr

PROMPTS = {"touch": phrase("Swipe to start"), "gamepad": phrase("Press a direction")}
ROW, PADDING, WIDEST = 38, 6, 350
MOST_COVERED = 0.45  # of the board's height, which leaves the snake's row in the middle clear


def rows_of_twists(board: FRect, looks: list[Look]) -> int:
    """Return the rows that fit: a line for each twist, one row of emblems, or none at all."""
    room = (board.height * MOST_COVERED - start_sign.HEIGHT - 2 * PADDING) // ROW
    return len(looks) if len(looks) <= room else int(room >= 1)


def signs_size(board: FRect, rows: int) -> tuple[float, float]:
    height = rows * ROW + 2 * PADDING if rows else 0
    width = WIDEST if rows else start_sign.WIDTH + 12
    return min(board.width - 2 * PADDING, width), height + start_sign.HEIGHT


def draw_signs(scene: Scene, area: FRect, looks: list[Look], rows: int, device: Device) -> None:
    """Fill an area of `signs_size`."""
    area = area.copy()
    if rows:
        panel = cut_top(area, area.height - start_sign.HEIGHT - 4, 4)
        _draw_twists(scene, panel, looks, spelt=rows == len(looks))
    text = tr(PROMPTS.get(device, phrase("Press an arrow key")))
    start_sign.draw_sign(scene, area, text, device, steers=True)


def _draw_twists(scene: Scene, panel: FRect, looks: list[Look], spelt: bool) -> None:
    if not spelt:
        panel = centred(panel, min(panel.width, len(looks) * ROW + PADDING), panel.height)
    scene.box(panel, "panel", 14)
    scene.outline(panel, "edge", 14, 1)
    inner = panel.inflate(-2 * PADDING, -2 * PADDING)
    places = grid(inner, len(looks), 1 if spelt else len(looks), 4)
    for look, place in zip(looks, places, strict=True):
        if spelt:
            draw_twist(look, scene, cut_left(place, place.height, 8))
            scene.paragraph(tr(look.sign), place, 14, "ink", "left")
        else:
            draw_twist(look, scene, fit(place, 1))
            scene.describe(tr(look.sign), place)
