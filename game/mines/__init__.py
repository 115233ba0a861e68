"""Minesweeper. Each part loads on first use."""

from game.parts.loader import CoachType, ControlsType, Loader, MenuType, RulesType, ViewType


class MinesLoader(Loader):
    name, place = "mines", 2

    def load_rules(self) -> RulesType:
        from game.mines.rules.minefield import Minefield

        return Minefield

    def load_coach(self) -> CoachType:
        from game.mines.coach.player import MinesCoach

        return MinesCoach

    def load_menu(self) -> MenuType:
        from game.mines.menu import MinesMenu

        return MinesMenu

    def load_view(self) -> ViewType:
        from game.mines.view import MinesView

        return MinesView

    def load_controls(self) -> ControlsType:
        from game.mines.controls import MinesControls

        return MinesControls
