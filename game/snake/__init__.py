"""Snake. Each part loads on first use."""

from game.parts.loader import CoachType, ControlsType, Loader, MenuType, RulesType, ViewType


class SnakeLoader(Loader):
    name, place = "snake", 3

    def load_rules(self) -> RulesType:
        from game.snake.rules import Snake

        return Snake

    def load_coach(self) -> CoachType:
        from game.snake.coach.player import SnakeCoach

        return SnakeCoach

    def load_menu(self) -> MenuType:
        from game.snake.menu import SnakeMenu

        return SnakeMenu

    def load_view(self) -> ViewType:
        from game.snake.view import SnakeView

        return SnakeView

    def load_controls(self) -> ControlsType:
        from game.snake.controls import SnakeControls

        return SnakeControls
