"""The lessons of 2048, in order."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.dice import Dice
from game.core.work import Work, ready
from game.parts.lesson import Course, Exercise, Lesson
from game.parts.menu import Picture
from game.tiles.art import draw_board
from game.tiles.coach.puzzles import read_puzzle
from game.tiles.lessons import positions
from game.tiles.lessons.exercises import Slides
from game.tiles.lessons.positions import Position
from game.tiles.notation import read_board
from game.ui.words import phrase

MAKE_A_TILE = phrase("Make {tile} in {count} moves.")


def _slides(
    find: Callable[[Dice], Work[Position]], task: str
) -> Callable[[Dice], Work[Exercise[Any]]]:
    def deal(dice: Dice) -> Work[Exercise[Any]]:
        return Slides((yield from find(dice)), task)

    return deal


def _open_puzzle(code: str) -> Work[Exercise[Any]]:
    state, good = read_puzzle(code)
    return ready(Slides(Position(state, list(good)), phrase("Find a good move.")))


def _puzzle_picture(code: str) -> Picture:
    return partial(draw_board, cells=read_puzzle(code)[0].cells)


def _picture(board: str) -> Picture:
    return partial(draw_board, cells=read_board(board))


LESSONS = (
    Lesson(
        "merging",
        phrase("Merging"),
        phrase("All the tiles slide at once. Two equal tiles that meet join into their sum."),
        _picture("0,0,0/2,2,0/4,0,0"),
        _slides(positions.merging, MAKE_A_TILE),
    ),
    Lesson(
        "corner",
        phrase("The corner"),
        phrase("Keep your biggest tile in a corner, where it is out of the small tiles’ way."),
        _picture("64,8,2/4,0,0/0,0,0"),
        _slides(
            positions.corner, phrase("Find the move that keeps the biggest tile in its corner.")
        ),
        stars=4,
    ),
    Lesson(
        "chain",
        phrase("The chain"),
        phrase("Line up tiles from big to small. Feed the small end, and they join one by one."),
        _picture("64,32,16/0,0,16/0,0,0"),
        _slides(positions.chain, MAKE_A_TILE),
    ),
    Lesson(
        "trouble",
        phrase("Out of trouble"),
        phrase("Each move brings a new tile. On a full board, line up two equal tiles first."),
        _picture("32,8,2/4,16,0/2,8,16"),
        _slides(positions.trouble, phrase("Find the only move that cannot leave you stuck.")),
        stars=4,
    ),
)
PUZZLE_IDEA = phrase("A game went wrong here. Think of the corner, of merges, and of room to move.")
COURSE = Course(LESSONS, PUZZLE_IDEA, _open_puzzle, _puzzle_picture)
