from game.parts.style import Style
from game.parts.view import View
from game.ui.layout import grid
from game.ui.words import tr

STYLE = Style({"lamp": (0xF2B41B, 0xF6C445, 0xFFE600)})


class LampsView(View):
    style = STYLE

    def draw(self, scene, area):
        for lit, place in zip(self.state.lit, grid(area, len(self.state.lit)), strict=True):
            scene.dot(place.center, min(place.size) / 2, "lamp" if lit else "edge")

    def cell_labels(self):
        return [[tr("lit") if lit else tr("dark") for lit in self.state.lit]]
