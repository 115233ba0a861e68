"""Flappy. Each part loads on first use."""

from game.parts.loader import CoachType, ControlsType, Loader, MenuType, RulesType, ViewType


class FlappyLoader(Loader):
    name, place = "flappy", 4

    def load_rules(self) -> RulesType:
        from game.flappy.rules import Flappy

        return Flappy

    def load_coach(self) -> CoachType:
        from game.flappy.coach import FlappyCoach

        return FlappyCoach

    def load_menu(self) -> MenuType:
        from game.flappy.menu import FlappyMenu

        return FlappyMenu

    def load_view(self) -> ViewType:
        from game.flappy.view import FlappyView

        return FlappyView

    def load_controls(self) -> ControlsType:
        from game.flappy.controls import FlappyControls

        return FlappyControls
