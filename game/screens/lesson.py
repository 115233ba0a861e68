"""A lesson: one worked example, then positions until enough in a row are solved alone."""

import math
from functools import partial
from typing import Any

from pygame import FRect

from game.core.work import finish
from game.parts.lesson import Exercise, Lesson
from game.play.learning import EXAMPLE, Learning, Practice
from game.screens.courses import COURSES, lesson_address
from game.screens.exercise import ExerciseScreen, draw_idea
from game.screens.header import draw_header
from game.screens.router import Router
from game.ui.canvas import Canvas
from game.ui.jobs import Job
from game.ui.layout import GAP, centred, cut_left, cut_right, cut_top, fit, grid
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.theme import NEAR_BLACK, mix
from game.ui.tween import bump, progress
from game.ui.widgets import Button
from game.ui.words import tr

STAR, STAR_POP_MS = 24, 450


class LessonScreen(ExerciseScreen):
    def __init__(
        self, ui: Ui, router: Router, learning: Learning, lesson: Lesson, exercise: Exercise[Any]
    ) -> None:
        practice = learning.practice(lesson.id)
        self.lesson, self.title_phrase, self._learning = lesson, lesson.title, learning
        self.stars, self._number = min(practice.stars, lesson.stars - 1), practice.number
        self._lessons = COURSES[exercise.state.name].lessons
        self._dealing: Job | None = None
        self._earned_at = -math.inf
        super().__init__(ui, router, exercise)
        if self._is_example:
            self.alone = False
            finish(exercise.hint())
        ui.feedback.announce(f"{tr(lesson.idea)} {self.caption()}")

    @property
    def subtitle(self) -> str:
        number, count = self._lessons.index(self.lesson) + 1, len(self._lessons)
        return tr("Lesson {number} of {count}", number=number, count=count)

    @property
    def complete(self) -> bool:
        return self.stars == self.lesson.stars

    @property
    def _is_example(self) -> bool:
        return self._number == EXAMPLE and self.lesson.stars > 1

    def on_help(self, missed: bool) -> None:
        self.stars = 0 if missed else self.stars
        self._save()

    def on_solved(self) -> None:
        if self.alone:
            self.stars, self._earned_at = self.stars + 1, self.frames.now
        self._save()
        if self.complete:
            self._learning.finish(self.lesson.id)
            self.ui.feedback.celebrate(self.board)
            self.ui.feedback.announce(tr("Lesson complete!"))
        else:
            self.ui.feedback.sound("point")

    def outcome(self) -> str:
        if self._is_example:
            return tr("Now solve {count} in a row by yourself.", count=self.lesson.stars)
        if not self.alone:
            return tr("Solve the next one with no mistake or hint to earn a star.")
        if self.complete:
            return tr("You have earned every star.")
        return tr("A star for you, and {count} to go.", count=self.lesson.stars - self.stars)

    def tools(self) -> list[Button]:
        if self.alone or self._is_example or self.exercise.choices:
            return super().tools()
        return [*super().tools(), Button("new", tr("Skip"), self._deal, "next")]

    def next_steps(self) -> list[Button]:
        if not self.complete:
            return [Button("new", tr("Next"), self._deal, "next", primary=True)]
        label, address = tr("Play {game}", game=tr(self.menu.title)), f"#{self.exercise.state.name}"
        if later := self._lessons[self._lessons.index(self.lesson) + 1 :]:
            label, address = tr("Next lesson"), lesson_address(later[0])
        go_on = partial(self.router.go, address, replace=True)
        more = Button("new", tr("Practise more"), self._deal, "again")
        return [more, Button("go_on", label, go_on, "play", primary=True)]

    def draw_top(self, scene: Scene, header: FRect, idea: FRect) -> None:
        stars = cut_right(header, STAR * self.lesson.stars)
        draw_header(scene, header, self)
        words = tr("Stars: {stars} of {count}", stars=self.stars, count=self.lesson.stars)
        scene.describe(words, stars)
        scene.live(partial(self._paint_stars, stars))
        if self.complete:
            self._draw_medal(scene, idea)
        else:
            draw_idea(scene, idea, tr(self.lesson.idea))

    def _paint_stars(self, area: FRect, canvas: Canvas) -> bool:
        still = self.ui.preferences.reduced_motion
        share = 1 if still else progress(self.frames.now, self._earned_at, STAR_POP_MS)
        unearned = mix(canvas.theme["background"], canvas.theme["ink"], 0.22)
        for number, place in enumerate(grid(area, self.lesson.stars, gap=0), 1):
            swell = 4 * round(4 * bump(share)) if number == self.stars else 0  # few sprites
            ink = unearned if number > self.stars else "gold"
            canvas.icon("star", place.center, STAR + swell, ink)
        return share < 1

    def _draw_medal(self, scene: Scene, area: FRect) -> None:
        scene.box(area, "gold", 16)
        inner = area.inflate(-2 * GAP, -2 * GAP)
        self.lesson.picture(scene, fit(cut_left(inner, inner.height, 2 * GAP), 1))
        words = centred(inner, inner.width, 48)
        scene.label(tr("Lesson complete!"), cut_top(words, 28), 23, NEAR_BLACK, "left", heavy=True)
        done = len(self._learning.finished & {lesson.id for lesson in self._lessons})
        count = tr("{done} of {count} done", done=done, count=len(self._lessons))
        scene.label(count, words, 15, NEAR_BLACK, "left")

    def _save(self) -> None:
        """Store where a reload goes on: at the next position, as this one has been given away."""
        stars = 0 if self.complete else self.stars
        self._learning.keep(self.lesson.id, Practice(stars, self._number + 1))

    def _deal(self) -> None:
        if self._dealing not in self.frames.jobs.pending:
            dealing = self.lesson.position(self._number + 1)
            self._dealing = self.frames.jobs.start(dealing, self._dealt)

    def _dealt(self, exercise: Exercise[Any]) -> None:
        self.stars, self._number = 0 if self.complete else self.stars, self._number + 1
        self.present(exercise)
        self.say_caption()
