"""How each twist looks: its name, its sign, and what it adds to the picture."""

from typing import ClassVar, NamedTuple

import pygame

from game.snake import art, twist_art
from game.snake.plot import Plot, Spot
from game.snake.trail import Pose
from game.snake.twists import BRICK, EXIT, KEY, LOCK, POISON
from game.snake.world import APPLE, FIXED, Item
from game.ui.canvas import Canvas
from game.ui.theme import Colour, Theme
from game.ui.words import phrase

Layers = list[pygame.Surface]  # centred on one cell, the lowest first


class DrawnItem(NamedTuple):
    """An item that is to be drawn."""

    item: Item
    plot: Plot
    theme: Theme
    heading: Spot = (0, 0)  # as the screen shows it
    stride: int = 1  # 1 and -1 in turn, from cell to cell

    @property
    def colour(self) -> Colour:
        return self.theme[f"serving_{self.item.serving}"]

    def apple(self, size: float = 1.1, skin: str = "apple", leaf: str = "leaf") -> pygame.Surface:
        return art.apple(self.plot.side(size), self.theme[skin], self.theme[leaf])


class Look:
    title: ClassVar[str]  # a `phrase`, as is the next
    sign: ClassVar[str]
    sample: ClassVar[Item | None] = Item(APPLE, 0)  # what its emblem shows, if not the snake
    events: ClassVar[tuple[str, ...]] = ()  # that show it at work
    darkens: ClassVar[bool] = False
    moves_head: ClassVar[bool] = False  # so that a ring must show where it has gone

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        """Return an item's picture, given what the twists before this one have made of it."""
        return layers

    def under_head(self, canvas: Canvas, plot: Plot, pose: Pose) -> None:
        """Draw on the snake's body."""

    def over_head(self, canvas: Canvas, plot: Plot, pose: Pose) -> None:
        """Draw on its head."""


class Portals(Look):
    title = phrase("Portals")
    sign = phrase("Go in at one apple, and come out at its twin.")
    events = ("portals",)
    moves_head = True

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        if drawn.item.kind == EXIT:
            return [self._hole(drawn.plot.side(1.3), drawn.theme)]
        if drawn.item.kind != APPLE:
            return layers
        marks = drawn.item.serving + 2
        return [
            twist_art.portal(drawn.plot.side(1.3), drawn.colour, marks),
            drawn.apple(0.9),
        ]

    def under_head(self, canvas: Canvas, plot: Plot, pose: Pose) -> None:
        in_use = (step for step in pose.jumps if pose.tail < step < pose.head + 1)
        spots = {plot.wrapped(pose.spots[step - end]) for step in in_use for end in (0, 1)}
        for spot in sorted(spots):
            plot.put(canvas, self._hole(plot.side(1), canvas.theme), spot)

    def _hole(self, side: int, theme: Theme) -> pygame.Surface:
        """Return a portal that is in use, and so has the snake's colour."""
        return twist_art.portal(side, theme["snake"], 3)


class Bricks(Look):
    title = phrase("Bricks")
    sign = phrase("Every second apple drops a brick.")
    sample = Item(BRICK, FIXED)
    events = (BRICK,)

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        if drawn.item.kind != BRICK:
            return layers
        return [twist_art.brick(drawn.plot.cell, drawn.theme["brick"])]


class Poison(Look):
    title = phrase("Poison")
    sign = phrase("An apple with a skull costs 3 points.")
    sample = Item(POISON, 0)
    events = (POISON,)

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        if drawn.item.kind != POISON:
            return layers
        theme = drawn.theme
        skull = twist_art.skull(drawn.plot.side(1.1), theme["on_poison"], theme["poison"])
        return [drawn.apple(1.1, "poison", "poison"), skull]


class Runaway(Look):
    title = phrase("Runaway")
    sign = phrase("The apples run, but you are faster.")
    events = ("runaway",)

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        if drawn.item.kind != APPLE:
            return layers
        *under, apple = layers
        legs = twist_art.legs(round(apple.width * 1.4), drawn.theme["legs"], drawn.stride)
        return [*under, legs, apple, twist_art.eyes(apple.width, drawn.heading)]


class Swap(Look):
    title = phrase("Swap")
    sign = phrase("At each apple, your tail becomes your head.")
    sample = None
    events = ("swap",)
    moves_head = True

    def under_head(self, canvas: Canvas, plot: Plot, pose: Pose) -> None:
        degrees = round(pose.bearing(int(pose.tail) + 1, pose.facing()) + 180) % 360
        if pose.size(pose.tail) > 0.5:
            sleeper = twist_art.sleeper(plot.side(1.1), canvas.theme["snake"], degrees)
            plot.put(canvas, sleeper, pose.point(pose.tail))


class Keys(Look):
    title = phrase("Keys")
    sign = phrase("Take the key first: a caged apple is a wall.")
    sample = Item(KEY, 0)
    events = (KEY,)

    def dress(self, layers: Layers, drawn: DrawnItem) -> Layers:
        side = drawn.plot.side(1.05)
        if drawn.item.kind == KEY:
            return [twist_art.key(side, drawn.colour)]
        if drawn.item.kind == LOCK:
            return [drawn.apple(1), twist_art.cage(side, drawn.colour)]
        return layers


class Dark(Look):
    title = phrase("Darkness")
    sign = phrase("Only your head and the apples give light.")
    darkens = True


class Peaceful(Look):
    title = phrase("Peaceful")
    sign = phrase("Nothing can hurt you, not even your own tail.")
    sample = None
    events = ("bump",)

    def over_head(self, canvas: Canvas, plot: Plot, pose: Pose) -> None:
        if pose.size(pose.head) > 0.5:
            x, y = pygame.Vector2(-0.56 * plot.magnify, 0).rotate(pose.facing())
            column, row = pose.point(pose.head)
            plot.put(canvas, twist_art.daisy(plot.side(0.62)), (column + x, row + y))


LOOKS: dict[str, Look] = {
    "portals": Portals(),
    "bricks": Bricks(),
    "poison": Poison(),
    "runaway": Runaway(),
    "swap": Swap(),
    "keys": Keys(),
    "dark": Dark(),
    "peaceful": Peaceful(),
}


def layers_of(drawn: DrawnItem, looks: list[Look]) -> Layers:
    """Return an item's picture: an apple, unless a twist makes something else of it."""
    layers = [drawn.apple()]
    for look in looks:
        layers = look.dress(layers, drawn)
    return layers
