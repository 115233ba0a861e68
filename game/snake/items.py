"""The items on the board in motion: they appear, hop and go as the snake's picture reaches them."""

from collections.abc import Iterator

from game.snake import art
from game.snake.board import OPPOSITE, Cell
from game.snake.looks import DrawnItem, Layers, Look, layers_of
from game.snake.plot import Orientation, Plot, Spot
from game.snake.world import FIXED, Item
from game.ui.canvas import Canvas
from game.ui.shapes import Point
from game.ui.theme import Theme
from game.ui.tween import bump

SIZES = 5  # through which an item grows or dwindles
HOP_HEIGHT = 0.22  # of a cell


class Items:
    """The picture of the items during one step, from those before it to those after it."""

    def __init__(
        self, orientation: Orientation, plot: Plot, theme: Theme, looks: list[Look]
    ) -> None:
        self.orientation, self.plot, self.theme, self.looks = orientation, plot, theme, looks
        self.fixtures: dict[Spot, Layers] = {}  # what stays for good, for the lawn to show
        self.lit: list[Spot] = []
        self._fixed: dict[Cell, Item] = {}
        self._dressed: dict[tuple[Item, int], Layers] = {}

    def arrange(self, before: dict[Cell, Item], after: dict[Cell, Item]) -> None:
        spot = self.orientation.spot
        still = {cell: item for cell, item in after.items() if before.get(cell) == item}
        gone = {cell: item for cell, item in before.items() if cell not in still}
        fixed = {cell: item for cell, item in still.items() if item.serving == FIXED}
        if fixed != self._fixed:
            self._fixed = fixed
            self.fixtures = {spot(cell): self._layers(cell, item) for cell, item in fixed.items()}
        self._still = Canvas(self.theme, 1)
        self._still.clip = self.plot.clip
        self._coming: list[tuple[Spot, Layers]] = []
        self._hopping: list[tuple[Spot, Spot, Layers]] = []
        for cell, item in after.items():
            if cell in fixed:
                continue
            layers = self._layers(cell, item)
            if cell in still:
                self._put(self._still, layers, spot(cell))
            elif item.heading:
                gone.pop(self._origin(cell, item), None)
                self._hopping.append((spot(cell), self.orientation.step(item.heading), layers))
            else:
                self._coming.append((spot(cell), layers))
        self._going = [(spot(cell), self._layers(cell, item)) for cell, item in gone.items()]
        self._good = [spot(cell) for cell, item in (after | gone).items() if item.nature == "good"]
        self.lit = [spot(cell) for cell, item in after.items() if item.serving != FIXED]

    def draw(self, canvas: Canvas, share: float, reduced_motion: bool) -> None:
        """Draw the items when the picture has made this share of the step."""
        canvas.stamps += self._still.stamps
        for spot, layers in self._going:
            self._put(canvas, layers, spot, min(1, 1.5 * (1 - share)))
        for spot, layers in self._coming:
            self._put(canvas, layers, spot, 1 if reduced_motion else share)
        for (column, row), (across, down), layers in self._hopping:
            height = 0 if reduced_motion else HOP_HEIGHT * bump(share)
            point = column - across * (1 - share), row - down * (1 - share) - height
            self._put(canvas, layers, point)

    def goals(self, head: Point) -> Iterator[Point]:
        """Return where the good items are, counted on past any edges as the head's place is."""
        near = round(head[0]), round(head[1])
        column, row = self.plot.wrapped(near)
        return ((x + near[0] - column, y + near[1] - row) for x, y in self._good)

    def _origin(self, cell: Cell, item: Item) -> Cell:
        origin = self.orientation.board.beside(cell, OPPOSITE[item.heading])
        return cell if origin is None else origin

    def _layers(self, cell: Cell, item: Item) -> Layers:
        stride = 1 if sum(self.orientation.spot(cell)) % 2 else -1
        if (item, stride) not in self._dressed:
            heading = self.orientation.step(item.heading) if item.heading else (0, 0)
            drawn = DrawnItem(item, self.plot, self.theme, heading, stride)
            self._dressed[item, stride] = layers_of(drawn, self.looks)
        return self._dressed[item, stride]

    def _put(self, canvas: Canvas, layers: Layers, point: Point, size: float = 1) -> None:
        stage = round(size * SIZES)
        for layer in layers if stage else ():
            side = max(1, layer.width * stage // SIZES)
            self.plot.put(canvas, layer if stage == SIZES else art.scaled(layer, side), point)
