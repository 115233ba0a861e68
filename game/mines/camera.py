"""Which part of a board is in sight: turning it to fit, zooming and panning.

A place is a column and a row on the screen. On a turned board the rules' rows run down the screen.
"""

from pygame import FRect, Rect

from game.mines.rules.grid import Cell, Cells, Grid, each
from game.ui.layout import in_css
from game.ui.shapes import Point

LARGEST_FIT, LARGEST_ZOOM = 84, 52  # a cell's side in CSS pixels
TOO_SMALL_TO_TOUCH, TOUCHABLE = 16, 30
TURN_GAIN = 1.15  # a board turns only if its cells grow by this much


def fitting(grid: Grid, room: FRect) -> tuple[bool, float]:
    """Return whether a board should turn to fit the room, and the side that its cells then have."""
    upright = min(room.width / grid.width, room.height / grid.height, LARGEST_FIT)
    turned = min(room.width / grid.height, room.height / grid.width, LARGEST_FIT)
    return (True, turned) if turned > upright * TURN_GAIN else (False, upright)


class Camera:
    """Takes CSS pixels, and keeps whole device pixels so that every cell is sharp."""

    def __init__(self, grid: Grid, first_side: int = 0) -> None:
        """Begin with cells of this side, or with the whole board if its cells are then larger."""
        self.grid = grid
        self._first_side = min(first_side, LARGEST_ZOOM)
        self.window = Rect(0, 0, 1, 1)
        self.scale = 1.0
        self.turned = False
        self._least = self._side = 1.0  # of a cell, when the board fits and now
        self._middle = 0.5, 0.5  # the point in the middle of the window, in parts of the board

    @property
    def shape(self) -> tuple[int, int]:
        """The columns and the rows on the screen."""
        width, height = self.grid.width, self.grid.height
        return (height, width) if self.turned else (width, height)

    @property
    def pitch(self) -> int:
        return max(2, int(self._side + 1e-3))

    @property
    def board(self) -> Rect:
        """Where the whole board lies, in sight or not."""
        width, height = (count * self.pitch for count in self.shape)
        (x, y), (across, down) = self.window.center, self._middle
        return Rect(x - round(across * width), y - round(down * height), width, height)

    @property
    def zoomed(self) -> bool:
        return self.pitch > int(self._least + 1e-3) > 1

    @property
    def chosen_side(self) -> int:
        """The side of a cell in CSS pixels, or 0 if the whole board is in sight."""
        return round(self._side / self.scale) if self.zoomed else 0

    @property
    def is_crowded(self) -> bool:
        """Whether a finger needs to zoom in, as the whole board has such small cells."""
        return self._least / self.scale < TOUCHABLE

    def frame(self, window: Rect, scale: float) -> None:
        """Take on the window. A board that was zoomed stays so."""
        if (window, scale) == (self.window, self.scale):
            return
        turned, side = fitting(self.grid, in_css(window, scale))
        kept = self._side / self.scale if self.zoomed else self._first_side
        self._first_side = 0
        if turned != self.turned:
            self._middle = self._middle[::-1]
        self.window, self.scale, self.turned = window, scale, turned
        self._least, self._side = side * scale, max(side, kept) * scale
        self.pan(0, 0)

    def pan(self, dx: float, dy: float) -> None:
        board, (x, y) = self.board, self._middle
        self._middle = (
            _held(x - dx * self.scale / board.width, self.window.width / board.width),
            _held(y - dy * self.scale / board.height, self.window.height / board.height),
        )

    def zoom(self, factor: float, about: Point) -> None:
        """Zoom, keeping the same part of the board under a point."""
        before = self.pitch
        self._side = max(self._least, min(self._side * factor, LARGEST_ZOOM * self.scale))
        growth = 1 - self.pitch / before
        x, y = (edge / self.scale for edge in self.window.center)
        self.pan((about[0] - x) * growth, (about[1] - y) * growth)

    def make_touchable(self, about: Point) -> None:
        """Zoom in if a finger could not tell one cell from the next."""
        if (side := self._side / self.scale) < TOO_SMALL_TO_TOUCH:
            self.zoom(TOUCHABLE / side, about)

    def show(self, cell: Cell) -> None:
        """Pan just enough to bring a cell and its neighbours into sight."""
        area = self.area_of(cell)
        self._bring_in(area.inflate(2 * area.width, 2 * area.height))

    def show_all(self, cells: Cells, closer: bool) -> None:
        """Zoom out and pan until all these cells are in sight. `closer` enlarges tiny cells."""
        places = [self._place(cell) for cell in each(cells)]
        if not places:
            return
        columns, rows = zip(*places, strict=True)
        left, right, top, bottom = min(columns), max(columns), min(rows), max(rows)
        fit = min(self.window.width // (right - left + 1), self.window.height // (bottom - top + 1))
        first, last = self._cell(left, top), self._cell(right, bottom)
        if closer:
            self.make_touchable(self.area_of(first).union(self.area_of(last)).center)
        self._side = max(self._least, min(self._side, fit))
        self._bring_in(self.area_of(first).union(self.area_of(last)))

    def _bring_in(self, wanted: FRect) -> None:
        placed = wanted.clamp(in_css(self.window, self.scale))
        self.pan(placed.x - wanted.x, placed.y - wanted.y)

    def cell_at(self, x: float, y: float) -> Cell | None:
        board, x, y = self.board, x * self.scale, y * self.scale
        if not FRect(board.clip(self.window)).collidepoint(x, y):
            return None
        return self._cell(int(x - board.x) // self.pitch, int(y - board.y) // self.pitch)

    def area_of(self, cell: Cell) -> FRect:
        (column, row), board, pitch = self._place(cell), self.board, self.pitch
        box = board.x + column * pitch, board.y + row * pitch, pitch, pitch
        return in_css(box, self.scale)

    def step(self, cell: Cell, across: int, down: int) -> Cell:
        """Return the cell that lies so far from another on the screen, or the last on the way."""
        column, row = self._place(cell)
        return self._cell(column + across, row + down)

    def _place(self, cell: Cell) -> tuple[int, int]:
        column, row = self.grid.place(cell)
        return (row, column) if self.turned else (column, row)

    def _cell(self, column: int, row: int) -> Cell:
        columns, rows = self.shape
        column, row = max(0, min(column, columns - 1)), max(0, min(row, rows - 1))
        return column * rows + row if self.turned else row * columns + column


def _held(middle: float, in_sight: float) -> float:
    """Return the nearest middle that shows nothing beyond the board, if it fills the window."""
    half = min(in_sight, 1) / 2
    return max(half, min(middle, 1 - half))
