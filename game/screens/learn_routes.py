"""Which screen is at an address under #learn."""

from game.core.fields import BadLink
from game.core.work import Work
from game.links.coding.envelope import unseal
from game.links.pasted import readings
from game.play.attempts import Attempts
from game.play.deck import Deck, Puzzle
from game.play.learning import Learning
from game.play.sightings import ELSEWHERE
from game.screens.base import Screen
from game.screens.courses import COURSES
from game.screens.learn import LearnScreen
from game.screens.lesson import LessonScreen
from game.screens.puzzle import PuzzleScreen
from game.screens.router import Router
from game.screens.sharing import Sharing
from game.ui.services import Ui


def learn_screen(
    address: str, ui: Ui, router: Router, attempts: Attempts, sharing: Sharing
) -> Work[Screen]:
    """Return a puzzle, a lesson or the list of both, or raise BadLink."""
    saves, meanings = attempts.saves, [reading.fields for reading in readings(address)]
    fields, learning = meanings[0], Learning(saves)
    for game, course in COURSES.items():
        if game in fields:
            puzzle = Puzzle(game, unseal(game, fields[game]))
            exercise = yield from course.open_puzzle(puzzle.code)
            if exercise.state.secret == "layout":  # it may be from a daily that is yet to be played
                attempts.sightings.note(exercise.state, ELSEWHERE)
            return PuzzleScreen(ui, router, exercise, puzzle, Deck(saves), sharing)
    if "lesson" not in fields:
        return LearnScreen(ui, router, learning, Deck(saves))
    named = {each.get("lesson", "").lower() for each in meanings}
    for course in COURSES.values():
        for lesson in course.lessons:
            if lesson.id in named:
                exercise = yield from lesson.position(learning.practice(lesson.id).number)
                return LessonScreen(ui, router, learning, lesson, exercise)
    raise BadLink("There is no lesson called “{name}”.", name=fields["lesson"])
