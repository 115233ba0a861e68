from game.parts.controls import Controls
from game.ui.words import tr


class LampsControls(Controls):
    commands = ()

    def instructions(self):
        return tr("Put out every lamp.")

    def on_command(self, command, key):
        return None

    def on_cell(self, column, row):
        return str(column)
