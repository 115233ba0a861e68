"""The lessons of Minesweeper, in order."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.dice import Dice
from game.core.fields import BadLink
from game.core.work import Work
from game.mines.coach.hints import Hint, survey
from game.mines.coach.puzzles import read_puzzle
from game.mines.faces import layered, layers_of
from game.mines.lessons import positions
from game.mines.lessons.exercises import Chord, Count, NoGuessing, Search, Step
from game.mines.lessons.positions import Fits, pick, plain, position_for
from game.mines.rules.grid import each
from game.mines.thumbnails import draw_faces, faces_in
from game.parts.lesson import Course, Exercise, Lesson
from game.parts.menu import Picture
from game.ui.words import phrase

PICTURE_SIDE = 5  # cells of a puzzle, around the mine that was hit
OPEN_SAFE = phrase("Open what the ringed numbers show to be safe.")
FLAG_MINES = phrase("Flag the mines that the ringed numbers show.")


def _count(dice: Dice) -> Work[Exercise[Any]]:
    answer = int(dice.pick(Count.choices))
    while True:
        yield
        state = positions.scattered(5, 4 + answer, dice)
        state.opened = state.grid.everything ^ state.mines
        if cells := sum(1 << cell for cell in each(state.opened) if state.number(cell) == answer):
            return Count(state, pick(cells, dice))


def _step(
    fits: Fits, task: str = "", mines: int = 7, kind: type[Step] = Step
) -> Callable[[Dice], Work[Exercise[Any]]]:
    def deal(dice: Dice) -> Work[Exercise[Any]]:
        state, steps = yield from position_for(fits, mines, dice)
        odds = yield from survey(state, state.opened)
        usual = FLAG_MINES if steps[0].mined else OPEN_SAFE
        return kind(state, [Hint((step,), state.flags) for step in steps], odds, task or usual)

    return deal


def _wrong_flag(dice: Dice) -> Work[Exercise[Any]]:
    state, (step, *_) = yield from position_for(positions.among_flags, 7, dice)
    wrong = 1 << pick(step.cells, dice)
    answer = Hint((step._replace(cells=wrong),), state.flags, wrong_flag=True)
    state.flags |= wrong
    task = phrase("Too many flags touch the ringed number. Take the wrong one off.")
    return Step(state, [answer], (yield from survey(state, state.opened)), task)


def _whole_board(dice: Dice) -> Work[Exercise[Any]]:
    state = yield from positions.easy_board(dice)
    odds = yield from survey(state, state.opened)
    return NoGuessing(state, odds, state.start or 0, whole_board=True)


def _open_puzzle(code: str) -> Work[Exercise[Any]]:
    state, near = read_puzzle(code)
    odds = yield from survey(state, state.opened)
    if not odds.safe:
        raise BadLink("The link holds no puzzle.")
    return NoGuessing(state, odds, near, whole_board=False)


def _puzzle_picture(code: str) -> Picture:
    state, near = read_puzzle(code)
    grid = state.grid
    faces = layered(bytes(grid.area), layers_of(state))
    side = min(PICTURE_SIDE, grid.width, grid.height)
    left, top = (
        max(0, min(middle - side // 2, length - side))
        for middle, length in zip(grid.place(near), (grid.width, grid.height), strict=True)
    )
    rows = [faces[row * grid.width + left :][:side] for row in range(top, top + side)]
    return partial(draw_faces, rows)


def _picture(board: str) -> Picture:
    return partial(draw_faces, faces_in(board))


LESSONS = (
    Lesson(
        "numbers",
        phrase("Numbers"),
        phrase("Numbers lead you to the mines. Each counts the mines in the 8 cells around it."),
        _picture("*10/121/01*"),
        _count,
    ),
    Lesson(
        "flags",
        phrase("Flag a mine"),
        phrase("Closed cells may hide mines. If a 1 touches only one, that cell is a mine."),
        _picture("1F#/11#/01#"),
        _step(
            positions.lone_mine,
            phrase("Find a 1 that touches only one closed cell, and flag that cell."),
            kind=Search,
        ),
    ),
    Lesson(
        "safe",
        phrase("Safe cells"),
        phrase("Once a number’s mines are all flagged, every other cell around it is safe."),
        _picture("1F+/11+/01+"),
        _step(
            positions.flagged_already,
            phrase("Find a number that has all its flags, and open its other cells."),
            kind=Search,
        ),
    ),
    Lesson(
        "bigger",
        phrase("Bigger numbers"),
        phrase("If a 2 touches just two closed cells, both are mines. So it is with any number."),
        _picture("FF#/23F/011"),
        _step(
            positions.bigger_number,
            phrase("Find a 2 or more whose closed cells must all be mines, and flag them."),
            8,
            kind=Search,
        ),
    ),
    Lesson(
        "chords",
        phrase("The quick way"),
        phrase("Choose a number that has all its flags, and its other cells open at once."),
        _picture("+++/F1+/11+"),
        _step(
            positions.several_cells_to_clear,
            phrase("Find a number with all its flags and cells left to open. Choose it."),
            kind=Chord,
        ),
        stars=4,
    ),
    Lesson(
        "wrong-flags",
        phrase("Wrong flags"),
        phrase("A flag is only your own note. Check each one against the numbers beside it."),
        _picture("1FX/11#/01#"),
        _wrong_flag,
        stars=4,
    ),
    Lesson(
        "board",
        phrase("A whole board"),
        phrase("Open every safe cell to win. Flag a mine, open what that makes safe, and repeat."),
        _picture("01F1/1221/1F21/12F1"),
        _whole_board,
        stars=1,
    ),
    Lesson(
        "1-1",
        phrase("The 1-1 pattern"),
        phrase("If a 1’s cells all touch a second 1, the second 1’s other cells are safe."),
        _picture("##+/111/000"),
        _step(plain("1-1")),
        stars=4,
    ),
    Lesson(
        "1-2",
        phrase("The 1-2 pattern"),
        phrase("A 1 allows one mine in the cells it shares with a 2. The second lies beyond them."),
        _picture("##F/122/000"),
        _step(plain("1-2")),
        stars=4,
    ),
    Lesson(
        "1-2-1",
        phrase("The 1-2-1 pattern"),
        phrase("Where 1, 2, 1 run along a wall of closed cells, the mines are beside the 1s."),
        _picture("F+F/121/000"),
        _step(plain("1-2-1")),
    ),
    Lesson(
        "hidden",
        phrase("Hidden patterns"),
        phrase("Subtract the flags that a number touches. A 2 beside one flag acts as a 1."),
        _picture("##+/222/1F1"),
        _step(positions.disguised, mines=8),
        stars=4,
    ),
    Lesson(
        "count",
        phrase("Count the mines"),
        phrase("When the numbers need all the mines that are left, every other cell is safe."),
        _picture("+#2/F#2/221"),
        _step(
            positions.none_left, phrase("The board has {mines} left. Open what must be safe."), 8
        ),
        stars=4,
    ),
)
PUZZLE_IDEA = phrase(
    "A game was lost here, but there was a safe move. Open a cell that must be safe."
)
COURSE = Course(LESSONS, PUZZLE_IDEA, _open_puzzle, _puzzle_picture)
