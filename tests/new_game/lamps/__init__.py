"""Lamps: a small game, to show all that a new one needs. Each part loads on first use."""

from game.parts.loader import CoachType, ControlsType, Loader, MenuType, RulesType, ViewType


class LampsLoader(Loader):
    name, place = "lamps", 5

    def load_rules(self) -> RulesType:
        from game.lamps.rules import Lamps

        return Lamps

    def load_coach(self) -> CoachType:
        from game.lamps.coach import LampsCoach

        return LampsCoach

    def load_menu(self) -> MenuType:
        from game.lamps.menu import LampsMenu

        return LampsMenu

    def load_view(self) -> ViewType:
        from game.lamps.view import LampsView

        return LampsView

    def load_controls(self) -> ControlsType:
        from game.lamps.controls import LampsControls

        return LampsControls
