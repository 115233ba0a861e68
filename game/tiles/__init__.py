"""2048. Each part loads on first use."""

from game.parts.loader import CoachType, ControlsType, Loader, MenuType, RulesType, ViewType


class TilesLoader(Loader):
    name, place = "2048", 1

    def load_rules(self) -> RulesType:
        from game.tiles.rules import Tiles

        return Tiles

    def load_coach(self) -> CoachType:
        from game.tiles.coach.player import TilesCoach

        return TilesCoach

    def load_menu(self) -> MenuType:
        from game.tiles.menu import TilesMenu

        return TilesMenu

    def load_view(self) -> ViewType:
        from game.tiles.view import TilesView

        return TilesView

    def load_controls(self) -> ControlsType:
        from game.tiles.controls import TilesControls

        return TilesControls
