"""The games that have lessons, and the addresses of lessons and puzzles."""

from game.core.fields import BadLink
from game.links.coding.envelope import seal
from game.mines.lessons.course import COURSE as MINES
from game.parts.lesson import Lesson
from game.parts.menu import Picture
from game.play.deck import Deck, Puzzle
from game.screens.router import LEARN
from game.tiles.lessons.course import COURSE as TILES

COURSES = {"mines": MINES, "2048": TILES}


def lesson_address(lesson: Lesson) -> str:
    return f"{LEARN}?lesson={lesson.id}"


def puzzle_address(puzzle: Puzzle) -> str:
    return f"{LEARN}?{puzzle.game}={seal(puzzle.game, puzzle.code)}"


def waiting_puzzles(deck: Deck) -> dict[Puzzle, Picture]:
    """Return the deck with its pictures, less any puzzle imported from a later release."""
    found = {}
    for puzzle in deck.waiting:
        try:
            found[puzzle] = COURSES[puzzle.game].puzzle_picture(puzzle.code)
        except (KeyError, BadLink):
            continue
    return found
