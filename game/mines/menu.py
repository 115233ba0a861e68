"""Minesweeper in the menus."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile

from pygame import FRect

from game.core.fields import Fields
from game.core.ranking import RECENT, Played, best_first, counts
from game.core.record import Setup
from game.mines.rules.modes import (
    MAX_SIDE,
    MIN_SIDE,
    MODES,
    Mode,
    fewest_mines,
    mode_of,
    most_mines,
)
from game.mines.style import STYLE
from game.mines.thumbnails import draw_thumbnail
from game.parts.menu import Choice, Menu, Option, choices_of
from game.ui.canvas import Canvas
from game.ui.widgets import Gauge
from game.ui.words import duration, phrase, tr

MODE_NAMES = {
    "beginner": phrase("Beginner"),
    "intermediate": phrase("Intermediate"),
    "expert": phrase("Expert"),
    "countdown1": phrase("Countdown"),
    "custom": phrase("Custom"),
}
GRADE_NAMES = {
    "": phrase("Any"),
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
}
GRADE_NOTES = {
    "": phrase("Every board can be cleared by reasoning alone."),
    "easy": phrase("One number at a time is always enough."),
    "medium": phrase("You will need to compare two numbers."),
    "hard": phrase("You will need three numbers or more, or to count the mines. Never a guess."),
}
GRADED = {
    "easy": phrase("{mode}, easy logic"),
    "medium": phrase("{mode}, medium logic"),
    "hard": phrase("{mode}, hard logic"),
}
RARE_MODES = ("countdown1", "custom")
COUNTDOWNS = [name for name, mode in MODES.items() if mode.seconds]
MINE_COUNTS = (*range(1, 100), *range(100, 400, 5), *range(400, MAX_SIDE**2, 25))


class MinesMenu(Menu):
    style = STYLE
    card = "mines_card"
    title = phrase("Minesweeper")
    score_name = phrase("Cells opened")
    rate_name = phrase("Speed in wins: 3BV a second")
    retried = True

    def picture(self, canvas: Canvas, area: FRect) -> None:
        draw_thumbnail("emblem", canvas, area)

    def describe(self, setup: Setup) -> str:
        name, mode = setup["mode"], mode_of(setup)
        if name == "custom":
            words = _shape(mode)
        elif mode.seconds:
            words = tr("Countdown {level}", level=COUNTDOWNS.index(name) + 1)
        else:
            words = tr(MODE_NAMES[name])
        if "logic" in setup:
            return tr(GRADED[setup["logic"]], mode=words)
        return tr("{mode}, may need guesses", mode=words) if "guess" in setup else words

    def sample(self, variant: Setup) -> Fields:
        mode = mode_of(variant)
        return {"guess": "1", "logic": "", "start": f"{mode.width // 2}.{mode.height // 2}"}

    def statistics(self, recent: Sequence[Played], kept: Sequence[Played]) -> list[Gauge]:
        times = [each.milliseconds for each in recent if counts(each)]
        streak = len(list(takewhile(counts, reversed(recent))))
        flagless = best_first(each for each in kept if each.measures.get("flags") == 0)
        return [
            Gauge(tr("Recent average"), duration(sum(times) // len(times)) if times else "–"),
            Gauge(tr("Win streak"), f"{streak}+" if streak == RECENT else str(streak)),
            Gauge(tr("Best, no flags"), duration(flagless[0].milliseconds) if flagless else "–"),
        ]

    def rate(self, result: Played) -> float:
        return 1000 * result.measures.get("3bv", 0) / result.milliseconds

    def applicable(self, picks: Fields) -> Fields:
        names = ["mode", "guess" if "guess" in picks else "logic"]
        if picks["mode"] == "custom":
            names += ["size", "mines"]
        return {name: picks[name] for name in names if name in picks}

    def options(self, picks: Fields, has_won: Callable[[Setup], bool]) -> list[Option]:
        usual, name, guess = MODES["custom"], picks["mode"], "guess" in picks
        mode = mode_of({"size": usual.size, "mines": str(usual.mines), **picks})
        grade = "" if guess else picks.get("logic", "")
        options = [_modes(picks, mode)]
        if mode.seconds:
            times = {key: tr("{seconds} s", seconds=MODES[key].seconds) for key in COUNTDOWNS}
            options.append(Option(tr("Time"), choices_of("mode", times, name), "slider"))
        elif name == "custom":
            options += _custom_options(mode, guess, grade)
        return [*options, *([] if guess else [_grades(grade)]), _fairness(guess)]


def _shape(mode: Mode) -> str:
    if mode.mines == 1:
        return tr("{width}×{height}, 1 mine", **mode._asdict())
    return tr("{width}×{height}, {mines} mines", **mode._asdict())


def _modes(picks: Fields, mode: Mode) -> Option:
    """Return a card for each mode. The countdowns share one, which keeps its level."""
    now = picks["mode"]
    level = now if mode.seconds else picks.get("countdown", COUNTDOWNS[0])
    cards = []
    for key, label in MODE_NAMES.items():
        name = level if key in COUNTDOWNS else key
        fields, picture = {"mode": name, "countdown": level}, partial(draw_thumbnail, key)
        rare = key in RARE_MODES
        cards.append(Choice(tr(label), fields, name == now, picture=picture, rare=rare))
    return Option(tr("Mode"), cards, "cards", _shape(mode))


def _custom_options(mode: Mode, guess: bool, grade: str) -> list[Option]:
    def slider(label: str, now: int, values: Iterable[int], shape: Callable[[int], Mode]) -> Option:
        stops = sorted({now, *values})
        fields = ({"size": each.size, "mines": str(each.mines)} for each in map(shape, stops))
        choices = [Choice(str(n), picks, n == now) for n, picks in zip(stops, fields, strict=True)]
        return Option(label, choices, "slider")

    sides = range(MIN_SIDE + 1, MAX_SIDE + 1)
    fewest = fewest_mines(mode.width, mode.height, grade)
    most = most_mines(mode.width, mode.height, guess)
    counts = [fewest, *(count for count in MINE_COUNTS if fewest < count < most), most]
    limits = tr(
        "Sides go up to {side}. This board takes {fewest} to {most} mines.",
        side=MAX_SIDE,
        fewest=fewest,
        most=most,
    )
    mines = slider(tr("Mines"), mode.mines, counts, lambda mines: mode._replace(mines=mines))
    return [
        slider(tr("Width"), mode.width, sides, lambda width: mode._replace(width=width)),
        slider(tr("Height"), mode.height, sides, lambda height: mode._replace(height=height)),
        mines._replace(note=limits),
    ]


def _grades(grade: str) -> Option:
    choices = choices_of("logic", {key: tr(name) for key, name in GRADE_NAMES.items()}, grade)
    return Option(tr("Logic"), choices, note=tr(GRADE_NOTES[grade]))


def _fairness(guess: bool) -> Option:
    choices = [
        Choice(tr("No guessing"), {"guess": ""}, not guess),
        Choice(tr("Random"), {"guess": "1"}, guess, rare=True),
    ]
    note = tr("The mines fall anywhere, so a board may need a guess.") if guess else ""
    return Option(tr("Boards"), choices, note=note, rare=True)
