"""Snake in the menus."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.fields import Fields
from game.core.record import Setup
from game.parts.menu import Choice, Menu, Option, choices_of, twists_option
from game.snake import emblems
from game.snake.looks import LOOKS
from game.snake.rules import APPLES, GOALS, MODES, PACES, Snake, twists_of
from game.snake.style import STYLE
from game.ui.canvas import Canvas
from game.ui.words import phrase, tr

MODE_CARDS = {
    "garden": (phrase("Garden"), emblems.draw_garden),
    "wrap": (phrase("Wrap"), emblems.draw_wrap),
    "maze": (phrase("Maze"), emblems.draw_maze),
    "grid50": (phrase("Grid 50"), emblems.draw_grid50),
}
MODE_NOTES = {
    "garden": phrase("Eat, grow, and keep off the edges and your own body."),
    "grid50": phrase("A large board that speeds up. Hold a direction key to dash."),
    "wrap": phrase("Leave by one edge and come back by the other."),
    "maze": phrase("Hedges stand in the way, new ones in every game."),
}
PACE_NAMES = {"slow": phrase("Slow"), "normal": phrase("Normal"), "fast": phrase("Fast")}
SIZES = ("6x6", "10x9", "17x15", "24x21", "32x28", "50x50")
MOST_NAMED = 2  # twists, in the name of a variant


class SnakeMenu(Menu):
    style = STYLE
    card = "snake_card"
    title = phrase("Snake")

    def picture(self, canvas: Canvas, area: FRect) -> None:
        emblems.draw_garden(canvas, area)

    def describe(self, setup: Setup) -> str:
        mode = MODES[setup["mode"]]
        words = [tr(LOOKS[twist.name].title) for twist in twists_of(setup)]
        if len(words) > MOST_NAMED:
            words = [f"{words[0]} +{len(words) - 1}"]
        if setup["mode"] != "garden" or not words:
            words.insert(0, tr(MODE_CARDS[setup["mode"]][0]))
        if "goal" in setup:
            words.append(tr("Race to {goal}", goal=setup["goal"]))
        if "apples" in setup:
            words.append(tr("{count} apples", count=setup["apples"]))
        if setup.get("size", mode.size) != mode.size:
            words.append(setup["size"].replace("x", "×"))
        if setup.get("pace", "normal") != "normal":
            words.append(tr(PACE_NAMES[setup["pace"]]))
        return " · ".join(words)

    def applicable(self, picks: Fields) -> Fields:
        return {"mode": picks["mode"]} if MODES[picks["mode"]].dashes else picks

    def options(self, picks: Fields, has_won: Callable[[Setup], bool]) -> list[Option]:
        mode = picks["mode"]
        cards = [
            Choice(tr(title), {"mode": name}, name == mode, picture=picture)
            for name, (title, picture) in MODE_CARDS.items()
        ]
        modes = Option(tr("Mode"), cards, "cards", tr(MODE_NOTES[mode]))
        if MODES[mode].dashes:
            limits = tr("It has one apple, no twists and no goal.")
            return [modes._replace(note=f"{modes.note} {limits}")]
        chosen = {"goal": "", "pace": "normal", "apples": "1", "size": MODES[mode].size, **picks}

        def row(field: str, labels: dict[str, str]) -> list[Choice]:
            return choices_of(field, labels, chosen[field])

        sizes = sorted({*SIZES, chosen["size"]}, key=lambda name: list(map(int, name.split("x"))))
        stops = row("size", {name: name.replace("x", "×") for name in sizes})
        goals = row("goal", {"": tr("None")} | {goal: goal for goal in GOALS})
        return [
            modes,
            _twists(picks),
            Option(tr("Goal"), goals, note=_ranking(picks)),
            Option(tr("Pace"), row("pace", {name: tr(PACE_NAMES[name]) for name in PACES})),
            Option(tr("Apples"), row("apples", {count: count for count in APPLES})),
            Option(tr("Size"), stops, "slider", tr("From 6×6 to 50×50.")),
        ]


def _twists(picks: Fields) -> Option:
    twists = {
        name: (look.title, look.sign, partial(emblems.draw_twist, look))
        for name, look in LOOKS.items()
    }
    option = twists_option(picks, twists)
    return option._replace(note=option.note or tr("Mix as many as you like."))


def _ranking(picks: Fields) -> str:
    return {
        "time": tr("Reach the goal as fast as you can."),
        "score": tr("Play for the highest score."),
        "none": tr("Peaceful has no best unless you set a goal."),
    }[Snake.ranking(dict(picks))]
