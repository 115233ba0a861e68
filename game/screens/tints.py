"""Cards in each game's own colour, and the colour of Today."""

from pygame import FRect

from game.catalog import menu_of
from game.ui.scene import Scene
from game.ui.theme import add_colours, mix
from game.ui.widgets import PANEL_RADIUS, Button, focus_ring

# fmt: off
add_colours({
    #                  light     dark      contrast
    "today":          (0x353052, 0x494377, 0x000000),
    "on_today":       (0xffffff, 0xf2efe8, 0xffffff),
})
# fmt: on


def game_card(
    scene: Scene, area: FRect, game: str, spec: Button, radius: float = PANEL_RADIUS
) -> None:
    """Draw a button in a game's colour, without its label."""
    tint = scene.theme[menu_of(game).card]
    lit = spec.action is not None and scene.is_lit(spec.id)
    scene.box(area.move(0, 2), mix(tint, (0, 0, 0), 0.18), radius)
    scene.box(area, mix(tint, scene.theme["ink"], 0.1 * lit), radius)
    if scene.high_contrast:
        scene.outline(area, "edge", radius, 2)
    scene.target(spec.id, area, spec.label, spec.action, primary=spec.primary)
    focus_ring(scene, spec.id, area, radius)
