from game.lamps.view import STYLE
from game.parts.menu import Menu
from game.ui.words import phrase, tr


class LampsMenu(Menu):
    title = phrase("Lamps")
    style = STYLE

    def picture(self, canvas, area):
        canvas.dot(area.center, area.width / 2, "lamp")

    def describe(self, setup):
        return tr("One row")

    def options(self, picks, has_won):
        return []
