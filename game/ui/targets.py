"""Buttons and sliders as targets: which one the pointer and the keyboard are on, and using it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.input.events import RIGHT_BUTTON, Pointer

type Action = Callable[[], object]

SLIDE_SLOP = 6
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Target(NamedTuple):
    id: str
    area: FRect
    reach: FRect  # the part of the area that is not scrolled out of sight
    action: Action | None = None  # a target with neither action nor drag only shields
    drag: Callable[[float], object] | None = None  # is given the pointer's x
    primary: bool = False
    says: object = None  # its label and state: a target that says something else is another


class Targets:
    """Using a target redraws the screen, so an action need not ask for that."""

    def __init__(self, redraw: Action) -> None:
        self._redraw = redraw
        self.all: list[Target] = []
        self.hovered = ""
        self.focused = ""
        self.held = ""
        self._down: Pointer | None = None  # where the pointer that holds a target landed
        self._dragging = False

    def find(self, target_id: str) -> Target | None:
        return next((target for target in self.all if target.id == target_id), None)

    def replace(self, targets: list[Target]) -> None:
        self.all = targets
        if not self.find(self.focused):
            self.focused = ""

    def reset(self) -> None:
        self.all, self.hovered, self.focused, self.held, self._down = [], "", "", "", None

    def under(self, pointer: Pointer) -> Target | None:
        place = pointer.x, pointer.y
        return next((each for each in reversed(self.all) if each.reach.collidepoint(place)), None)

    def on_pointer(self, pointer: Pointer) -> None:
        under, look = self.under(pointer), (self.hovered, self.focused, self.held)
        self.hovered = under.id if under and under.action and pointer.device == "mouse" else ""
        if pointer.phase == "down":
            # A second finger takes the first one off its button.
            self.focused, self.held, self._down = "", "", None
            if under and not pointer.buttons & RIGHT_BUTTON:
                self.held, self._down = under.id, pointer
                self._dragging = pointer.device == "mouse"
        if (down := self._down) and down.id == pointer.id:
            held = self.find(self.held)
            if pointer.phase in ("up", "cancel"):
                self.held, self._down = "", None
            # A finger on a slider may be about to scroll, until it goes sideways or lifts.
            self._dragging |= abs(pointer.x - down.x) > max(SLIDE_SLOP, abs(pointer.y - down.y))
            if held and held.drag and pointer.phase != "cancel":
                if self._dragging or pointer.phase == "up":
                    held.drag(pointer.x)
            elif held and held is under and pointer.phase == "up":
                self.activate(held.id)
        if look != (self.hovered, self.focused, self.held):
            self._redraw()

    def yield_to_stroke(self) -> bool:
        """Let go of a target for a swipe, a scroll or a pinch. A slider in use does not."""
        held = self.find(self.held)
        if held and held.drag and self._dragging:
            return False
        if held:
            self.held = ""
            self._redraw()
        return True

    def focus(self, target_id: str) -> None:
        if target_id != self.focused:
            self.focused = target_id
            self._redraw()

    def activate(self, target_id: str) -> bool:
        target = self.find(target_id)
        if target is None or target.action is None:
            return False
        target.action()
        self._redraw()
        return True

    def activate_primary(self) -> bool:
        return any(self.activate(target.id) for target in reversed(self.all) if target.primary)

    def focus_next(self, step: int) -> None:
        """Move along the targets, with a stop on none of them, where keys go to the game."""
        order = ["", *(target.id for target in self.all if target.action)]
        here = order.index(self.focused) if self.focused in order else 0
        self.focus(order[(here + step) % len(order)])

    def focus_towards(self, direction: str) -> None:
        usable = [target for target in self.all if target.action]
        here = self.find(self.focused)
        if here is None:
            first = max(usable, key=lambda target: target.primary, default=None)
            self.focus(first.id if first else "")
            return
        distances = {each.id: _distance(here.area, each.area, direction) for each in usable}
        ahead = {name: distance for name, distance in distances.items() if distance is not None}
        self.focus(min(ahead, key=ahead.__getitem__, default=self.focused))


def _distance(start: FRect, end: FRect, direction: str) -> float | None:
    """Return how far `end` is in a direction, a sideways gap counting more; None if behind."""
    dx, dy = STEPS[direction]
    x, y = end.centerx - start.centerx, end.centery - start.centery
    gap_x = abs(x) - (start.width + end.width) / 2
    gap_y = abs(y) - (start.height + end.height) / 2
    ahead, gap, aside, off_centre = (x * dx, gap_x, gap_y, y) if dx else (y * dy, gap_y, gap_x, x)
    if ahead < 1:
        return None
    if gap < -1:  # beside it, unless one lies within the other
        return 0 if start.contains(end) or end.contains(start) else None
    return gap + 4 * max(0, aside + 10) + abs(off_centre) / 100
