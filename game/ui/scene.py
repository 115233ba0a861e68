"""One drawing of a screen: its pixels, its controls, and the same in words."""

from collections.abc import Callable, Hashable

from pygame import FRect, Rect

from game.host.base import Node, Role
from game.input.events import Viewport
from game.ui import fonts
from game.ui.canvas import Align, Canvas, Ink, Stamp
from game.ui.layout import GAP, TARGET, in_css
from game.ui.targets import Action, Target, Targets
from game.ui.theme import THEMES, Theme

# Draws one frame, and returns whether the next frame will differ.
type Painter = Callable[[Canvas], bool]

LINE_SPACING = 1.35


class Scene(Canvas):
    """A screen is drawn again only when its content changes; `live` parts, on every frame."""

    def __init__(self, theme: Theme, viewport: Viewport, state: Targets) -> None:
        super().__init__(theme, viewport.scale)
        self.state = state
        self.high_contrast = theme is THEMES["contrast"]
        self.window = FRect(0, 0, viewport.width / self.scale, viewport.height / self.scale)
        margin = 8 if min(self.window.size) < 360 else 12
        top, right, bottom, left = (max(inset, margin) for inset in viewport.insets)
        self.safe = FRect(left, top, self.window.w - left - right, self.window.h - top - bottom)
        self.toast_place = self.safe.move(0, TARGET + GAP)  # a toast hangs from its top
        self.targets: list[Target] = []
        self.nodes: list[Node] = []
        self._live: list[tuple[int, Painter]] = []
        self._kept: dict[Hashable, tuple[list[Stamp], list[Node]]] = {}
        self._inherited = self._kept
        self.box(self.window, "background")

    def inherit(self, last: "Scene | None") -> None:
        if last and last.theme is self.theme and last.scale == self.scale:
            self._inherited = last._kept

    def redraw_if_new(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Run `draw`, or reuse its stamps and words from the last scene if `key` is the same."""
        stamps, nodes = len(self.stamps), len(self.nodes)
        key = key, nodes, self.clip and tuple(self.clip)
        if kept := self._inherited.get(key):
            self.stamps += kept[0]
            self.nodes += kept[1]
        else:
            draw()
        self._kept[key] = kept or (self.stamps[stamps:], self.nodes[nodes:])

    def live(self, painter: Painter) -> None:
        """Leave a place, above all that is drawn so far, for something that moves."""
        self._live.append((len(self.stamps), painter))

    def frame(self) -> tuple[list[Stamp], list[Rect], bool]:
        """Return this frame's stamps and damage, and whether anything still moves."""
        canvas = Canvas(self.theme, self.scale)
        canvas.damaged, self.damaged = self.damaged, []
        done, moving = 0, False
        for place, painter in self._live:
            canvas.stamps += self.stamps[done:place]
            moving |= painter(canvas)
            done = place
        return canvas.stamps + self.stamps[done:], canvas.damaged, moving

    def describe(self, text: str, area: FRect, role: Role = "text", node_id: str = "") -> None:
        """Tell a screen reader of something that is only drawn."""
        if text:
            self.nodes.append(Node(node_id or f"text:{len(self.nodes)}", role, text, _box(area)))

    def label(
        self,
        text: str,
        area: FRect,
        size: float = 15,
        ink: Ink = "ink",
        align: Align = "centre",
        heavy: bool = False,
    ) -> None:
        self.write(text, area, size, ink, align, heavy)
        self.describe(text, area)

    def heading(self, text: str, area: FRect, size: float, align: Align = "centre") -> None:
        self.write(text, area, size, "ink", align, heavy=True)
        self.describe(text, area, "heading")

    def paragraph(
        self,
        text: str,
        area: FRect,
        size: float = 15,
        ink: Ink = "muted",
        align: Align = "centre",
        described: bool = True,
    ) -> None:
        """Draw wrapped text in the middle of an area's height, shrunk until it fits."""
        while size > 8 and paragraph_height(text, size, area.width) > area.height + 1:
            size -= 1
        lines, step = _lines(text, size, area.width), size * LINE_SPACING
        top = area.centery - len(lines) * step / 2
        for index, line in enumerate(lines):
            self.write(line, FRect(area.x, top + index * step, area.width, step), size, ink, align)
        if described:
            self.describe(text, area)

    def target(
        self,
        target_id: str,
        area: FRect,
        label: str,
        action: Action | None,
        pressed: bool | None = None,
        primary: bool = False,
    ) -> None:
        """Make an area act as a button, or as a toggle if `pressed` is given."""
        says = label, pressed
        self.targets.append(Target(target_id, area, self.reach(area), action, None, primary, says))
        role: Role = "button" if pressed is None else "toggle"
        self.nodes.append(Node(target_id, role, label, _box(area), bool(pressed), bool(action)))

    def block_input(self, area: FRect, remove: bool = True) -> None:
        """Keep pointers off whatever lies under an area and, with `remove`, the keyboard too."""
        if remove:
            self.targets = [each for each in self.targets if not area.colliderect(each.area)]
            self.nodes = [node for node in self.nodes if not area.colliderect(node.box)]
        self.targets.append(Target(f"blocked:{len(self.targets)}", area, area))

    def is_lit(self, target_id: str) -> bool:
        return target_id in (self.state.hovered, self.state.held)

    def reach(self, area: FRect) -> FRect:
        return area if self.clip is None else area.clip(in_css(self.clip, self.scale))


def paragraph_height(text: str, size: float, width: float) -> float:
    return len(_lines(text, size, width)) * size * LINE_SPACING if text else 0


def _lines(text: str, size: float, width: float) -> tuple[str, ...]:
    # With room to spare, so that rounding never shrinks one line of a paragraph.
    return fonts.wrap(text, size, width * 0.95)


def _box(area: FRect) -> tuple[float, float, float, float]:
    return round(area.x), round(area.y), round(area.width), round(area.height)
