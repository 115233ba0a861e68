"""A hint in 2048: the move that the coach would make."""

from game.core.coach import Coach
from game.core.record import Move
from game.core.work import Work
from game.input.keys import Command
from game.parts.advice import Advice, Ask
from game.tiles.rules import Tiles
from game.ui.widgets import Button
from game.ui.words import tr


class TilesAdvice(Advice[Tiles]):
    move: Move | None = None

    def offers(self, state: Tiles, ask: Ask) -> list[Button]:
        return [Button("hint", tr("Hint"), lambda: ask("hint"), "hint")]

    def give(self, command: Command, state: Tiles, coach: Coach[Tiles]) -> Work[None]:
        self.move = yield from coach.choose(state)
