"""The waiting puzzles, and each game's lessons as a winding path."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.parts.lesson import Lesson
from game.parts.menu import Picture
from game.play.deck import Deck
from game.play.learning import Learning
from game.screens.courses import COURSES, lesson_address, puzzle_address, waiting_puzzles
from game.screens.router import Router
from game.screens.scrolling import ScrollingScreen
from game.screens.summary import title_of
from game.screens.tints import game_card
from game.ui.layout import GAP, centred, cut_grid, cut_right, cut_top, grid, rows_for, stacked
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.theme import NEAR_BLACK, mix
from game.ui.widgets import Button
from game.ui.words import phrase, tr

CARD, NAME_HEIGHT, ROW_GAP = 76, 24, 14
ROAD = 8  # its width
BEND = 20  # the room for it at each side
WIDE = 480  # enough for four lessons in a row


class LearnScreen(ScrollingScreen):
    title_phrase = phrase("Learn")
    widest = 600

    def __init__(self, ui: Ui, router: Router, learning: Learning, deck: Deck) -> None:
        super().__init__(ui, router)
        self._learning, self._deck = learning, deck
        self.saves_changed()

    def saves_changed(self) -> None:
        self._finished, self._puzzles = self._learning.finished, waiting_puzzles(self._deck)
        lessons = (lesson for course in COURSES.values() for lesson in course.lessons)
        self._next = next((lesson for lesson in lessons if lesson.id not in self._finished), None)

    def footer(self) -> tuple[Button, str] | None:
        if self._next is None:
            return None
        label = tr("Start: {lesson}", lesson=tr(self._next.title))
        start = partial(self.router.go, lesson_address(self._next))
        return Button("start", label, start, "play", primary=True), ""

    def draw_column(self, scene: Scene, column: FRect) -> None:
        if self._puzzles:
            self._draw_puzzles(scene, column)
        for game, course in COURSES.items():
            done = sum(each.id in self._finished for each in course.lessons)
            progress = tr("{done} of {count} done", done=done, count=len(course.lessons))
            _draw_heading(scene, column, title_of(game), progress)
            self._draw_path(scene, column, game, course.lessons)
        if not self._puzzles:
            self._draw_puzzles(scene, column)

    def _draw_puzzles(self, scene: Scene, column: FRect) -> None:
        count = len(self._puzzles)
        _draw_heading(scene, column, tr("Your puzzles"), tr("{count} to solve", count=count))
        if not count:
            note = tr(
                "Lose at Minesweeper when there was a safe move, or review a game of 2048, "
                "and the position waits here until you solve it."
            )
            height = paragraph_height(note, 15, column.width)
            scene.paragraph(note, cut_top(column, height, GAP), align="left")
            return
        columns = int((column.width + GAP) // (CARD - 8 + GAP))
        side = (column.width + GAP) / columns - GAP
        places = cut_grid(column, count, columns, side, after=2 * GAP)
        for number, (puzzle, picture) in enumerate(self._puzzles.items(), 1):
            label = tr("Puzzle {number}: {game}", number=number, game=title_of(puzzle.game))
            go = partial(self.router.go, puzzle_address(puzzle))
            spec = Button(f"puzzle:{number}", label, go)
            _draw_card(scene, places[number - 1], puzzle.game, spec, picture)

    def _draw_path(self, scene: Scene, column: FRect, game: str, lessons: Sequence[Lesson]) -> None:
        columns = 4 if column.width > WIDE else 3 if len(lessons) % 3 == 0 else 2
        height = stacked(rows_for(len(lessons), columns), CARD + NAME_HEIGHT, ROW_GAP)
        area = cut_top(column, height, 2 * GAP)
        cells = grid(area.inflate(-2 * BEND, 0), len(lessons), columns, ROW_GAP)
        for start in range(columns, len(cells), 2 * columns):  # every other row runs backwards
            cells[start : start + columns] = reversed(cells[start : start + columns])
        cards = [FRect(cell.centerx - CARD / 2, cell.y, CARD, CARD) for cell in cells]
        for lesson, (card, following) in zip(lessons, pairwise(cards), strict=False):
            _draw_road(scene, area, card, following, lesson.id in self._finished)
        for number, (lesson, cell, card) in enumerate(zip(lessons, cells, cards, strict=True), 1):
            self._draw_lesson(scene, card, game, number, lesson)
            name = FRect(cell.x - 4, card.bottom + 6, cell.width + 8, NAME_HEIGHT - 6)
            scene.write(tr(lesson.title), name, 13, heavy=lesson is self._next)

    def _draw_lesson(
        self, scene: Scene, card: FRect, game: str, number: int, lesson: Lesson
    ) -> None:
        done = lesson.id in self._finished
        label = tr("Lesson {number}: {title}", number=number, title=tr(lesson.title))
        label = tr("{lesson}, done", lesson=label) if done else label
        start = partial(self.router.go, lesson_address(lesson))
        if done or lesson is self._next:
            scene.box(card.inflate(8, 8).move(0, 1), "gold" if done else "accent", 20)
        _draw_card(scene, card, game, Button(f"lesson:{lesson.id}", label, start), lesson.picture)
        corner = card.x + 2, card.y + 4
        if done:
            scene.dot(corner, 13, "gold")
            scene.icon("star", corner, 17, NEAR_BLACK)
        else:
            fill = "accent" if lesson is self._next else "chosen"
            scene.dot(corner, 12, fill)
            badge = FRect(corner[0] - 12, corner[1] - 12, 24, 24)
            scene.write(str(number), badge, 13, f"on_{fill}", heavy=True)


def _draw_heading(scene: Scene, column: FRect, title: str, count: str) -> None:
    area = cut_top(column, 30, 14)
    words = cut_right(area, 120)
    scene.heading(title, area, 19, "left")
    scene.label(count, words, 14, "muted", "right")


def _draw_card(scene: Scene, area: FRect, game: str, spec: Button, picture: Picture) -> None:
    game_card(scene, area, game, spec, 16)
    inner = area.inflate(-14, -14)
    scene.redraw_if_new((*inner, picture), lambda: picture(scene, inner))


def _draw_road(scene: Scene, area: FRect, start: FRect, end: FRect, travelled: bool) -> None:
    """Join two cards: straight along a row, or round a bend at the side to the next."""
    theme = scene.theme
    ink = theme["gold"] if travelled else mix(theme["background"], theme["ink"], 0.16)
    left, right = sorted((start.centerx, end.centerx))
    if start.y == end.y:
        scene.box(centred(start.union(end), right - left, ROAD), ink)
        return
    reach = min(left - area.left, area.right - left, CARD / 2 + BEND + 14)
    loop = centred(start.union(end), 2 * reach, end.y - start.y + ROAD)
    half = loop.copy()
    half.width /= 2
    half.x += reach * (left > area.centerx)
    with scene.clipped(half):
        scene.outline(loop, ink, 32, ROAD)
