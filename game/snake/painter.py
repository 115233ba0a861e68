"""Paints one frame of a game of Snake: the lawn, the items, the ghosts and the snake."""

import math
from collections.abc import Sequence

from game.core.playback import Ghost
from game.snake import art
from game.snake.board import Cell
from game.snake.figure import Expression, draw_body, draw_ghost, draw_head, draw_names
from game.snake.items import Items
from game.snake.lawn import Lawn
from game.snake.light import DARK, Light
from game.snake.looks import LOOKS
from game.snake.plot import Orientation, Plot
from game.snake.rules import Snake
from game.snake.trail import MOST_BEHIND, TAPER, Pose, Trail
from game.snake.world import Item
from game.ui.canvas import Canvas
from game.ui.theme import Theme
from game.ui.tween import bump

MOST_GHOSTS = 4
FLICK_EVERY = 17  # steps between flicks of the tongue


class SnakePainter:
    """It glides along a little behind the rules, so that it always knows the next cell."""

    def __init__(
        self,
        state: Snake,
        ghosts: Sequence[Ghost[Snake]],
        orientation: Orientation,
        plot: Plot,
        theme: Theme,
    ) -> None:
        self.state, self.ghosts, self.orientation = state, ghosts[:MOST_GHOSTS], orientation
        self.looks = [LOOKS[twist.name] for twist in state.world.twists]
        self.trails: list[Trail]  # the snake's, then each ghost's
        self.glides: list[float]  # how many steps each was behind at the last one
        self._before: dict[Cell, Item]  # the items before and after that step
        self._after: dict[Cell, Item]
        self._start_afresh()
        self.place(plot, theme)

    def place(self, plot: Plot, theme: Theme) -> None:
        self.plot, self.theme = plot, theme
        walls = map(self.orientation.spot, self.state.board.walls)
        self.lawn = Lawn(plot, theme, walls, lined=self.state.mode.dashes)
        self.light = Light(plot) if any(look.darkens for look in self.looks) else None
        self.items = Items(self.orientation, plot, theme, self.looks)
        self.items.arrange(self._before, self._after)

    def restart(self) -> None:
        """Show the state as it stands, with no glide from the last."""
        self._start_afresh()
        self.items.arrange(self._before, self._after)

    def step(self, share: float) -> None:
        """Begin to show a step or a tick, when this share of the last has been shown."""
        self.glides = [glide * (1 - share) for glide in self.glides]
        self._catch_up(0, self.state)
        if not self._before == self._after == self.state.world.items:
            self._before, self._after = self._after, dict(self.state.world.items)
            self.items.arrange(self._before, self._after)

    def pose(self, share: float, index: int = 0) -> Pose:
        return self.trails[index].pose(self.glides[index] * (1 - share))

    def paint(self, canvas: Canvas, share: float, lunge: float, reduced_motion: bool) -> None:
        """Paint this share of the last step, with the head thrown so far forward by a collision."""
        plot, lawn = self.plot, self.lawn
        for index, ghost in enumerate(self.ghosts, 1):
            self._catch_up(index, ghost.state)
        pose, *ghosts = (self.pose(share, index) for index in range(len(self.trails)))
        head = pose.point(pose.head)
        lawn.settle(pose, ghosts)
        lawn.show_fixtures(self.items.fixtures)
        if self.light and not self.state.over:
            lawn.light(self.light, self.light.move(head, self.items.lit))
        else:
            lawn.light(None, ())
        lawn.draw(canvas)
        canvas.clip = plot.clip
        self._draw_body(canvas, pose)
        for look in self.looks:
            look.under_head(canvas, plot, pose)
        # Ghosts go under the items, which the player needs to see.
        for ghost, each in zip(self.ghosts, ghosts, strict=True):
            draw_ghost(canvas, plot, each, dazed=ghost.state.status == "lost")
        named = [pair for pair in zip(self.ghosts, ghosts, strict=True) if pair[0].name]
        draw_names(canvas, plot, [(ghost.name, each.point(each.head)) for ghost, each in named])
        self.items.draw(canvas, share, reduced_motion)
        if (size := round(4 * pose.size(pose.head)) / 4) > 0:
            sized = plot if size == 1 else plot._replace(magnify=plot.magnify * size)
            draw_head(canvas, sized, head, self._expression(pose, lunge, reduced_motion))
        for look in self.looks:
            look.over_head(canvas, plot, pose)
        canvas.clip = None

    def _start_afresh(self) -> None:
        states = [self.state, *(ghost.state for ghost in self.ghosts)]
        self.trails = [Trail(state.world, self.orientation) for state in states]
        self.glides = [0.0] * len(states)
        self._before = self._after = dict(self.state.world.items)

    def _catch_up(self, index: int, state: Snake) -> None:
        steps = self.trails[index].follow(state.world)
        self.glides[index] = min(MOST_BEHIND, self.glides[index] + steps)

    def _draw_body(self, canvas: Canvas, pose: Pose) -> None:
        """Draw the tail and the neck. The lawn has what lies between."""
        if not (settled := pose.settled()):
            self._draw_stretch(canvas, pose, (pose.tail, pose.head), shade=0)
            return
        tail = (pose.spots[math.ceil(pose.tail) + place] for place in range(TAPER))
        shade = max(self.lawn.shade(self.plot.wrapped(spot)) for spot in tail)
        self._draw_stretch(canvas, pose, (settled[-1], pose.head), shade=0)
        if shade < DARK:
            self._draw_stretch(canvas, pose, (pose.tail, settled[0]), shade)
            self.lawn.draw_again(canvas, settled[0])
        self.lawn.draw_again(canvas, settled[-1])

    def _draw_stretch(
        self, canvas: Canvas, pose: Pose, stretch: tuple[float, float], shade: int
    ) -> None:
        theme, lawn = self.theme, self.lawn
        places = range(math.floor(stretch[0]), math.ceil(stretch[1]) + 1)
        crosses = any(lawn.is_crossed(pose.spots[place], place) for place in places)
        shadow = art.shadow_on(theme["snake" if crosses else "lawn"])
        colours = lawn.shaded(theme["snake"], shade), lawn.shaded(shadow, shade)
        draw_body(canvas, self.plot, pose, stretch, *colours)

    def _expression(self, pose: Pose, lunge: float, reduced_motion: bool) -> Expression:
        world, head = self.state.world, pose.point(pose.head)
        if world.crashed:
            across, down = self.orientation.step(world.heading)
            degrees = math.degrees(math.atan2(down, across))
            return Expression(degrees, head, lunge=lunge, dazed=True)
        gaze = min(self.items.goals(head), key=lambda goal: math.dist(head, goal), default=head)
        distance = math.dist(head, gaze)
        gape = max(0, min(1, 2.4 - distance, 2.5 * distance))
        flick = bump(min(1, (pose.head + 1) % FLICK_EVERY / 2))
        # The eyes answer a turn at once, though the snake must reach a cell to make it.
        if world.turns:
            across, down = self.orientation.step(world.turns[0])
            gaze = head[0] + across, head[1] + down
        tongue = 0 if gape or reduced_motion else round(flick, 2)
        return Expression(pose.facing(), gaze, gape, tongue, lunge)
